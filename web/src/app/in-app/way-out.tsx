import { OUT_OF_LINE, stuckIn } from "../../base/in-app";
import { CopyField } from "../../ui/copy-field";
import { Dialog } from "../../ui/dialog";
import { t } from "./strings";

export default function WayOut({ onClose }: { onClose(): void }) {
  const app = stuckIn.value || t("inApp.someApp");
  const link = location.origin + location.pathname + OUT_OF_LINE + location.hash;
  return (
    <Dialog title={t("inApp.title")} onClose={onClose}>
      <p>{t("inApp.why", { app })}</p>
      {app === "LINE" && (
        <a class="button primary" href={link}>
          {t("inApp.open")}
        </a>
      )}
      <p>{t("inApp.how")}</p>
      <CopyField label={t("inApp.link")} value={link} />
      <p class="note">{t("inApp.staysBehind", { app })}</p>
    </Dialog>
  );
}
