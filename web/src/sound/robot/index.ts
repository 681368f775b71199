/**
 * The robot voice, a formant synthesiser. No recording or model goes into it. It is pure, so
 * tools/voice_synth runs it in Node too.
 */

import { asClip, wavOf } from "../wav";
import { articulate } from "./articulation";
import { syllablesOf } from "./syllables";
import { RATE, sound } from "./vocal-tract";

export { RATE };

/** Null if these are not phonemes that it knows. */
export function synthesise(phonemes: string): Float32Array | null {
  const syllables = syllablesOf(phonemes);
  return syllables && sound(articulate(syllables));
}

export function clipOf(phonemes: string): Blob | null {
  const samples = synthesise(phonemes);
  return samples && asClip(wavOf(samples, RATE));
}
