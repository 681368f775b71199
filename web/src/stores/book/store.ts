/**
 * The open book. Classes, lessons and assignments are small, and are signals that follow every tab.
 * Results are read a class at a time. No change throws: one that fails is shown, and resolves to undefined.
 */
import { batch, computed, signal } from "@preact/signals";
import { remembered } from "../../base/storage";
import { hostSecret } from "../../client/hosting";
import { toast } from "../../ui/toasts";
import { dayOf } from "../progress/learner";
import { askToPersist } from "../progress/safety";
import { copyStateIn, type Tables, transact } from "./database";
import type { Assignment, SavedLesson, SchoolClass } from "./records";
import { t } from "./strings";

export const classes = signal<SchoolClass[]>([]);
/** The latest first. */
export const lessons = signal<SavedLesson[]>([]);
export const assignments = signal<Assignment[]>([]);
/** Rises with each change in any tab. It is 0 until the book has opened, or failed to. */
export const revision = signal(0);
export const problem = signal<"full" | "blocked" | "newer" | null>(null);
/** When the oldest change that is in no exported file was made, or 0. */
export const unexportedSince = remembered("bookUnexportedSince", 0);

export const wasLastCopyKept = signal<boolean>();
/** Whether the host's own server holds a copy. Undefined until a host's page has found out. */
export const isCopied = computed(
  () => wasLastCopyKept.value ?? (hostSecret.value ? undefined : false),
);

const PROBLEMS = { QuotaExceededError: "full", VersionError: "newer" } as const;

const otherTabs = new BroadcastChannel("thaibingo-book");
otherTabs.onmessage = refresh;

function noteProblem(error: unknown): undefined {
  problem.value = PROBLEMS[(error as Error)?.name as keyof typeof PROBLEMS] ?? "blocked";
}

export const read = <T>(work: (tables: Tables) => Promise<T>) =>
  transact("readonly", work).catch(noteProblem);

async function refresh(): Promise<void> {
  const found = await read(({ all }) =>
    Promise.all([all("classes"), all("lessons"), all("assignments")]),
  );
  batch(() => {
    revision.value++;
    if (!found) return;
    classes.value = found[0].sort((a, b) => a.name.localeCompare(b.name, [], { numeric: true }));
    lessons.value = found[1].sort((a, b) => b.changed - a.changed);
    assignments.value = found[2].sort((a, b) => b.at - a.at);
  });
}

export const opened = refresh();

/** The signals are up to date by the time that it resolves. */
export async function change<T>(
  work: (tables: Tables) => Promise<T>,
  { isQuiet = false } = {},
): Promise<T | undefined> {
  let hasWritten = false;
  const noting =
    <A extends unknown[]>(write: (...given: A) => void) =>
    (...given: A) => {
      hasWritten = true;
      write(...given);
    };
  try {
    const outcome = await transact("readwrite", async (tables) => {
      const done = await work({
        ...tables,
        put: noting(tables.put),
        remove: noting(tables.remove),
      });
      const state = hasWritten && (await copyStateIn(tables));
      if (state) tables.put("state", { ...state, changes: state.changes + 1 });
      return done;
    });
    if (hasWritten) await announce();
    return outcome;
  } catch (error) {
    noteProblem(error);
    if (!isQuiet) toast(t(`book.problem.${problem.peek() ?? "blocked"}`));
    return undefined;
  }
}

function announce(): Promise<void> {
  problem.value = null;
  unexportedSince.value ||= Date.now();
  askToPersist(dayOf(Date.now()));
  otherTabs.postMessage(null);
  return refresh();
}
