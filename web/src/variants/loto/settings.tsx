import { MAX_CARDS } from "../../base/protocol";
import { Flag, Options, type VariantFields } from "../../room/settings/fields";
import { t } from "../../room/settings/strings";
import { Choice } from "../../ui/fields";

export const VERSE_CHOICES = ["spoken", "sung", "none"] as const;
export const WORD_CHOICES = ["southern", "northern", "plain"] as const;

export const cardCounts = (most: number) =>
  Array.from({ length: most }, (_, index): [number, number] => [index + 1, index + 1]);

export const lotoFields: VariantFields = {
  First: (form) => (
    <>
      {form.settings.calling !== "none" && (
        <Options name="verses" values={VERSE_CHOICES} {...form} />
      )}
      {!form.settings.sameScreen && (
        <Choice
          legend={t("settings.maxCards")}
          value={form.settings.maxCards}
          options={cardCounts(MAX_CARDS)}
          onChange={(maxCards) => form.onChange({ maxCards })}
        />
      )}
      <div>
        <Flag name="keepCards" {...form} />
        <Flag name="autoMark" {...form} />
      </div>
    </>
  ),
  More: (form) => (
    <>
      <Options name="numberWords" values={WORD_CHOICES} {...form} />
      <Flag name="hints" {...form} />
    </>
  ),
  summary: ({ autoMark, maxCards, keepCards }) => [
    maxCards < MAX_CARDS && `${t("settings.maxCards")}: ${maxCards}`,
    keepCards && t("settings.keepCards"),
    autoMark && t("settings.autoMark"),
  ],
};
