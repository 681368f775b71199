import { Dialog } from "../components/dialog";
import { CopyField } from "../components/invite";
import { siteUrl } from "../device/router";
import { t } from "../i18n";
import type { Chosen } from "../settings/chosen";
import { packLesson } from "./lesson";

export default function LessonLink({ settings, onClose }: { settings: Chosen; onClose(): void }) {
  return (
    <Dialog title={t("lesson.link")} onClose={onClose}>
      <p>{t("lesson.linkAbout")}</p>
      <CopyField label={t("lesson.link")} value={siteUrl(`#lesson=${packLesson(settings)}`)} />
    </Dialog>
  );
}
