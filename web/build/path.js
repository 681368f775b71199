import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { dictionaryFiles, hashOf, ruleSources } from "./engine.js";

const DATA = join(import.meta.dirname, "../src/learn/path/data");
const TOPICS = join(import.meta.dirname, "../../thaibingo/shared/data/topics.tsv");
const CACHE = join(import.meta.dirname, "../node_modules/.cache/path");
const MODULE = "virtual:path-words";

function rowsOf(file) {
  const lines = readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);
  const [header, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at] ?? ""])));
}

/**
 * Reads the path's words with the Python reader as the page is built, so that a lesson starts
 * without a server or the engine's download. The home page gets the lessons' ids by a constant.
 */
export function path() {
  const lessons = rowsOf(join(DATA, "lessons.tsv"));
  return {
    name: "path",
    config: () => ({ define: { __LESSONS__: JSON.stringify(lessons.map(({ id }) => id)) } }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const examples = rowsOf(join(DATA, "rules.tsv")).map((rule) => rule.examples);
      const words = [...lessons.map((lesson) => lesson.words), ...examples].join(" ").split(" ");
      const entries = withMeanings(await read([...new Set(words)]));
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(entries))})`;
    },
  };
}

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

/** Starting Python takes seconds, so its answer is kept until the words or the rules change. */
async function read(words) {
  const sources = [...ruleSources(), ...dictionaryFiles()];
  const payload = JSON.stringify({ words: words.map((word) => ({ word })) });
  const kept = join(CACHE, `${hashOf(payload, ...sources.flat())}.json`);
  if (!existsSync(kept)) {
    const python = await (await import("pyodide")).loadPyodide();
    for (const [name, source] of sources) {
      python.FS.mkdirTree(dirname(`/home/pyodide/${name}`));
      python.FS.writeFile(`/home/pyodide/${name}`, source);
    }
    const lookUp = python.runPython("from thaibingo.room.on_device import look_up; look_up");
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, lookUp("read", payload));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return JSON.parse(readFileSync(kept, "utf8")).words;
}
