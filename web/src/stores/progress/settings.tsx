import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { Opener } from "../../ui/opener";
import { exportLearner, exportProgress, type Imported, importProgress, type Whose } from "./backup";
import { FamilyDialog } from "./family-dialog";
import { profile, profiles } from "./profiles";
import { t } from "./strings";
import { tidyImport, undoable, undoImport } from "./undo-import";
import { nameOf } from "./who";
import { WhoseDialog } from "./whose-dialog";
import "./progress.css";

const LONGEST_PART = 40;

/** The part of Settings that is about progress. */
export function ProgressSettings() {
  const [outcome, setOutcome] = useState<Imported | Whose | "undone" | null>(null);
  useEffect(tidyImport, [profiles.value.length]);
  function undo() {
    undoImport();
    setOutcome("undone");
  }
  async function take(file: File) {
    setOutcome(null);
    setOutcome(await importProgress(file));
  }
  return (
    <fieldset class="progress-settings">
      <legend>{t("progress.title")}</legend>
      <div class="stack">
        <Opener icon="people" opens={(close) => <FamilyDialog onClose={close} />}>
          {t(profiles.value.length > 1 ? "progress.learners" : "progress.add")}
        </Opener>
        <div class="row">
          <Button onClick={exportProgress}>{t("progress.export")}</Button>
          {profiles.value.length > 1 && (
            <Button onClick={() => exportLearner(profile.value)}>
              {t(profile.value.name ? "progress.exportNamed" : "progress.exportMine", {
                name: profile.value.name,
              })}
            </Button>
          )}
          <FileButton accept=".json,application/json" onFile={take}>
            {t("progress.import")}
          </FileButton>
        </div>
        {outcome === "undone" ? (
          <p class="note" role="alert">
            {t("progress.undone")}
          </p>
        ) : outcome && "whose" in outcome ? (
          <WhoseDialog
            learner={outcome.whose}
            onAnswer={(owner) => setOutcome(outcome.answer(owner))}
            onClose={() => setOutcome(null)}
          />
        ) : (
          outcome && <Outcome outcome={outcome} />
        )}
        {undoable().length > 0 && (
          <Button icon="undo" onClick={undo}>
            {t("progress.undo")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

function Outcome({ outcome }: { outcome: Imported }) {
  if ("problem" in outcome)
    return (
      <p class="problem" role="alert">
        {t(outcome.problem, { part: outcome.part?.slice(0, LONGEST_PART) ?? "" })}{" "}
        {t("progress.unchanged")}
      </p>
    );
  const names = outcome.into.map(nameOf).join(", ");
  return (
    <p class="note" role="alert">
      {t(profiles.value.length > 1 && names ? "progress.importedFor" : "progress.imported", {
        names,
      })}
    </p>
  );
}
