import { useState } from "preact/hooks";
import { downloadJson, readJson } from "../../base/files";
import { letterOf } from "../../content/letters";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { type Knowledge, mastery } from "./mastery";
import { type Key, t } from "./strings";

const PROGRESS_FILE = { format: "thaibingo-progress", version: 1 };

const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isEntry = ([symbol, known]: [string, Partial<Knowledge> | null]) =>
  letterOf(symbol) && [known?.right, known?.missed, known?.streak].every(isCount);
const answers = (known?: Knowledge) => (known ? known.right + known.missed : -1);

export function ProgressFile() {
  const [outcome, setOutcome] = useState<Key | null>(null);

  /** For each letter the longer history wins, so an old file loses nothing that is here. */
  async function importProgress(file: File) {
    const read = await readJson(file, PROGRESS_FILE);
    if (typeof read === "string") return setOutcome(read);
    const entries = Object.entries(read.letters ?? [null]) as [string, Knowledge][];
    if (typeof read.letters !== "object" || !entries.every(isEntry))
      return setOutcome("learn.badProgress");
    const longer = entries.filter(
      ([symbol, known]) => answers(known) > answers(mastery.value[symbol]),
    );
    mastery.value = { ...mastery.value, ...Object.fromEntries(longer) };
    setOutcome("learn.imported");
  }

  return (
    <>
      <div class="row">
        <Button
          onClick={() =>
            downloadJson("thai-bingo-progress.json", { ...PROGRESS_FILE, letters: mastery.value })
          }
        >
          {t("learn.export")}
        </Button>
        <FileButton accept=".json,application/json" onFile={importProgress}>
          {t("learn.import")}
        </FileButton>
      </div>
      {outcome && (
        <p class={outcome === "learn.imported" ? "note" : "problem"} role="alert">
          {t(outcome)}
        </p>
      )}
    </>
  );
}
