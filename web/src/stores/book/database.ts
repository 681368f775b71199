/** The book's IndexedDB. Each change reads and writes in one transaction, so tabs can't undo each other. */
import { type IDBPDatabase, openDB } from "idb";
import { BOOK_FORMAT, type Book } from "./records";
import { upgradedResult } from "./upgrade";

const DATABASE = "thaibingo-book";
const FIRST_TABLES = ["classes", "results", "glossaries", "assignments", "lessons"] as const;
export const TABLES = [...FIRST_TABLES, "deleted"] as const;

/** Safari drops its connection to the database, as after a while in the background. */
const PASSING_ERRORS = /^(Unknown|Abort|InvalidState|TransactionInactive|Timeout)Error$/;
const RETRY_AFTER_MS = [50, 300, 1500];

/**
 * How many changes the book has had, and how many of them the host's copy with that `tag` holds.
 * It is kept here, so that a browser that clears the book clears this too.
 */
export type CopyState = { id: "copy"; changes: number; copied: number; tag: string };

type Stored = Book & { state: CopyState[] };
type Table = keyof Stored;
type Entry<T extends Table> = Stored[T][number];

export type Tables = {
  get<T extends Table>(table: T, id: string): Promise<Entry<T> | undefined>;
  all<T extends Table>(table: T): Promise<Entry<T>[]>;
  ofClass<T extends "results" | "assignments">(table: T, classId: string): Promise<Entry<T>[]>;
  put<T extends Table>(table: T, entry: Entry<T>): void;
  remove(table: Table, id: string): void;
};

let opening: Promise<IDBPDatabase> | undefined;

function close(): void {
  opening?.then((database) => database.close()).catch(() => {});
  opening = undefined;
}

const open = async () =>
  openDB(DATABASE, BOOK_FORMAT.version, {
    async upgrade(database, from, _to, transaction) {
      for (const name of [...(from ? [] : FIRST_TABLES), "deleted", "state"]) {
        const table = database.createObjectStore(name, { keyPath: "id" });
        if (name === "results" || name === "assignments") table.createIndex("classId", "classId");
      }
      const results = transaction.objectStore("results");
      for (const old of await results.getAll())
        if (upgradedResult(old) !== old) await results.put(upgradedResult(old));
    },
    // A newer page in another tab wants to upgrade it.
    blocking: close,
    terminated: close,
  });

export const copyStateIn = async ({ get }: Tables): Promise<CopyState> =>
  (await get("state", "copy")) ?? { id: "copy", changes: 0, copied: 0, tag: "" };

type Mode = "readonly" | "readwrite";
type Work<T> = (tables: Tables) => Promise<T>;

let writing: Promise<unknown> = Promise.resolve();

/**
 * Resolves once all of `work` is stored. If it rejects, none of it is. `work` may await only `tables`,
 * and may be run again. Writes keep their order, so that one that is retried undoes no later one.
 */
export function transact<T>(mode: Mode, work: Work<T>): Promise<T> {
  const outcome = writing.then(() => retried(mode, work));
  if (mode === "readwrite") writing = outcome.catch(() => {});
  return outcome;
}

async function retried<T>(mode: Mode, work: Work<T>): Promise<T> {
  for (const wait of RETRY_AFTER_MS)
    try {
      return await attempt(mode, work);
    } catch (error) {
      if (!PASSING_ERRORS.test((error as Error)?.name)) throw error;
      close();
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  return attempt(mode, work);
}

async function attempt<T>(mode: Mode, work: Work<T>): Promise<T> {
  opening ??= open();
  const transaction = await opening
    .then((database) => database.transaction([...TABLES, "state"], mode as "readwrite"))
    .catch((error) => {
      close();
      throw error;
    });
  const store = (table: Table) => transaction.objectStore(table);
  // A write that fails aborts the transaction, which says why.
  const ignore = () => {};
  const working = work({
    get: (table, id) => store(table).get(id),
    all: (table) => store(table).getAll(),
    ofClass: (table, classId) => store(table).index("classId").getAll(classId),
    put: (table, entry) => store(table).put(entry).catch(ignore),
    remove: (table, id) => store(table).delete(id).catch(ignore),
  });
  working.catch(() => transaction.abort()).catch(ignore);
  const [outcome] = await Promise.all([working, transaction.done]).catch((error) => {
    throw transaction.error ?? error;
  });
  return outcome;
}
