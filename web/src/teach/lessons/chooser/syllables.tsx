import { useState } from "preact/hooks";
import type { Syllables } from "../../../base/protocol";
import { drawn } from "../../../content/glyph";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Choice } from "../../../ui/fields";
import { problemText } from "./advice";
import { letterGroup } from "./letters";
import type { PanelProps } from "./panel";
import { Samples } from "./samples";
import { t } from "./strings";
import { type Group, glyphsWhere, SymbolPicker } from "./symbol-picker";

type Part = keyof Syllables;

const PARTS: Part[] = ["initials", "vowels", "finals", "marks"];
const CLUSTERS = "กร กล กว ขร ขล ขว คร คล คว ตร ปร ปล ผล พร พล".split(" ");
const LED_BY_HO = [..."งญนมยรลว"].map((letter) => `ห${letter}`);
// One letter for each of the eight final sounds, as schools teach them first.
const LIVE_FINALS = [..."งนมยว"];
const DEAD_FINALS = [..."กดบ"];
const OTHER_FINALS = [..."ขคฆจชซญฎฏฐฑฒณตถทธปพฟภรลศษสฬ"];

// ฤ and its kin take no consonant.
const joins = (vowel: string) => vowel.includes("-");
const joining = ([label, vowels]: Group): Group => [label, vowels.filter(joins)];

const OFFERED: Record<Part, () => { groups: Group[]; grids: string[][] }> = {
  initials: () => ({
    groups: [
      letterGroup("letter.mid"),
      letterGroup("letter.high"),
      letterGroup("letter.low"),
      [t("lesson.clusters"), CLUSTERS],
      [t("lesson.leading"), LED_BY_HO],
    ],
    grids: [
      glyphsWhere(({ kind, obsolete }) => kind === "consonant" && obsolete === "no"),
      [...CLUSTERS, ...LED_BY_HO],
    ],
  }),
  vowels: () => ({
    groups: [joining(letterGroup("letter.long")), joining(letterGroup("letter.short"))],
    grids: [glyphsWhere(({ kind, glyph }) => kind === "vowel" && joins(glyph))],
  }),
  finals: () => ({
    groups: [
      [t("lesson.noFinal"), [""]],
      [t("lesson.liveFinals"), LIVE_FINALS],
      [t("lesson.deadFinals"), DEAD_FINALS],
    ],
    grids: [[...LIVE_FINALS, ...DEAD_FINALS], OTHER_FINALS],
  }),
  marks: () => ({
    groups: [[t("lesson.noMark"), [""]], letterGroup("lesson.toneMarks")],
    grids: [letterGroup("lesson.toneMarks")[1]],
  }),
};

const isOptional = (part: Part) => part === "finals" || part === "marks";

/** "" is no final or no mark, and so is choosing none. It also keeps the lesson one of syllables. */
const orNone = (part: Part, symbols: string[]) =>
  isOptional(part) && !symbols.length ? [""] : symbols;

export function SyllablesPanel(panel: PanelProps) {
  const { syllables } = panel.settings;
  const [open, setOpen] = useState<Part | null>(null);
  return (
    <>
      <div class="syllable-parts">
        {PARTS.map((part) => {
          const shown = syllables[part].filter(Boolean).map(drawn).join(" ");
          return (
            <Button key={part} aria-haspopup="dialog" onClick={() => setOpen(part)}>
              <small>{t(`lesson.${part}`)}</small>
              {shown ? (
                <span lang="th" translate={false}>
                  {shown}
                </span>
              ) : (
                <span class="muted">{t("lesson.add")}</span>
              )}
            </Button>
          );
        })}
      </div>
      {open && <PartsDialog {...panel} part={open} onTurn={setOpen} />}
    </>
  );
}

type DialogProps = PanelProps & { part: Part; onTurn(part: Part | null): void };

function PartsDialog({ settings, preview, onEdit, part, onTurn }: DialogProps) {
  const { syllables } = settings;
  function choose(symbols: string[]) {
    const next = { ...syllables, [part]: symbols };
    const optional = { finals: orNone("finals", next.finals), marks: orNone("marks", next.marks) };
    onEdit("syllables", { syllables: { ...next, ...optional } });
  }
  const problem = problemText(settings, preview);
  return (
    <Dialog title={t("lesson.kind.syllables")} wide onClose={() => onTurn(null)}>
      <div class="parts-dialog stack">
        <Choice
          legend={t("lesson.part")}
          hideLegend
          value={part}
          options={PARTS.map((each) => [each, t(`lesson.${each}`)])}
          onChange={onTurn}
        />
        <SymbolPicker
          {...OFFERED[part]()}
          chosen={orNone(part, syllables[part])}
          onChange={choose}
        />
      </div>
      <div class="dialog-foot stack">
        <div class="parts-result">
          {problem ? (
            <p class="note" role="status">
              {problem}
            </p>
          ) : (
            <Samples settings={settings} preview={preview} />
          )}
        </div>
        <div class="picker-actions">
          <Button disabled={!syllables[part].some(Boolean)} onClick={() => choose([])}>
            {t("lesson.clear")}
          </Button>
          <Button look="primary" onClick={() => onTurn(null)}>
            {t("ok")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
