import { useState } from "preact/hooks";
import { FEWEST_SYMBOLS, SETTINGS } from "../../../base/protocol";
import type { Letter } from "../../../content/letters";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice } from "../../../ui/fields";
import { recall } from "./drafts";
import type { PanelProps } from "./panel";
import { t } from "./strings";
import { type Group, glyphsWhere, SymbolPicker } from "./symbol-picker";

const GROUPS = {
  "letter.mid": (letter) => letter.class === "mid",
  "letter.high": (letter) => letter.class === "high",
  "letter.low": (letter) => letter.class === "low",
  "letter.short": (letter) => letter.class === "short",
  "letter.long": (letter) => letter.class === "long",
  "lesson.lookAlikes": (letter) => letter.shape !== "",
  "lesson.toneMarks": (letter) => letter.kind === "tone",
  "lesson.digits": (letter) => letter.kind === "digit",
} satisfies Record<string, (letter: Letter) => boolean>;

export function letterGroup(name: keyof typeof GROUPS, withObsolete = false): Group {
  const isInUse = (letter: Letter) => withObsolete || letter.obsolete === "no";
  return [t(name), glyphsWhere((letter) => isInUse(letter) && GROUPS[name](letter))];
}

export function LettersPanel(panel: PanelProps) {
  const { settings, onEdit } = panel;
  const [isChoosing, setChoosing] = useState(false);
  const isOwn = settings.letters.length > 0;
  function choose() {
    const earlier = recall("letters");
    if (!isOwn && earlier) onEdit("letters", earlier);
    setChoosing(true);
  }
  return (
    <>
      <Choice
        legend={t("settings.mode")}
        hideLegend
        value={isOwn ? null : settings.mode}
        options={SETTINGS.mode.values.map((mode) => [mode, t(`settings.mode.${mode}`)])}
        onChange={(mode) => mode && onEdit("mode", { mode })}
      />
      <Button icon="grid" aria-haspopup="dialog" aria-pressed={isOwn} onClick={choose}>
        {t("lesson.chooseLetters")}
      </Button>
      {isChoosing && <LettersDialog {...panel} onClose={() => setChoosing(false)} />}
    </>
  );
}

function LettersDialog({ settings, onEdit, onClose }: PanelProps & { onClose(): void }) {
  const { letters, obsolete } = settings;
  const names = Object.keys(GROUPS) as (keyof typeof GROUPS)[];
  const choose = (chosen: string[]) => onEdit("letters", { letters: chosen });
  return (
    <Dialog title={t("lesson.chooseLetters")} wide onClose={onClose}>
      <SymbolPicker
        groups={names.map((name) => letterGroup(name, obsolete))}
        grids={[glyphsWhere(() => true)]}
        chosen={letters}
        onChange={choose}
      />
      <div class="dialog-foot stack">
        <p role="status">
          {letters.length < FEWEST_SYMBOLS
            ? t("lesson.tooFew", { count: FEWEST_SYMBOLS })
            : t("lesson.letterCount", { count: letters.length })}
        </p>
        <div class="picker-actions">
          <Button disabled={!letters.length} onClick={() => choose([])}>
            {t("lesson.clear")}
          </Button>
          <Button look="primary" onClick={onClose}>
            {t("ok")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
