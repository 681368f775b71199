/** Stores this release on the device, and keeps the stored copy current. */

import { release } from "../../base/edition";
import { siteUrl } from "../../base/router";
import { CACHE_PREFIX, keeping, type Problem } from "./state";

const whyNotKeepable = (): Problem | null =>
  isSecureContext
    ? navigator.serviceWorker && window.caches && window.WebAssembly
      ? null
      : "unsupported"
    : "insecure";

let checked = Promise.resolve();

/** Needs no network. */
export async function isKept(): Promise<boolean> {
  await checked;
  return keeping.value === "ready";
}

export async function keep(): Promise<void> {
  if (typeof keeping.value === "number") return;
  keeping.value = whyNotKeepable() ?? 0;
  if (keeping.value !== 0) return;
  const downloader = await import("./download").catch(() => null);
  keeping.value = downloader ? await downloader.download() : "interrupted";
}

/** If an earlier release is kept, downloads this one. The old one is used until that finishes. */
export function maintainOfflineCopy(): void {
  if (whyNotKeepable() || !release.id) return;
  navigator.serviceWorker.register(siteUrl("service-worker.js")).catch(() => {});
  // A lock, held while this page is open, so that no newer page deletes its files.
  navigator.locks?.request(
    CACHE_PREFIX + release.id,
    { mode: "shared" },
    () => new Promise(() => {}),
  );
  const isComplete = (cacheName: string) =>
    caches.match(siteUrl(""), { cacheName, ignoreVary: true });
  checked = (async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
    if (await isComplete(CACHE_PREFIX + release.id)) {
      keeping.value = "ready";
      if (names.length > 1) import("./download").then(({ dropOldReleases }) => dropOldReleases());
    } else if ((await Promise.all(names.map(isComplete))).some(Boolean)) {
      keep();
    }
  })().catch(() => {});
}
