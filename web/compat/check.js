/** `node compat/check.js FOLDER` fails on a script or style that the oldest browsers can't run. */
import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import ts from "typescript";
import { filesUnder } from "../build/engine.js";
import { usedInScripts } from "./scripts.js";
import { usedInStyles } from "./styles.js";
import { lacking } from "./support.js";

/** Missing somewhere, and allowed all the same. A property's entry covers its values. */
const ALLOWED = [
  // The build compiles it away.
  /^light-dark/,
  // Polish, which a browser ignores without harm.
  /^(cursor|resize|scrollbar-|overscroll-behavior|text-wrap|print-color-adjust|(::)?-(webkit|moz)-)/,
  // Safari prints with its own paper size and margins.
  /^(@page|size$)/,
  // The data is about block layout. Grid and flex have always had these.
  /^(align-content|place-items|place-self): /,
  // Reached only where the browser has offered them.
  /^(Touch|WakeLock|Navigator\.share$|(Intl\.)?Segmenter)/,
];

const folder = resolve(process.argv[2]);
const files = filesUnder(folder).map((name) => join(folder, name));
const { options } = ts.getParsedCommandLineOfConfigFile(
  join(import.meta.dirname, "../tsconfig.json"),
  {},
  ts.sys,
);

const uses = [
  ...usedInScripts(
    files.filter((file) => /\.tsx?$/.test(file)),
    options,
  ),
  ...files
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) => usedInStyles(readFileSync(file, "utf8")).map((use) => ({ ...use, file }))),
];
for (const { file, line, name, feature } of uses) {
  const browsers = ALLOWED.some((allowed) => allowed.test(name)) ? [] : lacking(feature);
  if (!browsers.length) continue;
  console.log(`${relative(".", file)}:${line} ${name} is missing in ${browsers.join(", ")}`);
  process.exitCode = 1;
}
