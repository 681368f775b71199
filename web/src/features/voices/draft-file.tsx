import { useState } from "preact/hooks";
import { download } from "../../base/files";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { TextField } from "../../ui/fields";
import { FileButton } from "../../ui/file-button";
import type { Draft } from "./draft";
import { type Details, LONGEST, packFile, type Recording, readPackFile } from "./pack-file";
import { t } from "./strings";
import { useTask } from "./task";

const FIELDS = ["name", "credit", "licence"] as const;

type Question = { title: string; text: string; act(): void };

export function fileOf({ language, details, takes }: Draft): Blob {
  const name = details.value.name.trim() || t("voice.defaultName");
  return packFile(language, { details: { ...details.value, name }, takes: takes.value });
}

/** The recording as a whole: its name and terms, export, import and deletion. */
export function DraftFile({ draft }: { draft: Draft }) {
  const [question, setQuestion] = useState<Question | null>(null);
  const { run, busy, problem } = useTask();
  const isEmpty = !draft.takes.value.size;

  function describe(field: keyof Details, text: string) {
    const fitting = [...text].slice(0, LONGEST[field]).join("");
    draft.details.value = { ...draft.details.value, [field]: fitting };
  }

  function adopt({ details, takes }: Recording) {
    for (const field of FIELDS) if (details[field]) describe(field, details[field]);
    draft.add(takes);
  }

  async function importFile(file: File) {
    const recording = await readPackFile(file, draft.language);
    const count = [...recording.takes.keys()].filter((key) => draft.takes.value.has(key)).length;
    if (!count) return adopt(recording);
    const text = t("voice.importAsk", { count });
    setQuestion({ title: t("voice.import"), text, act: () => adopt(recording) });
  }

  const exportFile = () => download(`thaibingo-voice-${draft.language}.json`, fileOf(draft));

  const askToClear = () =>
    setQuestion({ title: t("voice.clear"), text: t("voice.clearAsk"), act: () => draft.clear() });

  return (
    <details>
      <summary>{t("voice.file")}</summary>
      <div class="stack">
        {FIELDS.map((field) => (
          <TextField
            key={field}
            label={t(`voice.field.${field}`)}
            placeholder={field === "name" ? t("voice.defaultName") : undefined}
            value={draft.details.value[field]}
            onChange={(text) => describe(field, text)}
          />
        ))}
        <div class="row">
          <Button disabled={isEmpty} onClick={exportFile}>
            {t("voice.export")}
          </Button>
          <FileButton
            accept=".json,application/json"
            aria-busy={busy}
            onFile={(file) => run(() => importFile(file))}
          >
            {t("voice.import")}
          </FileButton>
          <Button look="danger" disabled={isEmpty} onClick={askToClear}>
            {t("voice.clear")}
          </Button>
        </div>
        {problem}
      </div>
      {question && (
        <Confirm
          title={question.title}
          question={question.text}
          answers={[[question.title, question.act]]}
          onClose={() => setQuestion(null)}
        />
      )}
    </details>
  );
}
