/** With a compiler that it can't use, dependency-cruiser sees no imports and passes everything. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const WEB = join(import.meta.dirname, "..");
const CRUISER = join(WEB, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs");

const SOURCES = {
  "app/top.tsx": 'import "../base/leaf"; export type Top = 1; export const top = <p>{1}</p>;',
  "base/leaf.ts": "export const leaf = 1;",
  "room/value.ts": 'import { top } from "../app/top"; export default top;',
  "ui/type.ts": 'import type { Top } from "../app/top"; export type Own = Top;',
  "sound/lazy.tsx": 'export const a = <a onClick={() => import("../app/top")} />;',
  "content/again.ts": 'export { top } from "../app/top";',
  "stores/one.ts": 'import type { Two } from "./two"; export type One = Two;',
  "stores/two.ts": 'export type Two = 2; export const load = () => import("./one");',
  "variants/thai/skin.ts": 'import "../loto/skin";',
  "variants/loto/skin.ts": 'import "./card";',
  "variants/loto/card.ts": 'import "../../stray"; import "./missing";',
  "stray.ts": "export {};",
  "client/connection.ts": 'import "./link";',
  "client/link.ts": 'import "../base/router";',
  "base/router.ts": "export {};",
};

test("each kind of forbidden import is caught", () => {
  const cwd = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, source] of Object.entries(SOURCES)) {
    mkdirSync(dirname(join(cwd, "src", name)), { recursive: true });
    writeFileSync(join(cwd, "src", name), source);
  }
  const flags = ["--config", join(WEB, ".dependency-cruiser.js"), "--output-type", "json"];
  const { stdout } = spawnSync(process.execPath, [CRUISER, ...flags, "src"], { cwd });
  const { violations } = JSON.parse(stdout).summary;
  expect(violations.map(({ rule, from }) => `${rule.name} ${from}`).sort()).toEqual([
    "connection-knows-no-page src/client/connection.ts",
    "content-imports-downward src/content/again.ts",
    "every-file-is-in-a-layer src/variants/loto/card.ts",
    "imports-resolve src/variants/loto/card.ts",
    "no-cycles src/stores/one.ts",
    "room-imports-downward src/room/value.ts",
    "sound-imports-downward src/sound/lazy.tsx",
    "ui-imports-downward src/ui/type.ts",
    "variants-stay-apart src/variants/thai/skin.ts",
  ]);
});
