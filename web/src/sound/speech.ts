/** Says each phrase with the best source that has it. The game never waits for speech to end. */
import { signal, untracked } from "@preact/signals";
import type { SpokenLanguage } from "../base/spoken-language";
import { remembered } from "../base/storage";
import { listVoices, speak, stopSpeech, voiceFor, voicesAreListed } from "./device-voice";
import { clipUrl, downloads, type PlacedPack, packsFor, robotPack } from "./packs";
import { loadClip, type Outcome, play, stopClip } from "./player";
import { isUnlocked } from "./unlock";

/** Phrases said one after another, each a symbol's spoken form or a word of the game. */
export type Words = { language: SpokenLanguage; phrases: string[] };
export type Source = "pack" | "device" | "robot";
/** What says a phrase: a pack's clip, or the device's voice, which has neither `url` nor `pack`. */
export type Voicing = { source: Source; url?: string; pack?: PlacedPack };

export const SOURCES: Source[] = ["pack", "device", "robot"];
const RATES = { normal: 1, slow: 0.6 };
const MANIFEST_WAIT_MS = 1500;

/** The source that this player put first, for each language. */
export const preferred = remembered<Partial<Record<SpokenLanguage, Source>>>("voiceSource", {});

// Voicings that failed when last tried, by clip or else by language. They are still tried again.
const failed = signal<Record<string, boolean>>({});
let latest = 0;

/** Best first. A generator, so that nothing is downloaded for a source that isn't reached. */
function* voicingsOf(language: SpokenLanguage, phrase: string): Generator<Voicing, undefined> {
  for (const source of new Set([preferred.value[language], ...SOURCES])) {
    if (source === "device" && voiceFor(language)) yield { source };
    if (source !== "pack" && source !== "robot") continue;
    for (const pack of source === "pack" ? packsFor(language) : [robotPack(language)]) {
      const url = clipUrl(pack, phrase);
      if (url) yield { source, url, pack };
    }
  }
}

export function bestVoicing(language: SpokenLanguage, phrase: string): Voicing | undefined {
  for (const voicing of voicingsOf(language, phrase))
    if (!failed.value[voicing.url ?? language]) return voicing;
}

/** Whether this device has only the robot voice for this language. */
export const hasNoVoice = (language: SpokenLanguage) =>
  !packsFor(language).length &&
  !voiceFor(language) &&
  voicesAreListed.value &&
  !downloads.value.length;

/** Whether these words can't be trusted to be heard, so that the screen should show a clue. */
export const needsClue = ({ language, phrases }: Words) =>
  phrases.some((phrase) => (bestVoicing(language, phrase)?.source ?? "robot") === "robot");

export function stopSaying(): void {
  latest++;
  stopSpeech();
  stopClip();
}

/** Replaces whatever is being said. */
export function say(words: Words, speed: keyof typeof RATES = "normal"): void {
  listVoices();
  stopSaying();
  const mine = latest;
  // Untracked, or an effect that speaks would speak again whenever a manifest arrived.
  untracked(() => recite(words, RATES[speed], () => mine === latest));
}

async function recite({ language, phrases }: Words, rate: number, isWanted: () => boolean) {
  const plan = () => phrases.map((phrase) => bestVoicing(language, phrase));
  await manifestsFor(() => plan().every(Boolean));
  const voicings = plan();
  for (const voicing of voicings) if (voicing?.url) loadClip(voicing.url);
  // One utterance sounds more natural than several, and needs no report of an end between them.
  const isAllDevice = voicings.every((voicing) => voicing?.source === "device");

  async function attempt({ url }: Voicing, text: string): Promise<Outcome> {
    const address = url && (await loadClip(url));
    if (!isWanted()) return "dropped";
    if (!url) return speak(text, language, rate);
    return address ? play(address, rate) : "failed";
  }

  for (const [at, phrase] of phrases.entries()) {
    for (const voicing of voicingsOf(language, phrase)) {
      const saysTheRest = isAllDevice && !voicing.url;
      const outcome = await attempt(voicing, saysTheRest ? phrases.slice(at).join(" ") : phrase);
      if (outcome === "blocked") isUnlocked.value = false;
      if (outcome === "blocked" || outcome === "dropped" || !isWanted()) return;
      failed.value = { ...failed.value, [voicing.url ?? language]: outcome === "failed" };
      if (outcome === "said" && saysTheRest) return;
      if (outcome === "said") break;
      await manifestsFor(() => Boolean(bestVoicing(language, phrase)));
    }
  }
}

/** Calling `hasVoicing` starts downloads of manifests. Waits for them, briefly if it is true. */
async function manifestsFor(hasVoicing: () => boolean): Promise<void> {
  const timeUp = new Promise((resolve) => setTimeout(resolve, MANIFEST_WAIT_MS, true));
  for (;;) {
    const limit = hasVoicing() ? [timeUp] : [];
    if (!downloads.peek().length || (await Promise.race([...limit, ...downloads.peek()]))) return;
  }
}
