/** The book's IndexedDB. Each change reads and writes in one transaction, so tabs can't undo each other. */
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

const done = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let opening: Promise<IDBDatabase> | undefined;

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, BOOK_FORMAT.version);
  request.onupgradeneeded = () => {
    for (const name of TABLES) {
      const table = request.result.createObjectStore(name, { keyPath: "id" });
      if (name === "results" || name === "assignments") table.createIndex("classId", "classId");
    }
  };
  const database = await done(request);
  // A newer page in another tab may want to upgrade it.
  database.onversionchange = database.onclose = () => {
    database.close();
    opening = undefined;
  };
  return database;
}

/** Resolves once all of `work` is stored. If it rejects, none of it is. `work` may await only `tables`. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (tables: Tables) => Promise<T>,
): Promise<T> {
  opening ??= open();
  const transaction = await opening
    .then((database) => database.transaction(TABLES, mode))
    .catch((error) => {
      opening = undefined;
      throw error;
    });
  const ending = new Promise<DOMException | null>((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
  });
  const store = (table: Table) => transaction.objectStore(table);
  const outcome = await work({
    get: (table, id) => done(store(table).get(id)),
    all: (table) => done(store(table).getAll()),
    ofClass: (table, classId) => done(store(table).index("classId").getAll(classId)),
    put: (table, entry) => store(table).put(entry),
    remove: (table, id) => store(table).delete(id),
  }).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const failure = await ending;
  if (failure) throw failure;
  return outcome;
}
