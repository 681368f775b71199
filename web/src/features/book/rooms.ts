/** Which class and lesson each of this browser's rooms is for. */
import type { View } from "../../base/protocol";
import { remembered } from "../../base/storage";
import type { Lesson } from "./records";

const ROOMS_REMEMBERED = 30;

export type RoomNote = Partial<Lesson> & {
  classId: string;
  /** The room's symbols when the lesson was named. The name holds only while they do. */
  taught?: string;
};

const notes = remembered<[string, RoomNote][]>("bookRooms", []);

/** A code is used again by later rooms, but not with the same player. */
export const roomKey = ({ code, you }: View) => `${code}-${you.id}`;

export function taughtIn({ settings }: View): string {
  const { mode, letters, wordCount, syllables, tones, topic } = settings;
  return JSON.stringify([mode, letters, wordCount, syllables, tones, topic]);
}

export const noteOf = (view: View) => notes.value.find(([key]) => key === roomKey(view))?.[1];

/** From now on the room's games go into this class's book, or into none if `classId` is "". */
export function noteRoom(view: View, classId: string, lesson?: Lesson): void {
  const note = { ...noteOf(view), classId, ...(lesson && { ...lesson, taught: taughtIn(view) }) };
  const others = notes.value.filter(([key]) => key !== roomKey(view));
  notes.value = [...others.slice(1 - ROOMS_REMEMBERED), [roomKey(view), note]];
}
