/** The device's voices. Nothing ever waits for speech to end, since it may never say so. */
import { signal } from "@preact/signals";

export type Tongue = "th" | "vi";
/** Phrases said one after another, each a symbol's spoken form or a word of the game. */
export type Words = { tongue: Tongue; phrases: string[] };

const VOICES_LOAD_MS = 1500;
const TAGS = { th: "th-TH", vi: "vi-VN" };

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
const voices = signal(synthesis?.getVoices() ?? []);
const hasWaited = signal(!synthesis);

/** Phones stay silent until the page has made a sound inside a tap. */
export const isUnlocked = signal(false);

function voiceFor(tongue: Tongue): SpeechSynthesisVoice | undefined {
  const fitting = voices.value.filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === tongue);
  return fitting.find(({ localService }) => localService) ?? fitting[0];
}

export const hasNoVoice = (tongue: Tongue) => hasWaited.value && !voiceFor(tongue);

/** Whether these words can't be trusted to be heard, so that the screen should show a clue. */
export const needsClue = (words: Words) => !voiceFor(words.tongue);

/** Replaces whatever is being said. */
export function say({ tongue, phrases }: Words): void {
  listVoices();
  const voice = voiceFor(tongue);
  if (!synthesis || !voice) return;
  const utterance = new SpeechSynthesisUtterance(phrases.join(" "));
  utterance.voice = voice;
  utterance.lang = TAGS[tongue];
  utterance.rate = 0.85;
  utterance.onerror = ({ error }) => {
    if (error === "not-allowed") isUnlocked.value = false;
  };
  // A phone call leaves the queue stuck or paused, and only the latest words matter.
  synthesis.cancel();
  if (synthesis.paused) synthesis.resume();
  synthesis.speak(utterance);
}

function listVoices(): void {
  voices.value = synthesis?.getVoices() ?? [];
}

function unlock(): void {
  if (isUnlocked.value) return;
  synthesis?.speak(new SpeechSynthesisUtterance(""));
  // Later, so that the prompt is still there to receive this tap.
  setTimeout(() => {
    isUnlocked.value = true;
  });
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, { capture: true });
if (synthesis) synthesis.onvoiceschanged = listVoices;
setTimeout(() => {
  hasWaited.value = true;
  listVoices();
}, VOICES_LOAD_MS);
