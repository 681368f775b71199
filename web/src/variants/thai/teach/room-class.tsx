import type { ViewProps } from "../../../client/view";
import { ClassChoice } from "../../../features/book/class-choice";
import { chooseClass } from "../../../features/book/classes";
import { withdrawResult } from "../../../features/book/entries";
import { BookProblem } from "../../../features/book/problem";
import {
  classOfReport,
  noteOf,
  noteReport,
  noteRoom,
  resultIdOf,
} from "../../../features/book/rooms";
import { t } from "../../../features/book/strings";

/** Which class's book gets the room's next games or, `inReport`, its latest game as well. */
export default function RoomClass({ view, inReport }: ViewProps & { inReport?: boolean }) {
  function choose(classId: string) {
    chooseClass(classId);
    if (!inReport) return noteRoom(view, classId);
    noteReport(view, classId);
    if (!classId) withdrawResult(resultIdOf(view));
  }
  const classId = inReport ? classOfReport(view) : (noteOf(view)?.classId ?? "");
  return (
    <>
      <ClassChoice label={t("book.goesTo")} classId={classId} onChange={choose} />
      {classId && <BookProblem />}
    </>
  );
}
