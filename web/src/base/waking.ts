const BEAT_MS = 500;
const ASLEEP_MS = 3000;

/** Calls back whenever a socket that looks open may have died: after sleep or a network change. */
export function onWaking(callback: () => void): void {
  for (const event of ["online", "offline", "pageshow"]) addEventListener(event, callback);
  document.addEventListener("resume", callback);
  document.addEventListener("visibilitychange", () => document.hidden || callback());
  // Closing a laptop fires no event, but shows as a jump in the clock.
  let lastBeat = Date.now();
  setInterval(() => {
    if (Date.now() - lastBeat > ASLEEP_MS && !document.hidden) callback();
    lastBeat = Date.now();
  }, BEAT_MS);
}
