const BEAT_MS = 500;
const ASLEEP_MS = 3000;

/** Calls back whenever a socket that looks open may have died: after sleep or a network change. */
export function onWaking(callback: () => void): void {
  for (const event of ["online", "offline"]) addEventListener(event, callback);
  // It also fires once a new page has loaded, which must not restart the first connection.
  addEventListener("pageshow", ({ persisted }) => persisted && callback());
  document.addEventListener("resume", callback);
  document.addEventListener("visibilitychange", () => document.hidden || callback());
  // Closing a laptop fires no event, but shows as a jump in the clock.
  let lastBeat = Date.now();
  setInterval(() => {
    if (Date.now() - lastBeat > ASLEEP_MS && !document.hidden) callback();
    lastBeat = Date.now();
  }, BEAT_MS);
}
