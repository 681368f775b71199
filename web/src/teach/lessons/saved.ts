/**
 * The teacher's own lessons, which the class book stores. A change is noted at once in local storage,
 * and moves to the book when she pauses, so that a reload in between loses nothing.
 */
import { computed } from "@preact/signals";
import { loadStrings } from "../../base/i18n";
import { remembered } from "../../base/storage";
import type { Chosen } from "../../room/settings/chosen";
import { isWellFormed, packLesson, unpackLesson } from "../../room/settings/lesson";
import { deleteLesson, saveLesson } from "../../stores/book/lessons";
import { lessons } from "../../stores/book/store";
import type { Drafts } from "./chooser/drafts";
import { sourceOf } from "./chooser/source";
import { lessonName } from "./chooser/summary";

const VERSION = 1;
const PAUSE_MS = 600;

export type Lesson = {
  id: string;
  /** "" until she names it. */
  name: string;
  settings: Chosen;
  /** What she had chosen for the other kinds of lesson, such as a list, before she tried a topic. */
  aside?: Drafts;
};

type Data = { name: string; lesson: string; aside?: Drafts };

const unsaved = remembered<Record<string, Data>>("unsavedLessons", {});
let timer: number | undefined;

function lessonFrom(id: string, data: unknown): Lesson[] {
  const { name, lesson, aside } = (data ?? {}) as Partial<Data>;
  const settings = typeof lesson === "string" && unpackLesson(lesson);
  if (!settings || typeof name !== "string") return [];
  const drafts = Object.entries(aside ?? {}).filter(([, draft]) => isWellFormed(draft));
  return [{ id, name, settings, aside: Object.fromEntries(drafts) }];
}

const inBook = computed(() =>
  lessons.value.flatMap(({ id, version, data }) =>
    version === VERSION ? lessonFrom(id, data) : [],
  ),
);

/** The latest first. */
export const savedLessons = computed(() => [
  ...Object.entries(unsaved.value)
    .flatMap(([id, data]) => lessonFrom(id, data))
    .reverse(),
  ...inBook.value.filter(({ id }) => !(id in unsaved.value)),
]);

/** Those that are damaged, or from a newer release. They stay in the book. */
export const unreadableCount = computed(() => lessons.value.length - inBook.value.length);

export const savedLesson = (id?: string) => savedLessons.value.find((lesson) => lesson.id === id);

export const titleOf = ({ name, settings }: Pick<Lesson, "name" | "settings">) =>
  name.trim() || lessonName(settings);

export const areSame = (one: Chosen, other: Chosen) =>
  packLesson(inOrder(one)) === packLesson(inOrder(other));

const inOrder = (settings: Chosen) =>
  JSON.parse(JSON.stringify(settings), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );

export function keepLesson({ id, name, settings, aside = {} }: Lesson): void {
  const { [sourceOf(settings)]: _, ...others } = aside;
  unsaved.value = { ...without(id), [id]: { name, lesson: packLesson(settings), aside: others } };
  clearTimeout(timer);
  timer = setTimeout(moveToBook, PAUSE_MS);
}

export function removeLesson(id: string) {
  unsaved.value = without(id);
  return deleteLesson(id);
}

function without(id: string): Record<string, Data> {
  const { [id]: _, ...others } = unsaved.peek();
  return others;
}

/** What the book won't take stays noted, and is tried again. */
export async function moveToBook(): Promise<void> {
  clearTimeout(timer);
  for (const id of Object.keys(unsaved.peek())) {
    const data = unsaved.peek()[id];
    const isSaved = data && (await saveLesson({ id, version: VERSION, data }));
    if (isSaved && JSON.stringify(unsaved.peek()[id]) === JSON.stringify(data))
      unsaved.value = without(id);
  }
}

// What the last visit left. A failure is shown in words, so those come first.
loadStrings().then(moveToBook, () => {});
