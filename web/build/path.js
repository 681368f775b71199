import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { dictionaryFiles, hashOf, ruleSources } from "./engine.js";

const ROOT = join(import.meta.dirname, "../..");
const TABLES = "web/src/learn/path/data";
const DATA = join(ROOT, TABLES);
const TOPICS = join(ROOT, "thaibingo/shared/data/topics.tsv");
const CACHE = join(import.meta.dirname, "../node_modules/.cache/path");
const TOOLS = ["path_drills.py", "path_needs.py", "path_tables.py"];
const MODULES = {
  "virtual:path-words": ({ words }) => words,
  "virtual:path-drills": ({ drills }) => drills,
  "virtual:path-first-lesson": forFirstLesson,
};
/** The key to the sounds, which every lesson offers, says this rule's examples. */
const FIVE_TONES = "moreMarks";

function rowsOf(file) {
  const lines = readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);
  const [header, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at] ?? ""])));
}

/**
 * Runs tools/path_drills.py as the page is built, so that a lesson starts without a server or the
 * engine's download. The home page gets the lessons' ids by a constant.
 */
export function path() {
  const lessons = rowsOf(join(DATA, "lessons.tsv"));
  let made;
  return {
    name: "path",
    config: () => ({ define: { __LESSONS__: JSON.stringify(lessons.map(({ id }) => id)) } }),
    resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith("\0virtual:path-")) return null;
      made ??= make();
      const { words, drills } = await made;
      const part = MODULES[id.slice(1)]({
        words: withMeanings(words),
        drills: { ...drills, words: withMeanings(drills.words) },
      });
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(part))})`;
    },
  };
}

function forFirstLesson({ words, drills }) {
  const [lesson] = rowsOf(join(DATA, "lessons.tsv"));
  const teaches = lesson.teaches.replaceAll("=", "").split(" ");
  const only = (table, keys) =>
    Object.fromEntries(Object.entries(table).filter(([key]) => keys.includes(key)));
  const [fresh, tricky] = [only(drills.fresh, teaches), only(drills.tricky, teaches)];
  const examples = rowsOf(join(DATA, "rules.tsv"))
    .filter(({ id }) => id === FIVE_TONES || teaches.includes(id))
    .flatMap((rule) => rule.examples.replace(/[[\]]/g, "").split(/[ =]/));
  const shown = [
    ...lesson.words.split(" "),
    ...examples,
    ...Object.values(fresh).flat(),
    ...Object.values(tricky).flatMap(Object.keys),
  ];
  const isShown = ({ word }) => shown.includes(word);
  return {
    words: words.filter(isShown),
    drills: {
      words: drills.words.filter(isShown),
      wrong: only(drills.wrong, shown),
      fresh,
      tricky,
      pairs: [],
      splittable: [],
    },
  };
}

/** The path's own table has the last word, and then the topics, whose meanings are shortest. */
function withMeanings(words) {
  const rows = [...rowsOf(TOPICS), ...rowsOf(join(DATA, "words.tsv"))];
  const meant = new Map(rows.map((row) => [row.word, row]));
  return words.map(({ word, cue, reading }) => {
    if (!reading) throw new Error(`The reader is unsure of ${word}, which the path teaches`);
    const { en, vi, image } = meant.get(word) ?? {};
    const meaning = en && { meaning: en, meanings: { vi }, image: image || undefined };
    return { word, cue: { ...cue, ...meaning }, reading };
  });
}

/** Starting Python takes seconds, so its answer is kept until the tables or the rules change. */
async function make() {
  const own = [
    ...TOOLS.map((name) => `tools/${name}`),
    ...readdirSync(DATA).map((name) => `${TABLES}/${name}`),
  ].map((name) => [name, readFileSync(join(ROOT, name), "utf8")]);
  const sources = [...ruleSources(), ...dictionaryFiles(), ...own];
  const kept = join(CACHE, `${hashOf(...sources.flat())}.json`);
  if (!existsSync(kept)) {
    const python = await (await import("pyodide")).loadPyodide();
    for (const [name, source] of sources) {
      python.FS.mkdirTree(dirname(`/home/pyodide/${name}`));
      python.FS.writeFile(`/home/pyodide/${name}`, source);
    }
    const built = python.runPython("from tools.path_drills import build; build()");
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, built);
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return JSON.parse(readFileSync(kept, "utf8"));
}
