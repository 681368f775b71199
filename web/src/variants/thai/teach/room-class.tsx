import type { ViewProps } from "../../../client/view";
import { ClassChoice } from "../../../features/book/class-choice";
import { chooseClass } from "../../../features/book/classes";
import { withdrawResult } from "../../../features/book/entries";
import { BookProblem } from "../../../features/book/problem";
import { pupilNamed } from "../../../features/book/results";
import {
  classOfReport,
  noteOf,
  noteReport,
  noteRoom,
  resultIdOf,
} from "../../../features/book/rooms";
import { classes } from "../../../features/book/store";
import { rich, t } from "../../../features/book/strings";
import { Name } from "../../../ui/text";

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
      {!inReport && <NotHere view={view} classId={classId} />}
      {classId && <BookProblem />}
    </>
  );
}

function NotHere({ view, classId }: ViewProps & { classId: string }) {
  const pupils = classes.value.find(({ id }) => id === classId)?.pupils ?? [];
  const here = new Set(Object.values(view.players).map(({ name }) => pupilNamed(pupils, name)));
  const names = pupils.filter((pupil) => !here.has(pupil)).map(({ name }) => name);
  // Until somebody comes, it would only repeat the class.
  if (!names.length || names.length === pupils.length) return null;
  return (
    <p class="muted">
      {rich("book.notHere", { count: names.length, names: <Name>{names.join(", ")}</Name> })}
    </p>
  );
}
