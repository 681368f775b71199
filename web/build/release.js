import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { filesUnder, hashOf } from "./engine.js";
import { asLotoDoor } from "./loto-door.js";

const COMPRESSIBLE = /\.(html|js|css|json|wasm|txt|svg)$/;
const TOO_LARGE_FOR_BROTLI = 1_000_000;
const CACHE = join(import.meta.dirname, "../node_modules/.cache/compressed");

const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/**
 * Names the release by its files' content, and lists them in release.json for offline use. Then
 * compresses them, so that the server never has to.
 */
export function release() {
  return {
    name: "release",
    enforce: "post",
    async writeBundle({ dir: given }) {
      const dir = resolve(given);
      const read = (name) => readFileSync(join(dir, name));
      const names = filesUnder(dir);
      const id = hashOf(...names.flatMap((name) => [name, read(name)]));
      const others = names.filter((name) => name !== "index.html");
      const files = Object.fromEntries(others.map((name) => [name, read(name).length]));
      writeFileSync(join(dir, "release.json"), JSON.stringify({ id, files }));

      const used = new Set();
      const sizes = await Promise.all(others.map((name) => compress(join(dir, name), used)));
      const sent = sizes.reduce((sum, size) => sum + size);
      const whole = Object.values(files).reduce((sum, size) => sum + size);
      const meta = `<meta name="release" content="${id} ${megabytes(sent)} ${megabytes(whole)}">`;
      const page = String(read("index.html")).replace("<title>", `${meta}<title>`);
      const pages = { "index.html": page, "loto/index.html": asLotoDoor(page) };
      for (const [name, text] of Object.entries(pages)) {
        writeFileSync(join(dir, name), text);
        await compress(join(dir, name), used);
      }
      for (const name of filesUnder(CACHE)) {
        if (!used.has(name)) rmSync(join(CACHE, name));
      }
    },
  };
}

/** Writes the file's .gz and .br, and returns its gzipped size. */
async function compress(path, used) {
  const bytes = readFileSync(path);
  if (!COMPRESSIBLE.test(path)) return bytes.length;
  const isSmall = bytes.length < TOO_LARGE_FOR_BROTLI;

  // Compressing is most of a build, so what a file gave in the last one is used again.
  async function write(extension, pack, options = {}) {
    const name = `${hashOf(bytes, JSON.stringify(options))}.${extension}`;
    const kept = join(CACHE, name);
    used.add(name);
    if (!existsSync(kept)) {
      const packed = await promisify(pack)(bytes, options);
      mkdirSync(CACHE, { recursive: true });
      writeFileSync(`${kept}.part`, packed);
      renameSync(`${kept}.part`, kept);
    }
    const packed = readFileSync(kept);
    writeFileSync(`${path}.${extension}`, packed);
    return packed.length;
  }

  if (isSmall) await write("br", brotliCompress);
  return write("gz", gzip, { level: isSmall ? 9 : 6 });
}
