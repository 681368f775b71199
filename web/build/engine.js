import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = join(import.meta.dirname, "../../thaibingo");
const PYODIDE = join(import.meta.dirname, "../node_modules/pyodide");
const RUNS_IN_THE_BROWSER = /^(__init__\.py|(shared|engine|room|words)\/.*\.(py|tsv))$/;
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
    .filter((name) => RUNS_IN_THE_BROWSER.test(name))
    .map((name) => [`thaibingo/${name}`, readFileSync(join(PACKAGE, name), "utf8")]);

/** Ships the Python rules and Pyodide, for offline play. The page finds them by two constants. */
export function engine() {
  const rules = JSON.stringify(Object.fromEntries(ruleSources()));
  const rulesPath = `assets/rules-${hashOf(rules)}.json`;
  const pyodidePath = `pyodide/${hashOf(readFileSync(join(PYODIDE, "package.json")))}/`;
  return {
    name: "engine",
    config: () => ({
      define: {
        __RULES__: JSON.stringify(rulesPath),
        __PYODIDE__: JSON.stringify(pyodidePath),
        __VERSION__: JSON.stringify(VERSION),
      },
    }),
    generateBundle() {
      this.emitFile({ type: "asset", fileName: rulesPath, source: rules });
      for (const [name, original] of Object.entries(PYODIDE_FILES)) {
        const source = readFileSync(join(PYODIDE, original));
        this.emitFile({ type: "asset", fileName: pyodidePath + name, source });
      }
    },
  };
}
