/**
 * Plays clips through one <audio> element. A phone unlocks each element separately, and unlike
 * Web Audio an element keeps its pitch when slowed and sounds with an iPhone's ringer off.
 */
import { deadline } from "../base/deadline";

/** "blocked" wants a tap. "dropped" is an interruption, after which the rest would be stale. */
export type Outcome = "said" | "failed" | "blocked" | "dropped";

const FETCH_MS = 5000;
const CLIPS_KEPT = 300;

const element = new Audio();
// The least recently used comes first.
const clips = new Map<string, Promise<string | null>>();

/** The clip as a blob's address, or null if it can't be had this time. `make` is asked once. */
export function loadClip(key: string, make: () => Promise<Blob | null>): Promise<string | null> {
  const loading =
    clips.get(key) ??
    make()
      .catch(() => null)
      .then((clip) => {
        if (!clip) clips.delete(key);
        return clip && URL.createObjectURL(clip);
      });
  clips.delete(key);
  clips.set(key, loading);
  forgetOldest();
  return loading;
}

function forgetOldest(): void {
  for (const [key, loading] of clips) {
    if (clips.size <= CLIPS_KEPT) return;
    clips.delete(key);
    loading.then((address) => address && URL.revokeObjectURL(address));
  }
}

export async function downloadClip(url: string): Promise<Blob | null> {
  const body = await fetchBody(url, FETCH_MS);
  return body ? new Blob([body], { type: "audio/mpeg" }) : null;
}

/** Null if the server has no such file, and undefined if the request failed. */
export async function fetchBody(url: string, ms: number): Promise<Blob | null | undefined> {
  try {
    const response = await fetch(url, { signal: deadline(ms) });
    if (response.ok) return await response.blob();
    return response.status === 404 ? null : undefined;
  } catch {
    return undefined;
  }
}

export function play(address: string, rate = 1): Promise<Outcome> {
  return new Promise((resolve) => {
    element.onended = () => resolve("said");
    element.onerror = () => resolve("failed");
    element.onpause = () => {
      if (element.ended || element.error) return;
      // Otherwise a phone resumes the clip when the phone call that paused it ends.
      stopClip();
      resolve("dropped");
    };
    element.src = address;
    element.defaultPlaybackRate = element.playbackRate = rate;
    element.play().catch(({ name }) => {
      resolve(
        name === "NotAllowedError" ? "blocked" : name === "AbortError" ? "dropped" : "failed",
      );
    });
  });
}

/** Inside a tap, this also unlocks the element for later clips. */
export function stopClip(): void {
  element.removeAttribute("src");
  element.load();
}
