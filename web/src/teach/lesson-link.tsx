import { Dialog } from "../components/dialog";
import { CopyField, useInvite } from "../components/invite";
import { t } from "../i18n";
import type { Chosen } from "../settings/chosen";
import { packLesson } from "./lesson";

const ANY_CODE = "AAAA";

export default function LessonLink({ settings, onClose }: { settings: Chosen; onClose(): void }) {
  // Any code will do: what is wanted is the address that other devices can reach.
  const site = useInvite(ANY_CODE).url.replace(`r/${ANY_CODE}`, "");
  return (
    <Dialog title={t("lesson.link")} onClose={onClose}>
      <p>{t("lesson.linkAbout")}</p>
      <CopyField label={t("lesson.link")} value={`${site}#lesson=${packLesson(settings)}`} />
    </Dialog>
  );
}
