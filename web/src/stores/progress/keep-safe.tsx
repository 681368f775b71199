import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { exportProgress } from "./backup";
import { hasSomethingToLose, isTimeToRemind, passOverReminder, restReminder } from "./safety";
import { isUnsaved, learner } from "./store";
import { t } from "./strings";
import { today } from "./today";
import "./progress.css";

/**
 * Suggests an export or the Home Screen, when there is progress that the browser may delete.
 * With `onlyIfUnsaved`, it speaks only of progress that is being lost now.
 */
export function KeepSafe({ onlyIfUnsaved }: { onlyIfUnsaved?: boolean }) {
  const isKept = useIsKept();
  const isDue = hasSomethingToLose(learner.value) && isTimeToRemind(today.value);
  const reminds = isDue && !isKept && !onlyIfUnsaved;
  useEffect(() => (reminds ? passOverReminder : undefined), [reminds]);
  if (!isUnsaved.value && !reminds) return null;
  return (
    <aside class="keep-safe" aria-label={t("progress.keepSafe")} data-testid="keep-safe">
      <p>{t(isUnsaved.value ? "progress.unsaved" : "progress.atRisk")}</p>
      {!isUnsaved.value && isIos() && <p>{t("progress.homeScreenIos")}</p>}
      <div class="row">
        <Button icon="download" onClick={exportProgress}>
          {t("progress.export")}
        </Button>
        {!isUnsaved.value && (
          <Button look="quiet" onClick={restReminder}>
            {t("progress.later")}
          </Button>
        )}
      </div>
    </aside>
  );
}

// There, an app on the Home Screen starts with a storage of its own. An iPad says that it is a Mac.
const isIos = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

function useIsKept(): boolean {
  const [isKept, setKept] = useState(true);
  useEffect(() => {
    if (matchMedia("(display-mode: standalone)").matches) return;
    const persisted = navigator.storage?.persisted?.() ?? Promise.resolve(false);
    persisted.then(setKept, () => setKept(false));
  }, []);
  return isKept;
}
