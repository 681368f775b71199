import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** Writes the licence of every package that has code or a file in the bundle. */
export function notices() {
  return {
    name: "notices",
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap(
        (output) => output.moduleIds ?? output.originalFileNames ?? [],
      );
      const folders = sources.map((source) => source.match(PACKAGE_FOLDER)?.[0]).filter(Boolean);
      const texts = new Set(folders.map(noticeOf));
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

/** The server sends these in place of the originals, so it never compresses anything itself. */
export function precompress() {
  return {
    name: "precompress",
    writeBundle({ dir }, bundle) {
      for (const name of Object.keys(bundle).filter((name) => /\.(html|js|css)$/.test(name))) {
        const path = join(dir, name);
        writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      }
    },
  };
}
