import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const PACKAGE = join(import.meta.dirname, "../../thaibingo");
const PYODIDE = join(import.meta.dirname, "../node_modules/pyodide");
const RUNS_IN_THE_BROWSER = /^(__init__\.py|(shared|engine|room|words)\/.*\.(py|tsv))$/;
// Only reading needs these, so a game of letters doesn't wait for them.
const DICTIONARY = ["dictionary.bin", "meanings.tsv", "known-words.tsv", "abbreviations.tsv"].map(
  (name) => `shared/data/${name}`,
);
// Some static hosts don't know that .mjs is a script.
const PYODIDE_FILES = {
  "pyodide.js": "pyodide.mjs",
  "pyodide.asm.js": "pyodide.asm.mjs",
  "pyodide.asm.wasm": "pyodide.asm.wasm",
  "python_stdlib.zip": "python_stdlib.zip",
  "pyodide-lock.json": "pyodide-lock.json",
};

const VERSION = readFileSync(join(PACKAGE, "__init__.py"), "utf8").match(/"(\d.*)"/)[1];

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll("\\", "/"),
    )
    .sort();

export const hashOf = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** Each file of the Python rules, as its path and its text. */
export const ruleSources = () =>
  filesUnder(PACKAGE)
    .filter((name) => RUNS_IN_THE_BROWSER.test(name) && !DICTIONARY.includes(name))
    .map((name) => [`thaibingo/${name}`, readFileSync(join(PACKAGE, name), "utf8")]);

/** Each file of the reader's dictionary, as its path and its bytes. */
export const dictionaryFiles = () => DICTIONARY.map((name) => [`thaibingo/${name}`, built(name)]);

export const dictionaryNotice = () => String(built("shared/data/dictionary-licence.txt")).trim();

function built(name) {
  if (existsSync(join(PACKAGE, name))) return readFileSync(join(PACKAGE, name));
  throw new Error(`${name} is not built. Run: python -m tools.tasks dictionary`);
}

/** Ships the rules, the dictionary and Pyodide, for offline play. The page finds them by constants. */
export function engine() {
  const rules = JSON.stringify(Object.fromEntries(ruleSources()));
  const rulesPath = `assets/rules-${hashOf(rules)}.json`;
  const pyodidePath = `pyodide/${hashOf(readFileSync(join(PYODIDE, "package.json")))}/`;
  const dictionary = dictionaryFiles().map(([path, source]) => {
    // The server compresses, and every static host serves, a file that is named as text.
    const name = basename(path)
      .replace(".tsv", ".txt")
      .replace(".", `-${hashOf(source)}.`);
    return { path, source, fileName: `assets/${name}` };
  });
  return {
    name: "engine",
    config: () => ({
      define: {
        __RULES__: JSON.stringify(rulesPath),
        __DICTIONARY__: JSON.stringify(dictionary.map(({ path, fileName }) => [path, fileName])),
        __PYODIDE__: JSON.stringify(pyodidePath),
        __VERSION__: JSON.stringify(VERSION),
      },
    }),
    generateBundle() {
      this.emitFile({ type: "asset", fileName: rulesPath, source: rules });
      for (const { fileName, source } of dictionary)
        this.emitFile({ type: "asset", fileName, source });
      for (const [name, original] of Object.entries(PYODIDE_FILES)) {
        const source = readFileSync(join(PYODIDE, original));
        this.emitFile({ type: "asset", fileName: pyodidePath + name, source });
      }
    },
  };
}
