import { SETTINGS } from "../../../base/protocol";
import { LetterButtons } from "../../../content/letter-buttons";
import { LETTERS, type Letter } from "../../../content/letters";
import type { FormProps } from "../../../room/settings/fields";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice } from "../../../ui/fields";
import { shortfall } from "../shortfall";
import { t } from "./strings";

const GROUPS = {
  "letter.mid": (letter) => letter.class === "mid",
  "letter.high": (letter) => letter.class === "high",
  "letter.low": (letter) => letter.class === "low",
  "letter.short": (letter) => letter.class === "short",
  "letter.long": (letter) => letter.class === "long",
  "lesson.lookAlikes": (letter) => letter.shape !== "",
  "lesson.tones": (letter) => letter.kind === "tone",
  "lesson.digits": (letter) => letter.kind === "digit",
} satisfies Record<string, (letter: Letter) => boolean>;

type Props = FormProps & { onClose(): void };

export default function LetterChooser({ settings, onChange, onClose }: Props) {
  const { letters, size } = settings;
  const hasAll = (symbols: string[]) => symbols.every((symbol) => letters.includes(symbol));
  const toggle = (symbols: string[]) =>
    onChange({
      letters: hasAll(symbols)
        ? letters.filter((s) => !symbols.includes(s))
        : [...new Set([...letters, ...symbols])],
    });
  const inUse = LETTERS.filter(({ obsolete }) => settings.obsolete || obsolete === "no");
  const short = shortfall({ ...settings, wordCount: 0 });
  return (
    <Dialog title={t("lesson.chooseLetters")} wide onClose={onClose}>
      <div class="row">
        {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => {
          const symbols = inUse.filter(GROUPS[group]).map(({ glyph }) => glyph);
          return (
            <Button key={group} aria-pressed={hasAll(symbols)} onClick={() => toggle(symbols)}>
              {t(group)}
            </Button>
          );
        })}
      </div>
      <LetterButtons
        symbols={LETTERS.map(({ glyph }) => glyph)}
        chosen={letters}
        onPick={(symbol) => toggle([symbol])}
      />
      <div class="dialog-foot stack">
        <Choice
          legend={t("settings.size")}
          hideLegend
          value={size}
          options={SETTINGS.size.values.map((value) => [value, t(`settings.size.${value}`)])}
          onChange={(value) => onChange({ size: value })}
        />
        <p class={short ? "problem" : undefined} role="status">
          {t("lesson.letterCount", { count: letters.length })}
          {short > 0 && `. ${t("error.too_few_symbols", { count: short })}`}
        </p>
        <Button look="primary" onClick={onClose}>
          {t("ok")}
        </Button>
      </div>
    </Dialog>
  );
}
