import type { ViewProps } from "../../client/view";
import { chooseClass } from "../../stores/book/classes";
import { withdrawGame } from "../../stores/book/games";
import { pupilFinder } from "../../stores/book/levels";
import type { Pupil } from "../../stores/book/records";
import { classOfReport, noteOf, noteReport, noteRoom, resultIdOf } from "../../stores/book/rooms";
import { shortNames } from "../../stores/book/short-names";
import { classes } from "../../stores/book/store";
import { rich, t } from "../../stores/book/strings";
import { Name } from "../../ui/text";
import { MeetInRoom } from "../meet/meet-button";
import { ClassChoice } from "./class-choice";
import RoomLevels from "./levels/room-levels";
import { BookProblem } from "./problem";

/** Which class's book gets the room's next games or, `inReport`, its latest game as well. */
export default function RoomClass({ view, inReport }: ViewProps & { inReport?: boolean }) {
  function choose(classId: string) {
    chooseClass(classId);
    if (!inReport) return noteRoom(view, classId);
    noteReport(view, classId);
    if (!classId) withdrawGame(resultIdOf(view));
  }
  const classId = inReport ? classOfReport(view) : (noteOf(view)?.classId ?? "");
  const group = classes.value.find(({ id }) => id === classId);
  return (
    <>
      <ClassChoice label={t("book.goesTo")} classId={classId} onChange={choose} />
      {!inReport && <NotHere view={view} pupils={group?.pupils ?? []} />}
      {!inReport && (
        <div class="row">
          <MeetInRoom view={view} />
          <RoomLevels view={view} />
        </div>
      )}
      {classId && <BookProblem />}
    </>
  );
}

function NotHere({ view, pupils }: ViewProps & { pupils: Pupil[] }) {
  const find = pupilFinder(pupils);
  const here = new Set(Object.values(view.players).map(({ name }) => find(name)));
  // The lobby is often on the projector.
  const names = shortNames(pupils).filter((_, at) => !here.has(pupils[at]));
  // Until somebody comes, it would only repeat the class.
  if (!names.length || names.length === pupils.length) return null;
  return (
    <p class="muted">
      {rich("book.notHere", { count: names.length, names: <Name>{names.join(", ")}</Name> })}
    </p>
  );
}
