import { useState } from "preact/hooks";
import { downloadJson } from "../../base/files";
import type { Details, Recording } from "../../sound/recording";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { TextField } from "../../ui/fields";
import { FileButton } from "../../ui/file-button";
import { type Contents, clashes, fieldsIn, fitted, packOf, readPack } from "./pack-file";
import { VoiceProblem } from "./problem";
import { t } from "./strings";
import { useTask } from "./task";
import { withdrawEverywhere } from "./upload";

const FIELDS = ["name", "credit", "licence"] as const;

type Question = { title: string; text: string; act(): void };

/** The recording as a whole: its name and terms, export, import and deletion. */
export function RecordingFile({ recording }: { recording: Recording }) {
  const [question, setQuestion] = useState<Question | null>(null);
  const { run, busy, problem } = useTask();
  const isEmpty = !recording.takes.value.size;

  function describe(field: keyof Details, text: string) {
    recording.details.value = { ...recording.details.value, [field]: fitted(field, text) };
  }

  function adopt({ details, takes }: Contents) {
    for (const field of FIELDS) if (details[field]) describe(field, details[field]);
    recording.add(takes);
  }

  async function importFile(file: File) {
    const contents = await readPack(await fieldsIn(file));
    if (contents.language !== recording.language) throw new VoiceProblem("other_language");
    const count = clashes(recording, contents.takes).length;
    if (!count) return adopt(contents);
    const text = t("voice.importAsk", { count });
    setQuestion({ title: t("voice.import"), text, act: () => adopt(contents) });
  }

  const exportFile = () =>
    downloadJson(
      `thaibingo-voice-${recording.language}.json`,
      packOf(recording, recording.takes.value),
    );

  const askToClear = () =>
    setQuestion({
      title: t("voice.clear"),
      text: t("voice.clearAsk"),
      act() {
        recording.clear();
        withdrawEverywhere(recording.language);
      },
    });

  return (
    <details>
      <summary>{t("voice.file")}</summary>
      <div class="stack">
        {/* A form of their own, or Enter would submit the one that the recorder is open over. */}
        <form class="stack">
          {FIELDS.map((field) => (
            <TextField
              key={field}
              label={t(`voice.field.${field}`)}
              placeholder={field === "name" ? t("voice.defaultName") : undefined}
              value={recording.details.value[field]}
              onChange={(text) => describe(field, text)}
            />
          ))}
        </form>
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
