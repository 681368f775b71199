/** "What to learn": a kind of lesson, its own fields, what it will call, and how. */
import type { ComponentChildren, ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { Picture } from "../../../content/picture";
import type { FormProps } from "../../../room/settings/fields";
import { Select } from "../../../ui/fields";
import { lazy } from "../../../ui/lazy";
import { Advice } from "./advice";
import { recall, withDraft, withEdit } from "./drafts";
import { LettersPanel } from "./letters";
import { OwnWordsDialog, OwnWordsPanel } from "./own-words";
import type { PanelProps } from "./panel";
import { Samples } from "./samples";
import { type Source, sourceOf } from "./source";
import { t } from "./strings";
import { taskName } from "./summary";
import { SyllablesPanel } from "./syllables";
import { tasksFor } from "./tasks";
import { TonesPanel } from "./tones";
import { TopicsPanel } from "./topics";
import { usePreview } from "./use-preview";
import "./chooser.css";

const RecordLesson = lazy(() => import("../../../stores/recordings/record-lesson"));

type Kind = Exclude<Source, "mode">;

const ToneCurves = () => (
  <svg viewBox="0 0 40 32" aria-hidden="true">
    <path d="M3 14Q10 2 18 8T36 28" />
    <path d="M3 24Q20 34 36 4" />
  </svg>
);

const KINDS: Record<Kind, { art(): ComponentChildren; Panel: ComponentType<PanelProps> }> = {
  letters: { art: () => "ก", Panel: LettersPanel },
  syllables: {
    art: () => (
      <span>
        ก<b>า</b>
      </span>
    ),
    Panel: SyllablesPanel,
  },
  tones: { art: () => <ToneCurves />, Panel: TonesPanel },
  topic: { art: () => <Picture image="elephant" />, Panel: TopicsPanel },
  words: { art: () => <Picture image="pencil" />, Panel: OwnWordsPanel },
};

export default function LessonChooser({ settings, onChange }: FormProps) {
  const source = sourceOf(settings);
  const kind = source === "mode" ? "letters" : source;
  const lettersFrom = useRef<Source>("mode");
  if (kind === "letters") lettersFrom.current = source;
  const [asksForWords, setAsksForWords] = useState(false);
  const preview = usePreview(settings);
  const panel: PanelProps = {
    settings,
    preview,
    onEdit: (edited, draft) => onChange(withEdit(settings, edited, draft)),
  };

  function turnTo(wanted: Kind) {
    if (wanted === kind) return setAsksForWords(kind === "words");
    const draft = recall(wanted === "letters" ? lettersFrom.current : wanted);
    if (draft) onChange(withDraft(settings, draft));
    else setAsksForWords(true);
  }

  const { Panel } = KINDS[kind];
  const tasks = tasksFor(settings);
  return (
    <fieldset class="lesson">
      <legend>{t("lesson.what")}</legend>
      <div class="lesson-kinds">
        {(Object.keys(KINDS) as Kind[]).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === kind}
            onClick={() => turnTo(each)}
          >
            <span class="art" lang="th" translate={false} aria-hidden="true">
              {KINDS[each].art()}
            </span>
            {t(`lesson.kind.${each}`)}
          </button>
        ))}
      </div>
      <div class="lesson-panel stack">
        <Panel {...panel} />
        <Advice settings={settings} preview={preview} onChange={onChange} />
        {source !== "mode" && <Samples settings={settings} preview={preview} />}
        {(tasks.length > 1 || settings.task !== "listen") && (
          <Select
            label={t("lesson.task")}
            value={settings.task}
            options={[...new Set([...tasks, settings.task])].map((task) => [
              task,
              taskName({ ...settings, task }),
            ])}
            onChange={(task) => onChange({ task })}
          />
        )}
        {kind !== "letters" && settings.task === "listen" && preview.deck && (
          <RecordLesson deck={preview.deck} />
        )}
      </div>
      {asksForWords && <OwnWordsDialog {...panel} onClose={() => setAsksForWords(false)} />}
    </fieldset>
  );
}
