import { type Key, t } from "./strings";

function oneOf(key: Key): string {
  const words = t(key).split(",");
  return words[Math.floor(Math.random() * words.length)] ?? "";
}

/** No animal, since the room gives each player one that would seldom match. */
export const nickname = () =>
  t("nickname.pattern", { fruit: oneOf("nickname.fruits"), trait: oneOf("nickname.traits") });
