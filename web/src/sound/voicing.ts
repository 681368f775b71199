/** Which source says a phrase. These read signals, so whatever asks is kept up to date. */
import { signal } from "@preact/signals";
import { preferences } from "../base/preferences";
import type { SpokenLanguage } from "../base/spoken-language";
import { remembered } from "../base/storage";
import { voiceFor, voicesAreListed } from "./device-voice";
import {
  anyWordUrl,
  clipUrl,
  downloads,
  ownRecording,
  type PlacedPack,
  packsFor,
  robotPack,
} from "./packs";
import { downloadClip } from "./player";
import { type Take, takesInUse } from "./recording";
import { syllablesOf } from "./robot/syllables";
import { asClip } from "./wav";

/** A cue is a phrase. The robot says a letter's name or a number without `phonemes`. */
export type Phrase = string | { spoken: string; phonemes?: string };
/** Phrases said one after another, each a symbol's spoken form or a word of the game. */
export type Words = { language: SpokenLanguage; phrases: Phrase[] };
export type Source = "pack" | "device" | "robot";
/** One way to say a phrase. Only the device's voice has no `clip`. A take has no `pack`. */
export type Voicing = {
  source: Source;
  key: string;
  pack?: PlacedPack;
  clip?(): Promise<Blob | null>;
};

export const SOURCES: Source[] = ["pack", "device", "robot"];

/** The source that this player put first, for each language. */
export const preferred = remembered<Partial<Record<SpokenLanguage, Source>>>("voiceSource", {});

// The keys of voicings that failed when last tried. They are still tried again.
const failed = signal<ReadonlySet<string>>(new Set());

export const textOf = (phrase: Phrase) => (typeof phrase === "string" ? phrase : phrase.spoken);
const phonemesOf = (phrase: Phrase) => (typeof phrase === "string" ? undefined : phrase.phonemes);

function* download(source: Source, pack: PlacedPack | undefined, url: string | undefined) {
  if (url) yield { source, pack, key: url, clip: () => downloadClip(url) };
}

const takeKeys = new WeakMap<Take, string>();
let takesSeen = 0;

/** A retake has a new key, so that the player doesn't keep the old sound. */
function keyOf(take: Take): string {
  const key = takeKeys.get(take) ?? `take ${++takesSeen}`;
  takeKeys.set(take, key);
  return key;
}

const VOICINGS: Record<Source, (language: SpokenLanguage, phrase: Phrase) => Iterable<Voicing>> = {
  *pack(language, phrase) {
    const text = textOf(phrase);
    const take = ownRecording(language)?.takes.value.get(text);
    if (take) yield { source: "pack", key: keyOf(take), clip: async () => asClip(take) };
    const packs = packsFor(language);
    for (const pack of packs) yield* download("pack", pack, clipUrl(pack, text));
    for (const pack of packs.filter((each) => !clipUrl(each, text)))
      yield* download("pack", pack, anyWordUrl(pack, text, phonemesOf(phrase)));
  },
  *device(language) {
    if (voiceFor(language)) yield { source: "device", key: language };
  },
  *robot(language, phrase) {
    const phonemes = phonemesOf(phrase);
    if (phonemes && syllablesOf(phonemes)) {
      const clip = async () => (await import("./robot")).clipOf(phonemes);
      yield { source: "robot", key: phonemes, clip };
    }
    const pack = robotPack(language);
    yield* download("robot", pack, clipUrl(pack, textOf(phrase)));
  },
};

/** Best first. A generator, so that nothing is downloaded for a source that isn't reached. */
export function* voicingsOf(language: SpokenLanguage, phrase: Phrase): Generator<Voicing> {
  for (const source of new Set([preferred.value[language], ...SOURCES]))
    if (source && SOURCES.includes(source)) yield* VOICINGS[source](language, phrase);
}

export function bestVoicing(language: SpokenLanguage, phrase: Phrase): Voicing | undefined {
  for (const voicing of voicingsOf(language, phrase))
    if (!failed.value.has(voicing.key)) return voicing;
}

export function noteAttempt({ key }: Voicing, hasFailed: boolean): void {
  const keys = new Set(failed.peek());
  if (keys.has(key) === hasFailed) return;
  if (hasFailed) keys.add(key);
  else keys.delete(key);
  failed.value = keys;
}

const isSettled = () => voicesAreListed.value && !downloads.value.length;

/** Whether this device has at most the robot voice for this language. */
export const hasNoVoice = (language: SpokenLanguage) =>
  !ownRecording(language) && !packsFor(language).length && !voiceFor(language) && isSettled();

/** Whether these words can't be trusted to be heard, so that the screen should show a clue. */
export const needsClue = ({ language, phrases }: Words) =>
  phrases.some((phrase) => (bestVoicing(language, phrase)?.source ?? "robot") === "robot");

/** The phrases that nothing on this device can say. Empty until its voices are known. */
export function unsayable<P extends Phrase>(language: SpokenLanguage, phrases: P[]): P[] {
  const silent = phrases.filter((phrase) => !bestVoicing(language, phrase));
  return isSettled() ? silent : [];
}

/** How well this player gets these words by ear: the robot is rough, and some people hear none. */
export function hearingOf(words: Words): "clear" | "rough" | "none" {
  if (preferences.value.clue || unsayable(words.language, words.phrases).length) return "none";
  return needsClue(words) ? "rough" : "clear";
}

/** The phrases that are silent on any device without a voice of its own, such as a pupil's. */
export function needingDeviceVoice<P extends Phrase>(language: SpokenLanguage, phrases: P[]): P[] {
  const hasClip = (phrase: P) =>
    takesInUse(language)?.has(textOf(phrase)) ||
    [...voicingsOf(language, phrase)].some(({ clip }) => clip);
  const silent = phrases.filter((phrase) => !hasClip(phrase));
  return downloads.value.length ? [] : silent;
}
