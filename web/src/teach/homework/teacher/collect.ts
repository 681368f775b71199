/** Brings results into the teacher's book, from the server or from a link. */
import { computed, signal } from "@preact/signals";
import { isStatic } from "../../../base/edition";
import { route } from "../../../base/router";
import { remembered } from "../../../base/storage";
import { isHomeworkAwaited } from "../../../stores/book/awaited";
import { addResult } from "../../../stores/book/entries";
import { keepCopy } from "../../../stores/book/host-copy";
import { tallyOf } from "../../../stores/book/marks";
import type { NewResult, Tally } from "../../../stores/book/records";
import { assignments, change, classes, opened, problem, read } from "../../../stores/book/store";
import { ask, mayPass, type Refusal } from "../api";
import { type HandIn, isHandIn, unpack } from "../formats";
import { repeating } from "../repeat";
import {
  deleteWithdrawn,
  type Homework,
  isHomework,
  namesChecksum,
  namesToTap,
  type OnServer,
  putOnServer,
  withdrawn,
} from "./assignments";

/** Why each homework's results could not be fetched, the last time. */
export const troubles = signal<Record<string, Refusal | undefined>>({});
/** How many of each homework's results the server can't read. */
export const damaged = signal<Record<string, number>>({});

/** The codes of closed homework of which this site holds nothing more. Another site may. */
const settled = remembered<string[]>("homeworkSettled", []);

type Held = {
  results: unknown[];
  /** When the server took each, by its id. */
  received: Record<string, number>;
  damaged: number;
  closed: boolean;
};

export const idInBook = (homework: Homework, { id }: HandIn) => `${homework.id}-${id}`;

function toBook(homework: Homework, handIn: HandIn, received?: number): NewResult {
  const { classId, lessonName, lessonId, details } = homework;
  const helps = new Map(handIn.helped);
  const tallies = handIn.scores.map(([symbol, right, answered, asked]): [string, Tally] => [
    symbol,
    tallyOf({ right, answered, asked, helped: Math.min(right, helps.get(symbol) ?? 0) }),
  ]);
  // A child's clock may be years out.
  const latest = Math.max(homework.at, Math.min(received ?? Infinity, Date.now()));
  const at = handIn.at >= homework.at && handIn.at <= latest ? handIn.at : latest;
  return {
    id: idInBook(homework, handIn),
    kind: "homework",
    assignmentId: homework.id,
    classId,
    lessonName,
    ...(lessonId && { lessonId }),
    at,
    ...(received && { received }),
    language: details.language,
    deck: details.deck,
    players: [{ name: handIn.name, tallies, mistakes: handIn.mistakes }],
  };
}

export type Receipt =
  | { outcome: "broken" | "elsewhere" | "deleted" | "failed" }
  | { outcome: "added" | "known"; handIn: HandIn; homework: Homework };

export async function receive(packed: string): Promise<Receipt> {
  const handIn = await unpack(packed);
  if (!isHandIn(handIn)) return { outcome: "broken" };
  await opened;
  const homework = assignments.value.filter(isHomework).find(({ id }) => id === handIn.homework);
  if (!homework) return { outcome: "elsewhere" };
  const outcome = await addResult(toBook(homework, handIn));
  if (outcome === "added" || outcome === "known") return { outcome, handIn, homework };
  return { outcome: outcome === "noClass" ? "elsewhere" : (outcome ?? "failed") };
}

/**
 * Also makes the server follow the book. It forgets what the teacher has deleted and, once the
 * homework has closed, what she has stored. Until then her other browsers can collect it too.
 */
export async function collectOne(homework: Homework): Promise<void> {
  const { server } = homework.details;
  if (!server || settled.peek().includes(server.code)) return;
  const { code, secret } = server;
  const held = isStatic
    ? ({ ok: false, refusal: "not_found" } as const)
    : await ask<Held>("GET", `/${code}/results`, { secret });
  const trouble = held.ok ? undefined : held.refusal;
  if (trouble !== troubles.value[homework.id])
    troubles.value = { ...troubles.value, [homework.id]: trouble };
  if (trouble === "not_found" && server.expires < Date.now())
    settled.value = [...settled.peek(), code];
  if (!held.ok) return;
  if (held.damaged !== (damaged.value[homework.id] ?? 0))
    damaged.value = { ...damaged.value, [homework.id]: held.damaged };
  const handIns = held.results.filter(isHandIn).filter((each) => each.homework === homework.id);
  const unwanted = await store(homework, handIns, held.received);
  if (!unwanted) return;
  const isSafe = held.closed && (await keepCopy()) !== "failed";
  for (const { id } of isSafe ? handIns : unwanted)
    if (!(await ask("DELETE", `/${code}/results/${id}`, { secret })).ok) return;
  if (!held.closed) await updateNames(homework, server);
}

/** Resolves to those that the teacher has deleted, or to undefined unless the book has them all. */
async function store(homework: Homework, handIns: HandIn[], received: Held["received"]) {
  const inBook = await read(({ get }) =>
    Promise.all(handIns.map((handIn) => get("results", idInBook(homework, handIn)))),
  );
  if (!inBook) return undefined;
  const unwanted = handIns.filter((_, index) => inBook[index]?.rows.length === 0);
  for (const handIn of handIns.filter((_, index) => !inBook[index])) {
    const outcome = await addResult(toBook(homework, handIn, received[handIn.id]));
    if (!outcome || outcome === "noClass") return undefined;
    if (outcome === "deleted") unwanted.push(handIn);
  }
  return unwanted;
}

async function updateNames(homework: Homework, { secret, namesOf }: OnServer): Promise<void> {
  // There are none if it was deleted while its results were being fetched.
  const names = homework.details.listsNames && (await namesToTap(homework));
  if (!names || namesChecksum(homework, names) === namesOf) return;
  const updated = await putOnServer(homework, names, secret);
  if (typeof updated === "string") return;
  await change(async ({ get, put }) => {
    const kept = await get("assignments", homework.id);
    if (kept) put("assignments", { ...kept, details: updated.details });
  });
}

const unsettled = () =>
  assignments
    .peek()
    .filter(isHomework)
    .filter(({ details: { server } }) => server && !settled.peek().includes(server.code));

export const collect = repeating(async () => {
  // A class game has better uses for the network.
  if (route.peek().code || isStatic) return;
  await opened;
  // A book that can't be read just now may still be owed results.
  if (!problem.peek()) isHomeworkAwaited.value = unsettled().length + withdrawn.peek().length > 0;
  await deleteWithdrawn();
  for (const homework of unsettled()) {
    const trouble = troubles.peek()[homework.id];
    if (!trouble || mayPass(trouble)) await collectOne(homework);
  }
});

// Homework may arrive by an import, or from another tab.
const ids = computed(() => assignments.value.map(({ id }) => id).join());
ids.subscribe((any) => any && collect());

// A child's new level should reach the server before that child opens the homework.
const easier = computed(() =>
  classes.value.flatMap(({ pupils }) => pupils.filter((p) => p.easier).map(({ id }) => id)).join(),
);
easier.subscribe(() => ids.peek() && collect());
