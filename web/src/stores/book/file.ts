/** The one file that backs the book up, or moves it. */
import { downloadJson, type FileProblem, readJson } from "../../base/files";
import { withStrings } from "../../base/i18n";
import { remembered } from "../../base/storage";
import { TABLES, type Tables } from "./database";
import { isoDay } from "./dates";
import { merge } from "./merge";
import { BOOK_FORMAT, type Book } from "./records";
import { change, classes, lessons, read, unexportedSince } from "./store";
import { isBook } from "./validate";

const LARGEST_BYTES = 200_000_000;
/** Safari deletes a site's storage after seven days without a visit, and a class is often weekly. */
const REMIND_AFTER_MS = 6 * 24 * 3_600_000;
/** A book that is in no file at all is asked for by the end of its first lesson. */
const FIRST_REMINDER_MS = 30 * 60_000;

export const lastExport = remembered("bookExported", 0);

export function isExportDue(): boolean {
  const isEmpty = !classes.value.length && !lessons.value.length;
  const patience = lastExport.value ? REMIND_AFTER_MS : FIRST_REMINDER_MS;
  return !isEmpty && unexportedSince.value > 0 && Date.now() - unexportedSince.value > patience;
}

const wholeBook = async ({ all }: Tables): Promise<Book> => ({
  classes: await all("classes"),
  results: await all("results"),
  glossaries: await all("glossaries"),
  assignments: await all("assignments"),
  lessons: await all("lessons"),
});

/** The lessons take her voice with them. */
const voices = () => withStrings(import("../recordings/backup"));

export async function exportBook(): Promise<void> {
  const book = await read(wholeBook);
  if (!book) return;
  const recordings = await (await voices()).packRecordings();
  downloadJson(`thai-bingo-class-book-${isoDay(Date.now())}.json`, {
    ...BOOK_FORMAT,
    ...book,
    recordings,
  });
  lastExport.value = Date.now();
  unexportedSince.value = 0;
}

/** How many of each the book gained. */
export type Gains = Record<"classes" | "results" | "lessons", number>;

export async function importBook(
  file: File,
): Promise<Gains | FileProblem | "book.damaged" | undefined> {
  const given = await readJson(file, BOOK_FORMAT, LARGEST_BYTES);
  if (typeof given === "string") return given;
  const { readRecordings, addRecordings } = await voices();
  const recordings = await readRecordings((given as { recordings?: unknown }).recordings);
  if (!recordings || !isBook(given)) return "book.damaged";
  await addRecordings(recordings);
  let wasEmpty = false;
  const gains = await change(async (tables) => {
    const here = await wholeBook(tables);
    wasEmpty = TABLES.every((table) => !here[table].length);
    const merged = merge(here, given);
    for (const table of TABLES) {
      const unchanged = new Set<object>(here[table]);
      for (const entry of merged[table]) if (!unchanged.has(entry)) tables.put(table, entry);
    }
    const played = ({ results }: Book) => results.filter(({ rows }) => rows.length).length;
    return {
      classes: merged.classes.length - here.classes.length,
      results: played(merged) - played(here),
      lessons: merged.lessons.length - here.lessons.length,
    };
  });
  // All of it is in the file that it came from.
  if (gains && wasEmpty) unexportedSince.value = 0;
  return gains;
}
