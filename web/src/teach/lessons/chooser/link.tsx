import { useContext } from "preact/hooks";
import { OUT_OF_LINE } from "../../../base/in-app";
import { ANY_ROOM, siteOf, useInvite } from "../../../client/use-invite";
import type { Chosen } from "../../../room/settings/chosen";
import { packLesson } from "../../../room/settings/lesson";
import { SaveLesson } from "../../../stores/recordings/lesson-file";
import { CopyField } from "../../../ui/copy-field";
import { Dialog } from "../../../ui/dialog";
import { LinkLacksPictures, withoutOwnPictures } from "../for-link";
import { problemText } from "./advice";
import { EditedLesson } from "./edited-lesson";
import { t } from "./strings";
import { usePreview } from "./use-preview";

type Props = { name?: string; settings: Chosen; onClose(): void };

export default function LessonLink({ name, settings, onClose }: Props) {
  const site = siteOf(useInvite(ANY_ROOM).url);
  const lesson = packLesson(settings);
  const inLink = packLesson(withoutOwnPictures(settings));
  const givenName = useContext(EditedLesson).name;
  const preview = usePreview(settings);
  const problem = problemText(settings, preview);
  return (
    <Dialog title={t("lesson.link")} onClose={onClose}>
      <p>{t("lesson.linkAbout")}</p>
      {problem && <p class="problem">{problem}</p>}
      <CopyField label={t("lesson.link")} value={`${site}${OUT_OF_LINE}#lesson=${inLink}`} />
      <LinkLacksPictures settings={settings} />
      {preview.deck && <SaveLesson name={name ?? givenName} lesson={lesson} deck={preview.deck} />}
    </Dialog>
  );
}
