import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dictionaryNotice } from "./engine.js";
import { PICTURES_NOTICE } from "./pictures.js";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

// Its package has no licence file.
const PYODIDE = `pyodide (MPL-2.0), in the folder pyodide/

Pyodide is distributed unchanged under the Mozilla Public License 2.0,
https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.
It contains CPython, copyright (c) 2001 Python Software Foundation, under the PSF
License, and the libraries that CPython includes: https://docs.python.org/3/license.html.
It is built with Emscripten, under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE.`;

/** Writes the licence of every package that has code or a file in the bundle. */
export function notices() {
  return {
    name: "notices",
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap(
        (output) => output.moduleIds ?? output.originalFileNames ?? [],
      );
      const folders = sources.map((source) => source.match(PACKAGE_FOLDER)?.[0]).filter(Boolean);
      const texts = new Set([
        ...folders.map(noticeOf),
        PYODIDE,
        PICTURES_NOTICE,
        dictionaryNotice(),
      ]);
      this.emitFile({
        type: "asset",
        fileName: "third-party-notices.txt",
        source: [...texts].sort().join(`\n\n${"=".repeat(80)}\n\n`),
      });
    },
  };
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file to ship`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), "utf8").trim()}`;
}
