/** The class book, the report and homework, as a lesson's room meets them. */
import { effect } from "@preact/signals";
import { withStrings } from "../base/i18n";
import type { View } from "../base/protocol";
import { can } from "../client/view";
import { t } from "../room/settings/strings";
import { homework, type Teaching } from "../room/teaching";
import { noteOf } from "../stores/book/rooms";
import { lazy } from "../ui/lazy";
import { Opener } from "../ui/opener";
import { homeworkGame } from "./homework/pupil/game";

const Report = lazy(() => import("./report/report"));
const BookKeeper = lazy(() => import("./book/book-keeper"));
const RoomLevels = lazy(() => import("./book/levels/room-levels"));
const RoomClass = lazy(() => import("./book/room-class"));

const isTeaching = (view: View) =>
  can(view, "manage") && (!view.settings.hostPlays || Boolean(noteOf(view)?.classId));

effect(() => {
  homework.value = homeworkGame();
});

export default {
  BookKeeper: ({ view }) => (noteOf(view) ? <BookKeeper view={view} /> : null),
  ClassChoice: ({ view }) => (isTeaching(view) ? <RoomClass view={view} /> : null),
  LevelsButton: ({ view }) =>
    isTeaching(view) && view.phase !== "lobby" ? <RoomLevels view={view} /> : null,
  ReportButton: ({ view }) =>
    view.you.id && view.games > 0 ? (
      <Opener opens={(close) => <Report view={view} onClose={close} />}>{t("report.title")}</Opener>
    ) : null,
  saveReport: async (view) => (await withStrings(import("./report/save-report"))).default(view),
} satisfies Teaching;
