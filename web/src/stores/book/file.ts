/** The one file that backs the book up, or moves it. */
import { downloadJson, type FileProblem, readJson } from "../../base/files";
import { withStrings } from "../../base/i18n";
import { remembered } from "../../base/storage";
import { isHomeworkAwaited } from "./awaited";
import { chooseClass, chosenClass } from "./classes";
import { TABLES, type Tables } from "./database";
import { isoDay } from "./dates";
import { deletedFrom, type Losses, undeleted } from "./deletions";
import { merge } from "./merge";
import { BOOK_FORMAT, type Book } from "./records";
import { change, classes, isCopied, lessons, read, unexportedSince } from "./store";
import { bookIn } from "./validate";

const LARGEST_BYTES = 200_000_000;
/** Safari deletes a site's storage after seven days without a visit, and a class is often weekly. */
const REMIND_AFTER_MS = 6 * 24 * 3_600_000;
/** A book that is in no file at all is asked for by the end of its first lesson. */
const FIRST_REMINDER_MS = 30 * 60_000;

export const lastExport = remembered("bookExported", 0);

export function isExportDue(): boolean {
  const isEmpty = !classes.value.length && !lessons.value.length;
  if (isEmpty || isCopied.value !== false) return false;
  const patience = lastExport.value ? REMIND_AFTER_MS : FIRST_REMINDER_MS;
  return unexportedSince.value > 0 && Date.now() - unexportedSince.value > patience;
}

export const isBlank = (book: Book) => TABLES.every((table) => !book[table].length);

export const wholeBook = async ({ all }: Tables): Promise<Book> => ({
  classes: await all("classes"),
  results: await all("results"),
  glossaries: await all("glossaries"),
  assignments: await all("assignments"),
  lessons: await all("lessons"),
  deleted: await all("deleted"),
});

/** The lessons take her voice and her pictures with them. */
export const voices = () => withStrings(import("../recordings/backup"));

export const pictureFiles = () => withStrings(import("../pictures/files"));

export async function fileOf(book: Book) {
  const recordings = await (await voices()).packRecordings();
  const { lessons, assignments, glossaries } = book;
  const pictures = await (await pictureFiles()).packPictures([lessons, assignments, glossaries]);
  return { ...BOOK_FORMAT, ...book, recordings, pictures };
}

export async function exportBook(): Promise<void> {
  const book = await read(wholeBook);
  if (!book) return;
  downloadJson(`thai-bingo-class-book-${isoDay(Date.now())}.json`, await fileOf(book));
  lastExport.value = Date.now();
  unexportedSince.value = 0;
}

export type Imported = {
  /** How many of each are new. */
  gains: Record<"classes" | "results" | "lessons", number>;
  wasBlank: boolean;
  /** What was here, and had been deleted in the other copy. */
  removed: Losses | null;
  /** What the other copy holds, and had been deleted here. It comes back only by `restore`. */
  withheld: Losses | null;
  restore(): Promise<Imported | undefined>;
};

export async function importBook(
  file: File,
): Promise<Imported | FileProblem | "book.damaged" | undefined> {
  const given = await readJson(file, BOOK_FORMAT, LARGEST_BYTES);
  if (typeof given === "string") return given;
  const { readRecordings, addRecordings } = await voices();
  const [book, recordings] = [bookIn(given), await readRecordings(given.recordings)];
  if (!book || !recordings) return "book.damaged";
  await addRecordings(recordings);
  await (await pictureFiles()).addPictures(given.pictures);
  const imported = await takeIn(book);
  // All of it is in the file that it came from.
  if (imported?.wasBlank) unexportedSince.value = 0;
  if (imported) chooseAmong(book);
  return imported;
}

export async function takeIn(given: Book, restores = false): Promise<Imported | undefined> {
  const imported = await change(async (tables) => {
    const here = await wholeBook(tables);
    const merged = merge(restores ? undeleted(here, given) : here, given);
    for (const table of TABLES) {
      const old = new Map<string, object>(here[table].map((entry) => [entry.id, entry]));
      for (const entry of merged[table]) {
        const was = old.get(entry.id);
        if (was !== entry && JSON.stringify(was) !== JSON.stringify(entry))
          tables.put(table, entry);
        old.delete(entry.id);
      }
      for (const id of old.keys()) tables.remove(table, id);
    }
    const gained = (entriesOf: (book: Book) => { id: string }[]) => {
      const had = new Set(entriesOf(here).map(({ id }) => id));
      return entriesOf(merged).filter(({ id }) => !had.has(id)).length;
    };
    return {
      gains: {
        classes: gained((book) => book.classes),
        results: gained((book) => book.results.filter(({ rows }) => rows.length)),
        lessons: gained((book) => book.lessons),
      },
      wasBlank: isBlank(here),
      removed: deletedFrom(merged, here),
      withheld: deletedFrom(merged, given),
      restore: () => takeIn(given, true).finally(() => chooseAmong(given)),
    };
  });
  if (imported && given.assignments.length) isHomeworkAwaited.value = true;
  return imported;
}

/** So that the next game is filed: unless a class is chosen, the one that was taught last. */
export function chooseAmong({ classes: given, results, assignments }: Book): void {
  const latestFirst = [...results, ...assignments].sort((a, b) => b.at - a.at);
  const ids = [...latestFirst.map(({ classId }) => classId), ...given.map(({ id }) => id)];
  const id = ids.find((each) => classes.peek().some((group) => group.id === each));
  if (id && !chosenClass.peek()) chooseClass(id);
}
