/**
 * Starts Pyodide with the rules imported. That takes seconds, nearly all of them spent compiling
 * Python. So a device that keeps the game also keeps the memory that results, and starts from it.
 */
import type { PyodideInterface } from "pyodide";

export type Places = {
  pyodide: string;
  rules: string;
  dictionary: (readonly [path: string, url: string])[];
  /** Where this release is kept, if it is. */
  cacheName?: string;
};

// A first game fills the rules' caches, so it is played before the memory is saved.
const IMPORT_AND_REHEARSE = `
from thaibingo.room.on_device import DeviceRoom, look_up
room = DeviceRoom("WARMUP")
room.step(0, "room:create", '{"name": "A", "settings": {"sameScreen": true}}', "token")
room.step(0, "game:start")
del room`;

export async function startPython(places: Places): Promise<PyodideInterface> {
  const { cacheName, rules } = places;
  const key = `${rules}?memory`;
  // Plain HTTP has no caches.
  const cache =
    cacheName && isSecureContext && (await caches.has(cacheName))
      ? await caches.open(cacheName)
      : null;
  const saved = await cache?.match(key);
  if (saved) {
    try {
      return await load(places, { _loadSnapshot: saved.arrayBuffer() });
    } catch {
      await cache?.delete(key);
    }
  }
  const python = await load(places, { _makeSnapshot: Boolean(cache) });
  python.runPython(IMPORT_AND_REHEARSE);
  // A device with no room for it starts slowly, but starts.
  await cache?.put(key, new Response(python.makeMemorySnapshot() as BufferSource)).catch(() => {});
  return python;
}

export async function addDictionary(python: PyodideInterface, { dictionary }: Places) {
  const add = async ([path, url]: Places["dictionary"][number]) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    python.FS.writeFile(`/home/pyodide/${path}`, new Uint8Array(await response.arrayBuffer()));
  };
  await Promise.all(dictionary.map(add));
}

async function load({ pyodide: indexURL, rules }: Places, options: object) {
  const [loader, core, sources] = await Promise.all([
    import(/* @vite-ignore */ `${indexURL}pyodide.js`),
    import(/* @vite-ignore */ `${indexURL}pyodide.asm.js`),
    fetch(rules).then((response) => response.json() as Promise<Record<string, string>>),
  ]);
  const python: PyodideInterface = await Promise.race([
    compileFailure(),
    loader.loadPyodide({ indexURL, createPyodideModule: core.default, ...options }),
  ]);
  // Files are not part of the memory, and some modules are imported later.
  for (const [path, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/home/pyodide/${path.replace(/\/[^/]*$/, "")}`);
    python.FS.writeFile(`/home/pyodide/${path}`, source);
  }
  return python;
}

/** When a browser can't compile its WebAssembly, Pyodide logs that and then waits for ever. */
function compileFailure(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const attempt = instantiateStreaming(source, imports);
      attempt.catch(reject);
      return attempt;
    };
  });
}
