import { isStatic } from "../../base/edition";
import type { SettingsChoice } from "../../base/protocol";
import { ownName } from "../../client/own-name";
import { enter, view } from "../../client/session";
import { CLASS_SETTINGS, toSend } from "../../room/settings/chosen";
import { startSameScreen } from "../../room/start-here";
import type { Pupil, SchoolClass } from "../../stores/book/records";
import { noteRoom } from "../../stores/book/rooms";
import { t } from "../../stores/book/strings";

/** Opens a room for the class. A static site has no rooms, so there it is played on this screen. */
export async function startReview(review: SettingsChoice, group: SchoolClass, pupil?: Pupil) {
  const failure = isStatic
    ? await startSameScreen([pupil?.name ?? t("book.everyone")], { ...review, fit: true }, [])
    : await enter("room:create", {
        name: ownName.value.trim() || t("book.teacher"),
        settings: { ...toSend(CLASS_SETTINGS), ...review },
      });
  // One board for a whole class says nothing about any pupil.
  if (!failure && view.value && (pupil || !isStatic))
    noteRoom(view.value, group.id, { lessonName: t("book.reviewName"), isForOne: Boolean(pupil) });
  return failure;
}
