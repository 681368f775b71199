import { type Key, t } from "./strings";

function oneOf(key: Key): string {
  const words = t(key).split(",");
  return words[Math.floor(Math.random() * words.length)] ?? "";
}

export const nickname = () =>
  t("nickname.pattern", { animal: oneOf("nickname.animals"), trait: oneOf("nickname.traits") });
