/** Which class and lesson each of this browser's rooms is for. */
import type { View } from "../../base/protocol";
import { remembered } from "../../base/storage";
import type { Lesson } from "./records";

const ROOMS_REMEMBERED = 30;

type RoomNote = Partial<Lesson> & {
  classId: string;
  /** The room's symbols when the lesson was named. The name holds only while they do. */
  taught?: string;
  /** A game that was played before `classId` was chosen, and whose it was. */
  earlier?: [game: number, classId: string];
};

const notes = remembered<[string, RoomNote][]>("bookRooms", []);

/** A code is used again by later rooms, but not with the same player. */
const roomKey = ({ code, you }: View) => `${code}-${you.id}`;

export function taughtIn({ settings }: View): string {
  const { mode, letters, wordCount, syllables, tones, topic } = settings;
  return JSON.stringify([mode, letters, wordCount, syllables, tones, topic]);
}

export const noteOf = (view: View) => notes.value.find(([key]) => key === roomKey(view))?.[1];

/** The class of the game that the room's report is about, or "". */
export function classOfReport(view: View): string {
  const note = noteOf(view);
  return note?.earlier?.[0] === view.games ? note.earlier[1] : (note?.classId ?? "");
}

function write(view: View, note: RoomNote): void {
  const others = notes.value.filter(([key]) => key !== roomKey(view));
  notes.value = [...others.slice(1 - ROOMS_REMEMBERED), [roomKey(view), note]];
}

/** From now on the room's games go into this class's book, or into none if `classId` is "". */
export function noteRoom(view: View, classId: string, lesson?: Lesson): void {
  // The next class may use the same room, and must not be given the last one's game.
  const isBetweenGames = view.games > 0 && (view.phase === "lobby" || view.phase === "over");
  write(view, {
    ...noteOf(view),
    ...(lesson && { lessonId: undefined, isForOne: undefined, ...lesson, taught: taughtIn(view) }),
    classId,
    earlier: isBetweenGames ? [view.games, classOfReport(view)] : undefined,
  });
}

/** Like `noteRoom`, and for the latest game too. */
export const noteReport = (view: View, classId: string) =>
  write(view, { ...noteOf(view), classId, earlier: undefined });

export const resultIdOf = (view: View, game = view.games) => `game-${roomKey(view)}-${game}`;

/** The name of the saved lesson that this room plays, unless the lesson has been changed since. */
export function lessonNameOf(view: View): string | undefined {
  const note = noteOf(view);
  return note?.taught === taughtIn(view) ? note.lessonName : undefined;
}
