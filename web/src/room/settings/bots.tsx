import { isName } from "../../base/names";
import type { BotPayload } from "../../base/protocol";
import { Choice, TextField } from "../../ui/fields";
import { nickname } from "./nicknames";
import { t } from "./strings";

export type Bot = Required<Pick<BotPayload, "name" | "personality">>;

const PERSONALITIES: Bot["personality"][] = [
  "beginner",
  "steady",
  "expert",
  "hasty",
  "rival",
  "teacher",
  "random",
];

export const newBot = (): Bot => ({ name: nickname(), personality: "steady" });

export function BotFields({ bot, onChange }: { bot: Bot; onChange(bot: Bot): void }) {
  return (
    <>
      <TextField
        label={t("bot.name")}
        value={bot.name}
        problem={bot.name.trim() && !isName(bot.name) ? t("error.bad_name") : undefined}
        onChange={(name) => onChange({ ...bot, name })}
      />
      <Choice
        legend={t("bot.personality")}
        value={bot.personality}
        options={PERSONALITIES.map((kind) => [kind, t(`bot.${kind}`)])}
        onChange={(personality) => onChange({ ...bot, personality })}
      />
      <p class="muted">{t(`bot.${bot.personality}About`)}</p>
    </>
  );
}
