import { useInvite } from "../../../client/use-invite";
import type { Chosen } from "../../../room/settings/chosen";
import { packLesson } from "../../../room/settings/lesson";
import { CopyField } from "../../../ui/copy-field";
import { Dialog } from "../../../ui/dialog";
import { t } from "./strings";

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
