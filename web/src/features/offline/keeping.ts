/** Stores this release on the device, and keeps the stored copy current. */

import { isStatic, release } from "../../base/edition";
import { siteUrl } from "../../base/router";
import { onChangeElsewhere, save } from "../../base/storage";
import { browserSeats } from "../../client/seats";
import { CACHE_PREFIX, keeping, type Problem } from "./state";

/** Written only to tell the other tabs. */
const KEPT = "kept";

function whyNotKeepable(): Problem | null {
  if (!isSecureContext) return "insecure";
  try {
    return navigator.serviceWorker && window.caches && window.WebAssembly ? null : "unsupported";
  } catch {
    // Where storage is blocked, even looking at these throws.
    return "unsupported";
  }
}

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
  const outcome = downloader ? await downloader.download() : "interrupted";
  if (outcome === "ready") {
    save(KEPT, Date.now());
    // "Ready" covers the games that were begun before.
    await moveGames();
  }
  keeping.value = outcome;
}

async function moveGames(): Promise<void> {
  if (isStatic || browserSeats().every(({ onDevice }) => onDevice)) return;
  await import("./move-games").then(({ moveSavedGames }) => moveSavedGames()).catch(() => {});
}

const isComplete = (cacheName: string) =>
  caches.match(siteUrl(""), { cacheName, ignoreVary: true });

/** If an earlier release is kept, downloads this one. The old one is used until that finishes. */
export function maintainOfflineCopy(): void {
  if (whyNotKeepable() || !release.id) return;
  const ownCache = CACHE_PREFIX + release.id;
  navigator.serviceWorker.register(siteUrl("service-worker.js")).catch(() => {});
  // A lock, held while this page is open, so that no newer page deletes its files.
  navigator.locks
    ?.request(ownCache, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  checked = (async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
    if (await isComplete(ownCache)) {
      keeping.value = "ready";
      moveGames();
      if (names.length > 1)
        import("./download").then(({ dropOldReleases }) => dropOldReleases()).catch(() => {});
    } else if ((await Promise.all(names.map(isComplete))).some(Boolean)) {
      keep();
    }
  })().catch(() => {});
  onChangeElsewhere(KEPT, async () => {
    if (await isComplete(ownCache)) keeping.value = "ready";
  });
}
