/** Says each phrase with the best source that has it. */
import { computed, signal, untracked } from "@preact/signals";
import { beHeardInSilentMode } from "./audio-session";
import { listVoices, speak, stopSpeech } from "./device-voice";
import { downloads, promptDownloads } from "./packs";
import { loadClip, type Outcome, play, stopClip } from "./player";
import { isUnlocked } from "./unlock";
import { bestVoicing, noteAttempt, textOf, type Voicing, voicingsOf, type Words } from "./voicing";

export * from "./voicing";

const RATES = { normal: 1, slow: 0.6 };

type Recital = { end(outcome: Outcome): void };
type Manner = { rate: number; isWanted(): boolean; onPhrase?(at: number): void };

const recital = signal<Recital | null>(null);

/** True from `say` until its last phrase ends, fails or is stopped. */
export const isSpeaking = computed(() => recital.value !== null);

export function stopSaying(): void {
  recital.peek()?.end("dropped");
  recital.value = null;
  silence();
}

function silence(): void {
  stopSpeech();
  stopClip();
}

/**
 * Replaces whatever is being said, and resolves when it ends: "failed" if some phrase had no voice.
 * `onPhrase` is told as each phrase begins.
 */
export function say(
  words: Words,
  speed: keyof typeof RATES = "normal",
  onPhrase?: (at: number) => void,
): Promise<Outcome> {
  listVoices();
  beHeardInSilentMode();
  recital.peek()?.end("dropped");
  silence();
  return new Promise((end) => {
    const mine = { end };
    recital.value = mine;
    const isWanted = () => recital.peek() === mine;
    // Untracked, or an effect that speaks would speak again whenever a manifest arrived.
    untracked(() => recite(words, { rate: RATES[speed], isWanted, onPhrase }))
      .catch((): Outcome => "failed")
      .then((outcome) => {
        if (isWanted()) recital.value = null;
        end(outcome);
      });
  });
}

/** Fetches or synthesises the clips now, so that saying them starts at once. */
export async function prepare(words: Words): Promise<void> {
  await Promise.all((await untracked(() => plan(words))).map(load));
}

const load = (voicing?: Voicing) => voicing?.clip && loadClip(voicing.key, voicing.clip);

async function plan({ language, phrases }: Words): Promise<(Voicing | undefined)[]> {
  const best = () => phrases.map((phrase) => bestVoicing(language, phrase));
  await manifestsFor(() => best().every(Boolean));
  return best();
}

async function recite(words: Words, { rate, isWanted, onPhrase }: Manner): Promise<Outcome> {
  const { language, phrases } = words;
  const voicings = await plan(words);
  for (const voicing of voicings) load(voicing);
  // One utterance sounds more natural than several, and needs no report of an end between them.
  const isOneUtterance = !onPhrase && voicings.every((voicing) => voicing?.source === "device");

  async function attempt(voicing: Voicing, at: number, until: number): Promise<Outcome> {
    const address = voicing.clip && (await load(voicing));
    if (!isWanted()) return "dropped";
    onPhrase?.(at);
    if (voicing.clip) return address ? play(address, rate) : "failed";
    return speak(phrases.slice(at, until).map(textOf).join(" "), language, rate);
  }

  let said = 0;
  for (const [at, phrase] of phrases.entries()) {
    for (const voicing of voicingsOf(language, phrase)) {
      const until = isOneUtterance && !voicing.clip ? phrases.length : at + 1;
      const outcome = await attempt(voicing, at, until);
      if (outcome === "blocked") isUnlocked.value = false;
      if (outcome === "blocked" || outcome === "dropped") return outcome;
      if (!isWanted()) return "dropped";
      noteAttempt(voicing, outcome === "failed");
      if (outcome === "said") {
        said += until - at;
        if (until < phrases.length) break;
        return said === phrases.length ? "said" : "failed";
      }
      await manifestsFor(() => Boolean(bestVoicing(language, phrase)));
    }
  }
  return phrases.length ? "failed" : "said";
}

/** Calling `hasVoicing` starts downloads of manifests. Waits for them, briefly if it is true. */
async function manifestsFor(hasVoicing: () => boolean): Promise<void> {
  for (;;) {
    const awaited = hasVoicing() ? [...promptDownloads] : downloads.peek();
    if (!awaited.length) return;
    await Promise.race(awaited);
  }
}
