/** What can be done with a lesson. */
import { signal } from "@preact/signals";
import { isStatic } from "../../base/edition";
import type { Failure } from "../../base/failure";
import { randomId } from "../../base/ids";
import { go } from "../../base/router";
import { ownName } from "../../client/own-name";
import { enter, view } from "../../client/session";
import { printedFor } from "../../room/paper/printed";
import { ALONE, type Chosen, toSend } from "../../room/settings/chosen";
import { startAlone } from "../../room/start-here";
import { chosenClass } from "../../stores/book/classes";
import { noteRoom } from "../../stores/book/rooms";
import { t } from "../strings";
import { areSame, keepLesson, type Lesson, savedLesson, savedLessons, titleOf } from "./saved";

/** The lesson whose dialog is open on Teach's home. */
export const shownId = signal<string | null>(null);

export function show(id: string | null): void {
  shownId.value = id;
}

/** Opens a room for the chosen class. A static site has no rooms, so there it plays on this screen. */
export async function play(lesson: Lesson): Promise<Failure | null> {
  const settings = toSend(lesson.settings);
  if (isStatic) return startAlone({ ...settings, ...ALONE });
  const name = ownName.value.trim() || t("book.teacher");
  const failure = await enter("room:create", { name, settings });
  if (failure || !view.value) return failure;
  const named = { lessonId: lesson.id, lessonName: titleOf(lesson) };
  noteRoom(view.value, chosenClass.value?.id ?? "", named);
  return null;
}

/** For a class with no phones, and perhaps no network. Its printed boards come along. */
export function justCall({ settings }: Lesson): Promise<Failure | null> {
  const calling = { calling: "host", hostPlays: false, sound: "everyone" } as const;
  return startAlone({ ...toSend(settings), ...calling }, printedFor(settings));
}

/** A new lesson, or a ready-made one, becomes her own at its first change. */
export function edit(lesson?: Lesson): void {
  const id = lesson && savedLesson(lesson.id) ? lesson.id : `${randomId()}.${lesson?.id ?? ""}`;
  go(`#prepare=${id}`);
}

export function copy(lesson: Lesson): void {
  const taken = new Set(savedLessons.value.map(titleOf));
  const stem = titleOf(lesson).replace(/ \(\d+\)$/, "");
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} (${number})`;
  const made = { ...lesson, id: randomId(), name };
  keepLesson(made);
  edit(made);
}

/** Adds a lesson from a file, unless she has it. */
export function adopt(settings: Chosen, name: string): void {
  const known = savedLessons.value.find(
    (lesson) => areSame(lesson.settings, settings) && (!name || titleOf(lesson) === name),
  );
  const lesson = known ?? { id: randomId(), name, settings };
  if (!known) keepLesson(lesson);
  show(lesson.id);
}
