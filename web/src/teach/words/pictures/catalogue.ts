/** Our pictures, and what each is called in Thai, English and Vietnamese. */

import topics from "../../../../../thaibingo/shared/data/topics.tsv?raw";
import { LETTERS } from "../../../content/letters";
import pathWords from "../../../learn/path/data/words.tsv?raw";
import { bareKeyOf, keyOf, THAI } from "./keys";

export type Entry = { image: string; th: string; en: string; vi: string };

function entriesOf(table: string): Entry[] {
  const [header = [], ...rows] = table.split(/\r?\n/).map((line) => line.split("\t"));
  return rows.map((row) => {
    const cell = (name: string) => row[header.indexOf(name)] ?? "";
    return { image: cell("image"), th: cell("word"), en: cell("en"), vi: cell("vi") };
  });
}

const ENTRIES = [
  ...entriesOf(topics),
  ...LETTERS.map(({ image = "", meaning = "", meanings }) => ({
    image,
    th: meanings?.th ?? "",
    en: meaning,
    vi: meanings?.vi ?? "",
  })),
  ...entriesOf(pathWords),
].filter(({ image }) => image);

/** From the best fit to the loosest. Thai has no spaces, so it may match anywhere. */
const FITS: ((name: string, sought: string) => boolean)[] = [
  (name, sought) => keyOf(name) === keyOf(sought),
  (name, sought) => ` ${keyOf(name)} `.includes(` ${keyOf(sought)} `),
  (name, sought) => ` ${bareKeyOf(name)} `.includes(` ${bareKeyOf(sought)} `),
  (name, sought) =>
    ` ${bareKeyOf(name)}`.includes((THAI.test(sought) ? "" : " ") + bareKeyOf(sought)),
];

/** Each picture once, the best first. With nothing to seek, all of them. */
export function search(...wanted: string[]): Entry[] {
  const sought = wanted.filter(keyOf);
  const found = sought.length
    ? FITS.flatMap((fits) =>
        ENTRIES.filter(({ th, en, vi, image }) =>
          [th, en, vi, image].some((name) => sought.some((each) => fits(name, each))),
        ),
      )
    : ENTRIES;
  const seen = new Set<string>();
  return found.filter(({ image }) => !seen.has(image) && seen.add(image));
}
