/** The book's IndexedDB. Each change reads and writes in one transaction, so tabs can't undo each other. */
import { type IDBPDatabase, openDB } from "idb";
import { BOOK_FORMAT, type Book } from "./records";

const DATABASE = "thaibingo-book";
export const TABLES = ["classes", "results", "glossaries", "assignments", "lessons"] as const;

type Table = keyof Book;
type Entry<T extends Table> = Book[T][number];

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
    upgrade(database) {
      for (const name of TABLES) {
        const table = database.createObjectStore(name, { keyPath: "id" });
        if (name === "results" || name === "assignments") table.createIndex("classId", "classId");
      }
    },
    // A newer page in another tab wants to upgrade it.
    blocking: close,
    terminated: close,
  });

/** Resolves once all of `work` is stored. If it rejects, none of it is. `work` may await only `tables`. */
export async function transact<T>(
  mode: "readonly" | "readwrite",
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  opening ??= open();
  const transaction = await opening
    .then((database) => database.transaction([...TABLES], mode as "readwrite"))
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
