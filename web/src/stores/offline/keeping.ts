/** Stores this release on the device, and keeps the stored copy current. */

import { CACHE_PREFIX, isStatic, OWN_CACHE, release } from "../../base/edition";
import { siteUrl } from "../../base/router";
import { load, onChangeElsewhere, remove, save } from "../../base/storage";
import { browserSeats } from "../../client/seats";
import { keeping, type Problem } from "./state";

/** The release whose engine has been seen to start here. Writing it also tells the other tabs. */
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

/** Whether games can run on this device. It starts the engine to see, and needs no network. */
export async function runsHere(): Promise<boolean> {
  await checked;
  return keeping.value === "ready" && engineStarts();
}

async function engineStarts(): Promise<boolean> {
  const device = await import("../../client/device/transport").catch(() => null);
  if (await device?.startEngine()) return true;
  remove(KEPT);
  keeping.value = "noEngine";
  return false;
}

export async function keep(): Promise<void> {
  if (typeof keeping.value === "number") return;
  keeping.value = whyNotKeepable() ?? 0;
  if (keeping.value !== 0) return;
  remove(KEPT);
  const downloader = await import("./download").catch(() => null);
  const outcome = downloader ? await downloader.download() : "interrupted";
  if (outcome === "ready") await prove();
  else keeping.value = outcome;
}

/** An old browser stores the files well enough, and then can't run them. */
async function prove(): Promise<void> {
  keeping.value = 100;
  if (!(await engineStarts())) return;
  save(KEPT, release.id);
  // "Ready" covers the games that were begun before.
  await moveGames();
  keeping.value = "ready";
}

async function moveGames(): Promise<void> {
  if (isStatic || browserSeats().every(({ onDevice }) => onDevice)) return;
  await import("./move-games").then(({ moveSavedGames }) => moveSavedGames()).catch(() => {});
}

const isProven = () => load(KEPT, "") === release.id;

const isComplete = (cacheName: string) =>
  caches.match(siteUrl(""), { cacheName, ignoreVary: true });

/** If an earlier release is kept, downloads this one. The old one is used until that finishes. */
export function maintainOfflineCopy(): void {
  if (whyNotKeepable() || !release.id) return;
  navigator.serviceWorker.register(siteUrl("service-worker.js")).catch(() => {});
  // A lock, held while this page is open, so that no newer page deletes its files.
  navigator.locks
    ?.request(OWN_CACHE, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  checked = (async () => {
    const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
    if (await isComplete(OWN_CACHE)) {
      if (isProven()) {
        keeping.value = "ready";
        moveGames();
      } else await prove();
      if (names.length > 1)
        import("./download").then(({ dropOldReleases }) => dropOldReleases()).catch(() => {});
    } else if ((await Promise.all(names.map(isComplete))).some(Boolean)) {
      keep();
    }
  })().catch(() => {});
  onChangeElsewhere(KEPT, async () => {
    if (isProven() && (await isComplete(OWN_CACHE))) keeping.value = "ready";
  });
}
