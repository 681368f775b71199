/** In a teacher's room: gives it the class's names, and copies its report into the book after each call. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import { isName } from "../../base/names";
import { MAX_PLAYERS, type View } from "../../base/protocol";
import { view as latest, send } from "../../client/session";
import { can, gameKey, type ViewProps } from "../../client/view";
import { classLooks } from "../../content/class-looks";
import { gameInBook } from "../../room/report-offer";
import { playersIn } from "../../stores/book/from-report";
import { addGame } from "../../stores/book/games";
import { aliasesFor } from "../../stores/book/levels";
import type { Pupil } from "../../stores/book/records";
import { classOfReport, noteOf, resultIdOf, taughtIn } from "../../stores/book/rooms";
import { byShortName, shortNames } from "../../stores/book/short-names";
import { classes, revision } from "../../stores/book/store";
import { lessonName } from "../lessons/chooser/summary";
import { useLevels } from "./levels/room";

const classWithId = (id?: string) => classes.value.find((group) => group.id === id);

export default function BookKeeper({ view }: ViewProps) {
  const pupils = classWithId(noteOf(view)?.classId)?.pupils ?? [];
  useClassList(view, pupils);
  useLevels(view, pupils);
  useRecording(view);
  return null;
}

function classList(roomCode: string, pupils: Pupil[]) {
  const short = shortNames(pupils);
  const listed = pupils
    .map((pupil, at) => ({ pupil, name: short[at] ?? "" }))
    .filter(({ name }) => isName(name))
    .slice(0, MAX_PLAYERS);
  const names = listed.map(({ name }) => name);
  const aliases = listed.map(({ pupil }) => aliasesFor(roomCode, pupil, pupils));
  return { names, looks: classLooks(names), aliases };
}

function useClassList(view: View, pupils: Pupil[]): void {
  const list = useMemo(() => classList(view.code, pupils), [view.code, pupils]);
  const maySend = revision.value > 0 && can(view, "manage") && !view.settings.sameScreen;
  useEffect(() => {
    if (maySend) send("room:pupils", list);
  }, [maySend, view.code, JSON.stringify(list)]);
}

function useRecording(view: View): void {
  const isHers = view.you.hasClassReport || (view.settings.sameScreen && view.games > 0);
  const classId = isHers ? classWithId(classOfReport(view))?.id : undefined;
  // The report doesn't change while a call is open.
  const moment = useRef("");
  if (view.phase !== "selecting") moment.current = `${view.turn} ${view.phase}`;
  useEffect(() => {
    if (!classId) gameInBook.value = null;
    else record(view, classId);
  }, [classId, gameKey(view), moment.current]);
}

async function record(view: View, classId: string): Promise<void> {
  const game = gameKey(view);
  // Whatever would erase the report waits in the outbox behind this request.
  gameInBook.value = game;
  const ack = await send("room:report", {}, `book ${game} ${view.turn} ${view.phase} ${classId}`);
  const now = latest.peek();
  // If the next game began first, this is its report.
  if (!ack || (now && gameKey(now) !== game)) return;
  const note = noteOf(view);
  const named = note?.taught === taughtIn(view) ? note : undefined;
  const players = (ack.ok ? playersIn(ack) : []).filter(
    ({ key }) => view.settings.sameScreen || key !== view.you.id,
  );
  if (ack.ok && !players.length) return;
  const listedAs = byShortName(classWithId(classId)?.pupils ?? []);
  const outcome =
    ack.ok &&
    (await addGame({
      id: resultIdOf(view),
      follows: resultIdOf(view, view.games - 1),
      classId,
      kind: "game",
      lessonName: named?.lessonName || lessonName(view.settings),
      lessonId: named?.lessonId,
      ...(named?.isForOne && { isForOne: true }),
      at: Date.now(),
      language: view.language,
      deck: view.deck,
      glossary: ack.glossary,
      players: players.map((player) => ({ ...player, pupilId: listedAs(player.name)?.id })),
    }));
  if (!outcome || outcome === "noClass") gameInBook.value = null;
}
