/** A lint that finds nothing looks just like one that passes. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const CHECK = join(import.meta.dirname, "../compat/check.js");

const SOURCES = {
  "new.ts": `[2, 1].toSorted(); AbortSignal.timeout(1); new CompressionStream("gzip");
    document.createElement("form").requestSubmit(); Response.json(1); /(?<=a)b/;`,
  "fine.ts": `[1].at(0); ({ with: 1 }).with; new Response().json(); document.body.showPopover?.();`,
  "new.css": `a:has(b) { width: calc(2 * 5cqw); color: color-mix(in srgb, red, blue) }
    @container (width > 1px) { a { overflow: clip } }`,
  "fine.css": `a:is(b) { height: 1dvh } @supports selector(:has(a)) { a:has(b) { top: 0 } }`,
};

test("what the oldest browsers lack is caught, unless it is optional", () => {
  const cwd = mkdtempSync(join(tmpdir(), "compat-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, source] of Object.entries(SOURCES)) writeFileSync(join(cwd, name), source);
  const { stdout, status } = spawnSync(process.execPath, [CHECK, "."], { cwd, encoding: "utf8" });
  expect(stdout.match(/^.*(?= is missing)/gm)).toEqual([
    "new.ts:1 Array.toSorted",
    "new.ts:1 AbortSignal.timeout",
    "new.ts:1 CompressionStream",
    "new.ts:2 HTMLFormElement.requestSubmit",
    "new.ts:2 Response.json",
    "new.ts:2 lookbehind",
    "new.css:1 :has",
    "new.css:1 cqw",
    "new.css:1 color-mix()",
    "new.css:2 @container",
    "new.css:2 overflow: clip",
  ]);
  expect(status).toBe(1);
});
