import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { imageIds, picture } from "../build/pictures.js";

const WEB = join(import.meta.dirname, "..");
const built = new Map([...imageIds()].map((id) => [id, picture(id)]));

function rowsOf(name) {
  const table = readFileSync(join(WEB, "../thaibingo/shared/data", name), "utf8");
  const [header, ...rows] = table
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((column, at) => [column, row[at]])));
}

test("every consonant and topic word has a picture that no other in its set has", () => {
  const consonants = rowsOf("thai-letters.tsv").filter((row) => row.kind === "consonant");
  const rows = [...consonants, ...rowsOf("topics.tsv")];
  expect(consonants).toHaveLength(44);
  expect(rows.filter((row) => !built.has(row.image))).toEqual([]);
  expect(new Set(rows.map((row) => row.topic + built.get(row.image))).size).toBe(rows.length);
});

test("a picture needs no font and no other file", () => {
  for (const [id, svg] of built) {
    expect(svg, id).not.toMatch(/<(text|image|script|style)\b|href="[^#]/);
    for (const [, part] of svg.matchAll(/(?:href="|url\()#([\w-]+)/g)) {
      expect(svg, id).toContain(`id="${part}"`);
    }
  }
});

test("every drawing is used", () => {
  const all = [...built.values()].join("");
  const unused = readdirSync(join(WEB, "pictures"))
    .filter((name) => name.endsWith(".svg"))
    .map((name) => name.slice(0, -4))
    .filter((id) => !built.has(id) && !all.includes(`id="${id}"`));
  expect(unused).toEqual([]);
});

test("a picture that doesn't exist stops the build", () => {
  expect(() => picture("no-such-thing")).toThrow('No picture "no-such-thing"');
});
