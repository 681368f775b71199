/** Says each phrase with the best source that has it. The game never waits for speech to end. */
import { signal, untracked } from "@preact/signals";
import { remembered } from "../base/storage";
import { audioContext } from "./audio";
import { hasWaited, listVoices, speak, stopSpeech, unlockSpeech, voiceFor } from "./device-voice";
import { clipUrl, downloads, type PlacedPack, packsFor, robotPack } from "./packs";
import { loadClip, type Outcome, play, stopClip } from "./player";

export type Tongue = "th" | "vi";
/** Phrases said one after another, each a symbol's spoken form or a word of the game. */
export type Words = { tongue: Tongue; phrases: string[] };
export type Source = "pack" | "device" | "robot";
/** One way to say a phrase. The device's has no clip. */
export type Way = { source: Source; url?: string; pack?: PlacedPack };

export const SOURCES: Source[] = ["pack", "device", "robot"];
const RATES = { normal: 1, slow: 0.6 };
const MANIFEST_WAIT_MS = 1500;

/** Phones stay silent until the page has made a sound inside a tap. */
export const isUnlocked = signal(false);
/** The source that this player put first, for each language. */
export const preferred = remembered<Partial<Record<Tongue, Source>>>("voiceSource", {});

// Ways that failed when last tried, by clip or else by language. They are still tried again.
const failed = signal<Record<string, boolean>>({});
let latest = 0;

/** Best first. A generator, so that nothing is downloaded for a source that isn't reached. */
function* waysToSay(tongue: Tongue, phrase: string): Generator<Way, undefined> {
  for (const source of new Set([preferred.value[tongue], ...SOURCES])) {
    if (source === "device" && voiceFor(tongue)) yield { source };
    if (source !== "pack" && source !== "robot") continue;
    for (const pack of source === "pack" ? packsFor(tongue) : [robotPack(tongue)]) {
      const url = clipUrl(pack, phrase);
      if (url) yield { source, url, pack };
    }
  }
}

export function bestWay(tongue: Tongue, phrase: string): Way | undefined {
  for (const way of waysToSay(tongue, phrase)) if (!failed.value[way.url ?? tongue]) return way;
}

/** Whether the robot is all that there is. */
export const hasNoVoice = (tongue: Tongue) =>
  !packsFor(tongue).length && !voiceFor(tongue) && hasWaited.value && !downloads.value.length;

/** Whether these words can't be trusted to be heard, so that the screen should show a clue. */
export const needsClue = ({ tongue, phrases }: Words) =>
  phrases.some((phrase) => (bestWay(tongue, phrase)?.source ?? "robot") === "robot");

export function hush(): void {
  latest++;
  stopSpeech();
  stopClip();
}

/** Replaces whatever is being said. */
export function say(words: Words, speed: keyof typeof RATES = "normal"): void {
  listVoices();
  hush();
  const mine = latest;
  // Or an effect that speaks would speak again whenever a manifest arrived.
  untracked(() => recite(words, RATES[speed], () => mine === latest));
}

async function recite({ tongue, phrases }: Words, rate: number, isWanted: () => boolean) {
  const plan = () => phrases.map((phrase) => bestWay(tongue, phrase));
  await manifestsFor(() => plan().every(Boolean));
  const ways = plan();
  for (const way of ways) if (way?.url) loadClip(way.url);
  // One utterance sounds more natural than several, and needs no report of an end between them.
  const isAllDevice = ways.every((way) => way?.source === "device");

  async function attempt({ url }: Way, text: string): Promise<Outcome> {
    const address = url && (await loadClip(url));
    if (!isWanted()) return "dropped";
    if (!url) return speak(text, tongue, rate);
    return address ? play(address, rate) : "failed";
  }

  for (const [at, phrase] of phrases.entries()) {
    for (const way of waysToSay(tongue, phrase)) {
      const saysTheRest = isAllDevice && !way.url;
      const outcome = await attempt(way, saysTheRest ? phrases.slice(at).join(" ") : phrase);
      if (outcome === "blocked") isUnlocked.value = false;
      if (outcome === "blocked" || outcome === "dropped" || !isWanted()) return;
      failed.value = { ...failed.value, [way.url ?? tongue]: outcome === "failed" };
      if (outcome === "said" && saysTheRest) return;
      if (outcome === "said") break;
      await manifestsFor(() => Boolean(bestWay(tongue, phrase)));
    }
  }
}

/** Waits for the manifests that `hasWay` sets downloading; not for long if some voice will do. */
async function manifestsFor(hasWay: () => boolean): Promise<void> {
  const timeUp = new Promise((resolve) => setTimeout(resolve, MANIFEST_WAIT_MS, true));
  for (;;) {
    const patience = hasWay() ? [timeUp] : [];
    if (!downloads.peek().length || (await Promise.race([...patience, ...downloads.peek()])))
      return;
  }
}

function unlock(): void {
  audioContext();
  if (isUnlocked.value) return;
  unlockSpeech();
  stopClip();
  // Later, so that the prompt is still there to receive this tap.
  setTimeout(() => {
    isUnlocked.value = true;
  });
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, { capture: true });
