import { isStatic, release } from "../../base/edition";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { keep } from "./keeping";
import { keeping } from "./state";
import { t } from "./strings";
import "./keep-offline.css";

export function KeepOffline() {
  const state = keeping.value;
  if (!release.id) return null;
  if (state === "ready") {
    return (
      <p class="offline-state" role="status" data-testid="offline-ready">
        <Icon name="check" />
        {t("offline.ready")}
      </p>
    );
  }
  if (typeof state === "number") {
    return (
      <label class="offline-state">
        <progress max={100} value={state} />
        {state < 100 ? t("offline.keeping", { percent: state }) : t("offline.starting")}
      </label>
    );
  }
  return (
    <>
      <Button look="quiet" icon="download" data-testid="keep-offline" onClick={keep}>
        {t("offline.keep", { size: release.megabytes })}
      </Button>
      {state !== "no" && (
        <p class="problem" role="alert">
          {t(`offline.${state}`)}
        </p>
      )}
      {isStatic && <p class="note">{t("offline.firstGame", { size: release.megabytes })}</p>}
    </>
  );
}
