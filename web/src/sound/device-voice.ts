/** The voices that the device itself has. */
import { signal } from "@preact/signals";
import { SPEECH_TAGS, type SpokenLanguage } from "../base/spoken-language";
import type { Outcome } from "./player";

const VOICES_LOAD_MS = 1500;
const USUAL_PHRASE_MS = 2500;
const CHARACTER_MS = 160;
const OUTCOMES: Record<string, Outcome> = {
  "not-allowed": "blocked",
  canceled: "dropped",
  interrupted: "dropped",
};

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
const voices = signal(synthesis?.getVoices() ?? []);

/** Browsers list their voices late, so an empty list means nothing until this is true. */
export const voicesAreListed = signal(!synthesis);

export function voiceFor(language: SpokenLanguage): SpeechSynthesisVoice | undefined {
  const fitting = voices.value.filter(
    ({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language,
  );
  return fitting.find(({ localService }) => localService) ?? fitting[0];
}

export function listVoices(): void {
  voices.value = synthesis?.getVoices() ?? [];
}

/** Speech may never report its end, so it is taken as said after a while. */
export function speak(text: string, language: SpokenLanguage, rate: number): Promise<Outcome> {
  return new Promise((resolve) => {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voiceFor(language) ?? null;
    utterance.lang = SPEECH_TAGS[language];
    utterance.rate = 0.85 * rate;
    utterance.onend = () => resolve("said");
    utterance.onerror = ({ error }) => resolve(OUTCOMES[error] ?? "failed");
    setTimeout(resolve, Math.max(USUAL_PHRASE_MS, text.length * CHARACTER_MS) / rate, "said");
    synthesis?.speak(utterance);
  });
}

/** A phone call leaves the queue stuck or paused. */
export function stopSpeech(): void {
  synthesis?.cancel();
  if (synthesis?.paused) synthesis.resume();
}

export function unlockSpeech(): void {
  synthesis?.speak(new SpeechSynthesisUtterance(""));
}

if (synthesis) synthesis.onvoiceschanged = listVoices;
setTimeout(() => {
  voicesAreListed.value = true;
  listVoices();
}, VOICES_LOAD_MS);
