/** Homework as its teacher keeps it: an assignment in her book, and perhaps a copy on the server. */

import { randomId } from "../../../base/ids";
import { OUT_OF_LINE } from "../../../base/in-app";
import type { DeckPreview } from "../../../base/protocol";
import { siteUrl } from "../../../base/router";
import { remembered } from "../../../base/storage";
import { deleteAssignment, saveAssignment } from "../../../stores/book/lessons";
import type { Assignment, SchoolClass } from "../../../stores/book/records";
import { change, classes } from "../../../stores/book/store";
import { ask, mayPass, type Refusal } from "../api";
import { LONGEST_TEXT, MOST_NAMES, pack, type Sheet, VERSION } from "../formats";

export type OnServer = {
  code: string;
  secret: string;
  expires: number;
  /** The class's `changed` when the server was last given its names. */
  namesOf: number;
};

export type Details = Pick<DeckPreview, "deck" | "language"> & {
  version: typeof VERSION;
  lesson: string;
  /** The site that pupils open. */
  site: string;
  listsNames: boolean;
  server?: OnServer;
};

export type Homework = Omit<Assignment, "changed" | "details"> & { details: Details };

/** A book's file may hold assignments of a later version, or damaged ones. */
export function isHomework(assignment: Assignment): assignment is Assignment & Homework {
  const { version, lesson, site } = Object(assignment.details);
  return version === VERSION && typeof lesson === "string" && /^https?:\/\//.test(site);
}

export const classOf = ({ classId }: Homework) => classes.value.find(({ id }) => id === classId);

const clipped = (text: string) => [...text].slice(0, LONGEST_TEXT).join("");

export function sheetOf(homework: Homework, group: SchoolClass | undefined): Sheet {
  const { id, lessonName, details } = homework;
  const pupils = details.listsNames && group ? group.pupils.slice(0, MOST_NAMES) : [];
  const names = pupils.map(({ name }) => clipped(name));
  const title = clipped(lessonName);
  return { version: VERSION, id, title, lesson: details.lesson, names, book: siteUrl("") };
}

export async function linkTo(homework: Homework): Promise<string> {
  const { site, server } = homework.details;
  return `${site}${OUT_OF_LINE}#hw=${server?.code ?? (await pack(sheetOf(homework, classOf(homework))))}`;
}

export const newHomeworkId = () => randomId().slice(0, 16);

/** Also gives a homework that is there already the class's present names. */
export async function putOnServer(homework: Homework, secret: string): Promise<Homework | Refusal> {
  const group = classOf(homework);
  const body = sheetOf(homework, group);
  const answer = await ask<{ code: string; expires: number }>("POST", "", { secret, body });
  if (!answer.ok) return answer.refusal;
  const server = {
    code: answer.code,
    expires: answer.expires,
    secret,
    namesOf: group?.changed ?? 0,
  };
  return { ...homework, details: { ...homework.details, server } };
}

/** The words' meanings go into the book now, since a result doesn't carry them. */
export async function keep(homework: Homework, glossary: DeckPreview["symbols"]): Promise<boolean> {
  if (!(await saveAssignment(homework))) return false;
  await change(async ({ get, put }) => {
    const known = (await get("glossaries", homework.classId))?.words ?? [];
    put("glossaries", { id: homework.classId, words: [...new Map([...known, ...glossary])] });
  });
  return true;
}

/** What the server has yet to delete. It is kept outside the book, which has forgotten it. */
export const withdrawn = remembered<OnServer[]>("homeworkWithdrawn", []);

/** Takes these off the server, now or when it can next be reached. */
export function withdraw(gone: Assignment[]): void {
  const held = gone.filter(isHomework).flatMap(({ details }) => details.server ?? []);
  withdrawn.value = [...withdrawn.value, ...held];
  deleteWithdrawn();
}

export async function deleteWithdrawn(): Promise<void> {
  for (const { code, secret, expires } of withdrawn.peek()) {
    const answer = expires > Date.now() && (await ask("DELETE", `/${code}`, { secret }));
    if (answer && !answer.ok && mayPass(answer.refusal)) return;
    withdrawn.value = withdrawn.value.filter((other) => other.code !== code);
  }
}

export async function deleteHomework(assignment: Assignment): Promise<void> {
  if (await deleteAssignment(assignment.id)) withdraw([assignment]);
}
