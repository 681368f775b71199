/**
 * Safari's audio session, where there is one. "playback" is heard with an iPhone's silent switch
 * on, but it stops other apps' music and shuts the microphone. So it begins with the first call,
 * not the first tap, and gives way while a microphone is open.
 */
type WithSession = { audioSession?: { type: "auto" | "playback" } };

let openMicrophones = 0;

function setType(type: "auto" | "playback"): void {
  const session = (navigator as WithSession).audioSession;
  if (session) session.type = type;
}

export function beHeardInSilentMode(): void {
  if (!openMicrophones) setType("playback");
}

/** Call it before opening the microphone, and what it returns after closing it. */
export function makeWayForMicrophone(): () => void {
  openMicrophones++;
  setType("auto");
  return () => openMicrophones--;
}
