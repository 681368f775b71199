import { CACHE_PREFIX, OWN_CACHE, release } from "../../base/edition";
import { siteUrl } from "../../base/router";
import { keeping, type Problem } from "./state";

const AT_ONCE = 6;
const NAMED_BY_HASH = /^(assets|pyodide)\/|\.mp3$/;

async function fetched(path: string): Promise<Response> {
  const response = await fetch(siteUrl(path), {
    cache: NAMED_BY_HASH.test(path) ? "default" : "reload",
  });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** Stores this release. What an earlier try or release has stored is not fetched again. */
export async function download(): Promise<"ready" | Problem> {
  try {
    await navigator.serviceWorker.register(siteUrl("service-worker.js"));
  } catch {
    return navigator.onLine ? "unsupported" : "interrupted";
  }
  try {
    const { id, files }: { id: string; files: Record<string, number> } = await (
      await fetched("release.json")
    ).json();
    const page = await fetched("");
    // The site has been upgraded since this page loaded. The next page will finish the job.
    if (id !== release.id || !(await page.clone().text()).includes(id)) return "interrupted";
    const cache = await caches.open(OWN_CACHE);
    await storeAll(cache, files);
    await navigator.serviceWorker.ready;
    await cache.put(siteUrl(""), page);
    navigator.storage?.persist?.();
    await dropOldReleases();
    return "ready";
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "noRoom" : "interrupted";
  }
}

async function storeAll(cache: Cache, files: Record<string, number>): Promise<void> {
  const waiting = Object.keys(files);
  const total = Object.values(files).reduce((sum, size) => sum + size);
  let done = 0;
  const counter = () =>
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        done += chunk.length;
        keeping.value = Math.min(99, Math.floor((100 * done) / total));
        output.enqueue(chunk);
      },
    });
  async function work() {
    for (let path = waiting.pop(); path; path = waiting.pop()) {
      const response = await fetched(path);
      const body = await new Response(response.body?.pipeThrough(counter())).blob();
      // A static host may answer a missing file with its home page.
      if (body.size !== files[path]) throw new Error(`${path} has the wrong size`);
      const headers = new Headers(response.headers);
      for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
      await cache.put(siteUrl(path), new Response(body, { headers }));
    }
  }
  const stopTheRest = (error: unknown) => {
    waiting.length = 0;
    throw error;
  };
  const outcomes = await Promise.allSettled(
    Array.from({ length: AT_ONCE }, () => work().catch(stopTheRest)),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** A release that an open page still runs is left for a later visit to delete. */
export async function dropOldReleases(): Promise<void> {
  const inUse = (await navigator.locks?.query())?.held?.map(({ name }) => name) ?? [];
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // Caches are listed oldest first, and a newer one belongs to a page that is replacing this.
  for (const name of names.slice(0, names.indexOf(OWN_CACHE))) {
    if (!inUse.includes(name)) await caches.delete(name);
  }
}
