import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { filesUnder, hashOf } from "./engine.js";

const COMPRESSIBLE = /\.(html|js|css|json|wasm|txt)$/;
const TOO_LARGE_FOR_BROTLI = 1_000_000;

const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/**
 * Names the release by its files' content, and lists them in release.json for offline use. Then
 * compresses them, so that the server never has to.
 */
export function release() {
  return {
    name: "release",
    enforce: "post",
    writeBundle({ dir: given }) {
      const dir = resolve(given);
      const read = (name) => readFileSync(join(dir, name));
      const names = filesUnder(dir);
      const id = hashOf(...names.flatMap((name) => [name, read(name)]));
      const others = names.filter((name) => name !== "index.html");
      const files = Object.fromEntries(others.map((name) => [name, read(name).length]));
      writeFileSync(join(dir, "release.json"), JSON.stringify({ id, files }));

      const sent = others.reduce((sum, name) => sum + compress(join(dir, name)), 0);
      const whole = Object.values(files).reduce((sum, size) => sum + size);
      const meta = `<meta name="release" content="${id} ${megabytes(sent)} ${megabytes(whole)}">`;
      writeFileSync(
        join(dir, "index.html"),
        String(read("index.html")).replace("<title>", `${meta}<title>`),
      );
      compress(join(dir, "index.html"));
    },
  };
}

/** Writes the file's .gz and .br, and returns its gzipped size. */
function compress(path) {
  const bytes = readFileSync(path);
  if (!COMPRESSIBLE.test(path)) return bytes.length;
  const gzipped = gzipSync(bytes, { level: bytes.length < TOO_LARGE_FOR_BROTLI ? 9 : 6 });
  writeFileSync(`${path}.gz`, gzipped);
  if (bytes.length < TOO_LARGE_FOR_BROTLI) writeFileSync(`${path}.br`, brotliCompressSync(bytes));
  return gzipped.length;
}
