/** Homework as its teacher keeps it: an assignment in her book, and perhaps a copy on the server. */

import { randomId } from "../../../base/ids";
import { OUT_OF_LINE } from "../../../base/in-app";
import type { DeckPreview } from "../../../base/protocol";
import { siteUrl } from "../../../base/router";
import { remembered } from "../../../base/storage";
import { addToGlossary } from "../../../stores/book/entries";
import { deleteAssignment, listNames, saveAssignment } from "../../../stores/book/lessons";
import { checksum } from "../../../stores/book/listed-names";
import type { Assignment } from "../../../stores/book/records";
import { change, classes } from "../../../stores/book/store";
import { picturesIn } from "../../../stores/pictures/names";
import { sendPictures } from "../../../stores/pictures/server";
import { ask, mayPass, type Refusal } from "../api";
import { LONGEST_TEXT, MOST_NAMES, pack, type Sheet, VERSION } from "../formats";

export type OnServer = {
  code: string;
  secret: string;
  expires: number;
  /** The checksum of the names that the server was last given. */
  namesOf: number;
};

type Details = Pick<DeckPreview, "deck" | "language"> & {
  version: typeof VERSION;
  lesson: string;
  /** The site that pupils open. */
  site: string;
  listsNames: boolean;
  /** The end of the day by which it should be done. A later hand-in counts, and is marked late. */
  due?: number;
  server?: OnServer;
  /** The lesson has pictures of her own, and the homework does not. */
  lacksPictures?: true;
};

export type Homework = Omit<Assignment, "changed" | "details"> & { details: Details };

/** A book's file may hold assignments of a later version, or damaged ones. */
export function isHomework(assignment: Assignment): assignment is Assignment & Homework {
  const { version, lesson, site } = Object(assignment.details);
  return version === VERSION && typeof lesson === "string" && /^https?:\/\//.test(site);
}

export const classOf = ({ classId }: Homework) => classes.value.find(({ id }) => id === classId);

const clipped = (text: string) => [...text].slice(0, LONGEST_TEXT).join("");

function sheetOf({ id, lessonName, details: { lesson, due } }: Homework, listed: string[]): Sheet {
  const [title, names] = [clipped(lessonName), listed.slice(0, MOST_NAMES).map(clipped)];
  return { version: VERSION, id, title, lesson, names, book: siteUrl(""), ...(due && { due }) };
}

/** The names that its pupils choose from. Undefined if the book couldn't note whom they mean. */
export const namesToTap = async ({ id, details }: Homework) =>
  details.listsNames ? listNames(id) : [];

export async function linkTo(homework: Homework): Promise<string> {
  const { site, server } = homework.details;
  const inside =
    server?.code ?? (await pack(sheetOf(homework, (await namesToTap(homework)) ?? [])));
  return `${site}${OUT_OF_LINE}#hw=${inside}`;
}

export const newHomeworkId = () => randomId().slice(0, 16);

/** The server keeps these out of the sheet that it gives out. */
function easierAmong(homework: Homework, names: string[]): string[] {
  const pupils = classOf(homework)?.pupils ?? [];
  return names
    .slice(0, MOST_NAMES)
    .filter((_, at) => pupils[at]?.easier)
    .map(clipped);
}

export const namesChecksum = (homework: Homework, names: string[]) =>
  checksum([...names, ...easierAmong(homework, names)].join());

/** Also gives a homework that is there already these names. */
export async function putOnServer(
  homework: Homework,
  names: string[],
  secret: string,
): Promise<Homework | Refusal> {
  const easier = easierAmong(homework, names);
  const body = { ...sheetOf(homework, names), ...(easier.length && { easier }) };
  const answer = await ask<{ code: string; expires: number }>("POST", "", { secret, body });
  if (!answer.ok) return answer.refusal;
  const server = {
    code: answer.code,
    expires: answer.expires,
    secret,
    namesOf: namesChecksum(homework, names),
  };
  return { ...homework, details: { ...homework.details, server } };
}

/** With its pictures. If the server has no room for them, it is set as `bare`, which has none. */
export async function setOnServer(
  draft: Homework,
  bare: Homework,
  names: string[],
  secret: string,
): Promise<Homework | Refusal> {
  const homework = await putOnServer(draft, names, secret);
  const pictures = picturesIn(draft.details.lesson);
  if (typeof homework === "string" || !pictures.length) return homework;
  const path = `homework/${homework.details.server?.code}`;
  const failure = await sendPictures({ path, token: secret }, pictures);
  if (!failure) return homework;
  if (failure === "unreachable") return failure;
  await sendPictures({ path, token: secret }, []);
  return putOnServer(bare, names, secret);
}

/** The words' meanings go into the book now, since a result doesn't carry them. */
export async function keep(homework: Homework, glossary: DeckPreview["symbols"]): Promise<boolean> {
  if (!(await saveAssignment(homework))) return false;
  await change((tables) => addToGlossary(tables, homework.classId, glossary));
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
  for (const { code, secret } of withdrawn.peek()) {
    const answer = await ask("DELETE", `/${code}`, { secret });
    if (!answer.ok && mayPass(answer.refusal)) return;
    withdrawn.value = withdrawn.value.filter((other) => other.code !== code);
  }
}

export async function deleteHomework(assignment: Assignment): Promise<void> {
  if (await deleteAssignment(assignment.id)) withdraw([assignment]);
}
