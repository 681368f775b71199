/** An utterance as keyframes, between which everything glides. Times are in seconds. */
import { type Contour, type Formants, NASAL_PEAK } from "./phonetics";

/** `notch` is the frequency that the nose swallows. The rest are from 0 to 1, and 0 unless given. */
export type Airflow = { voice?: number; breath?: number; nasality?: number; notch?: number };
export type Keyframe = [
  time: number,
  f1: number,
  f2: number,
  f3: number,
  voice: number,
  breath: number,
  nasality: number,
  notch: number,
];
export type Band = readonly [lowest: number, highest: number];
/** `gain` is relative to a vowel. A burst starts at full strength; friction swells. */
export type Noise = { start: number; seconds: number; band: Band; gain: number; isBurst: boolean };

export class Score {
  now = 0.02;
  readonly keyframes: Keyframe[] = [];
  readonly noises: Noise[] = [];
  readonly pitch: [time: number, semitones: number][] = [];

  glide(seconds: number, to: Formants, airflow: Airflow = {}) {
    const { voice = 0, breath = 0, nasality = 0, notch = NASAL_PEAK + 500 * nasality } = airflow;
    this.now += seconds;
    this.keyframes.push([this.now, ...to, voice, breath, nasality, notch]);
  }

  hiss(seconds: number, band: Band, gain: number): void {
    this.noises.push({ start: this.now, seconds, band, gain, isBurst: false });
  }

  burst(seconds: number, band: Band, gain: number): void {
    this.noises.push({ start: this.now, seconds, band, gain, isBurst: true });
  }

  intone(since: number, contour: Contour): void {
    const step = (this.now - 0.01 - since) / (contour.length - 1);
    for (const [at, semitones] of contour.entries())
      this.pitch.push([since + step * at, semitones]);
  }
}
