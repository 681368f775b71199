import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { numberPicture, swatchPicture } from "../pictures/generated.js";
import { ANIMALS } from "../src/content/animals.ts";
import { hashOf } from "./engine.js";

const DRAWINGS = join(import.meta.dirname, "../pictures");
const DATA = join(import.meta.dirname, "../../thaibingo/shared/data");
const TABLES = [
  "thai-letters.tsv",
  "topics.tsv",
  ...["words", "stories"].map((name) => `../../../web/src/learn/path/data/${name}.tsv`),
];
const EMOJI = join(import.meta.dirname, "../node_modules/@iconify-json/fluent-emoji-flat");

// Its package has no licence file.
export const PICTURES_NOTICE = `Fluent Emoji (MIT), in the folder assets/pictures-*/

Most pictures are, or include, Fluent Emoji Flat, from https://github.com/microsoft/fluentui-emoji
by way of the package @iconify-json/fluent-emoji-flat.

${readFileSync(join(import.meta.dirname, "../../LICENSE"), "utf8")
  .replace(/^Copyright .*/m, "Copyright (c) Microsoft Corporation.")
  .trim()}`;

/**
 * Makes ID.svg for each `image` that the letter and topic tables name, and for each animal.
 * Their folder's name holds a hash, so that browsers keep them for good. The page finds it by a
 * constant.
 */
export function pictures() {
  const files = [...imageIds()].map((id) => [`${id}.svg`, picture(id)]);
  const folder = `assets/pictures-${hashOf(...files.flat())}/`;
  return {
    name: "pictures",
    config: () => ({ define: { __PICTURES__: JSON.stringify(folder) } }),
    generateBundle() {
      for (const [name, source] of files) {
        this.emitFile({ type: "asset", fileName: folder + name, source });
      }
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const id = request.url.match(/^\/assets\/pictures-\w+\/([\w-]+)\.svg(\?|$)/)?.[1];
        if (!id || !imageIds().has(id)) return next();
        response.setHeader("Content-Type", "image/svg+xml").end(picture(id));
      });
    },
  };
}

export function imageIds() {
  const ids = TABLES.flatMap((name) => {
    const lines = readFileSync(join(DATA, name), "utf8").split(/\r?\n/);
    const [header, ...rows] = lines.map((line) => line.split("\t"));
    return rows.map((row) => row[header.indexOf("image")]);
  });
  return new Set([...ids.filter(Boolean), ...ANIMALS]);
}

/** A whole SVG file, with a margin. A drawing may place another picture with `<use href="#ID">`. */
export function picture(id) {
  const body = bodyOf(id);
  const parts = new Set(partsOf(body));
  let symbols = "";
  // A part's own parts join the set, and so are visited too.
  for (const part of parts) {
    const drawn = bodyOf(part);
    for (const inner of partsOf(drawn)) parts.add(inner);
    symbols += `<symbol id="${part}" viewBox="0 0 32 32">${drawn}</symbol>`;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 34 34">${symbols}${body}</svg>`;
}

// Some emoji define shapes of their own to use again.
const partsOf = (body) =>
  [...body.matchAll(/<use href="#([\w-]+)"/g)]
    .map((match) => match[1])
    .filter((id) => !body.includes(`id="${id}"`));

let emoji;

function bodyOf(id) {
  const [, kind, value] = id.match(/^(number|swatch)-(\w+)$/) ?? [];
  if (kind) return kind === "number" ? numberPicture(Number(value)) : swatchPicture(`#${value}`);
  const drawing = join(DRAWINGS, `${id}.svg`);
  if (existsSync(drawing)) {
    return readFileSync(drawing, "utf8").replace(/<\/?svg[^>]*>|<title>.*<\/title>|\r?\n */g, "");
  }
  emoji ??= JSON.parse(readFileSync(join(EMOJI, "icons.json"), "utf8")).icons;
  if (!emoji[id]) throw new Error(`No picture "${id}" in web/pictures or in Fluent Emoji Flat`);
  return emoji[id].body;
}
