/** Brings results into the teacher's book, from the server or from a link. */
import { signal } from "@preact/signals";
import { isStatic } from "../../../base/edition";
import { route } from "../../../base/router";
import { save } from "../../../base/storage";
import { addResult } from "../../../stores/book/entries";
import type { NewResult, Result } from "../../../stores/book/records";
import { assignments, change, opened, read } from "../../../stores/book/store";
import { ask, mayPass, type Refusal } from "../api";
import { type HandIn, isHandIn, unpack } from "../formats";
import { repeating } from "../repeat";
import {
  classOf,
  deleteWithdrawn,
  type Homework,
  isHomework,
  type OnServer,
  putOnServer,
  withdrawn,
} from "./assignments";

/** Why each homework's results could not be fetched, the last time. */
export const troubles = signal<Record<string, Refusal | undefined>>({});

const idInBook = (homework: Homework, { id }: HandIn) => `${homework.id}-${id}`;

function toBook(homework: Homework, handIn: HandIn): NewResult {
  const { classId, lessonName, lessonId, details } = homework;
  const tallies = handIn.scores.map(
    ([symbol, right, answered, asked]): NewResult["players"][0]["tallies"][0] => [
      symbol,
      { right, wrong: answered - right, unanswered: asked - answered },
    ],
  );
  return {
    id: idInBook(homework, handIn),
    kind: "homework",
    assignmentId: homework.id,
    classId,
    lessonName,
    ...(lessonId && { lessonId }),
    // A child's clock may be years out.
    at: Math.max(homework.at, Math.min(handIn.at, Date.now())),
    language: details.language,
    deck: details.deck,
    players: [{ name: handIn.name, tallies, mistakes: handIn.mistakes }],
  };
}

export type Receipt =
  | { outcome: "broken" }
  | { outcome: "elsewhere" | "failed"; handIn: HandIn }
  | { outcome: "added" | "known"; handIn: HandIn; homework: Homework };

export async function receive(packed: string): Promise<Receipt> {
  const handIn = await unpack(packed);
  if (!isHandIn(handIn)) return { outcome: "broken" };
  await opened;
  const homework = assignments.value.filter(isHomework).find(({ id }) => id === handIn.homework);
  if (!homework) return { outcome: "elsewhere", handIn };
  const outcome = await addResult(toBook(homework, handIn));
  if (outcome === "added" || outcome === "known") return { outcome, handIn, homework };
  return { outcome: outcome ? "elsewhere" : "failed", handIn };
}

/** Also makes the server follow the book: it forgets whom the teacher has deleted. */
export async function collectOne(homework: Homework): Promise<void> {
  const { server } = homework.details;
  if (!server || server.expires < Date.now()) return;
  const { code, secret } = server;
  const answer = isStatic
    ? ({ ok: false, refusal: "not_found" } as const)
    : await ask<{ results: unknown[] }>("GET", `/${code}/results`, { secret });
  const trouble = answer.ok ? undefined : answer.refusal;
  if (trouble !== troubles.value[homework.id])
    troubles.value = { ...troubles.value, [homework.id]: trouble };
  if (!answer.ok) return;
  const handIns = answer.results.filter(isHandIn);
  const inBook = await read(({ get }) =>
    Promise.all(handIns.map((handIn) => get("results", idInBook(homework, handIn)))),
  );
  if (!inBook) return;
  for (const [index, handIn] of handIns.entries()) {
    const kept: Result | undefined = inBook[index];
    if (!kept && !(await addResult(toBook(homework, handIn)))) return;
    if (kept?.rows.length === 0) await ask("DELETE", `/${code}/results/${handIn.id}`, { secret });
  }
  await updateNames(homework, server);
}

async function updateNames(homework: Homework, { secret, namesOf }: OnServer): Promise<void> {
  // It may have been deleted while its results were being fetched.
  const isKept = assignments.value.some(({ id }) => id === homework.id);
  if (!isKept || !homework.details.listsNames || classOf(homework)?.changed === namesOf) return;
  const updated = await putOnServer(homework, secret);
  if (typeof updated === "string") return;
  await change(async ({ get, put }) => {
    const kept = await get("assignments", homework.id);
    if (kept) put("assignments", { ...kept, details: updated.details });
  });
}

function isAwaited({ id, details }: Homework): boolean {
  const trouble = troubles.value[id];
  return (details.server?.expires ?? 0) > Date.now() && (!trouble || mayPass(trouble));
}

export const collect = repeating(async () => {
  // A class game has better uses for the network.
  if (route.peek().code) return;
  await opened;
  const awaited = assignments.value.filter(isHomework).filter(isAwaited);
  // Tells the next visit whether to load any of this.
  save("homeworkAwaited", awaited.length + withdrawn.value.length > 0);
  await deleteWithdrawn();
  for (const homework of awaited) await collectOne(homework);
});
