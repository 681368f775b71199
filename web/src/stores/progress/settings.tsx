import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { FileButton } from "../../ui/file-button";
import { Opener } from "../../ui/opener";
import { exportProgress, type Imported, importProgress } from "./backup";
import { FamilyDialog } from "./family-dialog";
import { profiles } from "./profiles";
import { t } from "./strings";
import { nameOf } from "./who";
import "./progress.css";

const LONGEST_PART = 40;

/** The part of Settings that is about progress. */
export function ProgressSettings() {
  const [outcome, setOutcome] = useState<Imported | null>(null);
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
          <FileButton accept=".json,application/json" onFile={take}>
            {t("progress.import")}
          </FileButton>
        </div>
        {outcome && <Outcome outcome={outcome} />}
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
