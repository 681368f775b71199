/** Whether this release is stored on the device. */
import { signal } from "@preact/signals";
import { release } from "../../base/edition";
import { siteUrl } from "../../base/router";

export type Problem = "insecure" | "unsupported" | "noRoom" | "interrupted";

/** A number is the percentage downloaded. */
export const keeping = signal<"no" | "ready" | number | Problem>("no");

export const CACHE_PREFIX = `thaibingo ${siteUrl("")} `;

const obstacle = (): Problem | null =>
  isSecureContext
    ? navigator.serviceWorker && window.caches && window.WebAssembly
      ? null
      : "unsupported"
    : "insecure";

let checked = Promise.resolve();

/** Asks no network. */
export async function isKept(): Promise<boolean> {
  await checked;
  return keeping.value === "ready";
}

export async function keep(): Promise<void> {
  if (typeof keeping.value === "number") return;
  keeping.value = obstacle() ?? 0;
  if (keeping.value !== 0) return;
  const downloader = await import("./download").catch(() => null);
  keeping.value = downloader ? await downloader.download() : "interrupted";
}

/** A device that kept an earlier release takes this one too, and uses the old until it is whole. */
export function watchOverOfflineCopy(): void {
  if (obstacle() || !release.id) return;
  navigator.serviceWorker.register(siteUrl("service-worker.js")).catch(() => {});
  // Held while this page is open, so that no newer page deletes its files.
  navigator.locks?.request(
    CACHE_PREFIX + release.id,
    { mode: "shared" },
    () => new Promise(() => {}),
  );
  const isWhole = (cacheName: string) => caches.match(siteUrl(""), { cacheName, ignoreVary: true });
  checked = (async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
    if (await isWhole(CACHE_PREFIX + release.id)) {
      keeping.value = "ready";
      if (names.length > 1) import("./download").then(({ dropOldReleases }) => dropOldReleases());
    } else if ((await Promise.all(names.map(isWhole))).some(Boolean)) {
      keep();
    }
  })().catch(() => {});
}
