/** Sounds a score: glottal pulses and breath through a cascade of resonators, plus friction. */
import { type Formants, NASAL_PEAK, towards } from "./phonetics";
import type { Keyframe, Noise, Score } from "./score";

export const RATE = 16000;
// The filters are retuned once in this many samples.
const STEP = 16;
const MIDDLE_PITCH = 205;
// The share of each cycle for which the vocal folds are apart.
const OPEN = 0.62;

export function sound(score: Score): Float32Array {
  const random = noiseSource();
  const samples = voiced(score, random);
  const level = loudness(samples);
  for (const noise of score.noises) addFriction(samples, noise, level, random);
  const gain = 0.8 / samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  return samples.map((sample) => sample * gain);
}

function voiced(score: Score, random: () => number): Float32Array {
  const steps = Math.ceil(((score.now + 0.06) * RATE) / STEP);
  const samples = new Float32Array(steps * STEP);
  const [mouthAt, pitchAt] = [follow<Keyframe>(score.keyframes), follow(score.pitch)];
  const tract = new Tract();
  const [start] = mouthAt(0);
  let [, semitones] = pitchAt(0);
  let [phase, wander, last] = [0, 0, 0];
  // No two cycles are quite alike.
  let [speed, strength] = [1, 1];
  for (let step = 0; step < steps; step++) {
    const time = (step * STEP) / RATE;
    const mouth = mouthAt(time);
    const [, , , , voice, breath] = mouth;
    tract.shape(mouth);
    semitones += (pitchAt(time + 0.012)[1] - semitones) / 12;
    // A perfectly steady pitch sounds like a buzzer.
    wander += (random() - wander) / 12;
    const advance = (MIDDLE_PITCH * 2 ** (semitones / 12) * (1 + 0.025 * wander)) / RATE;
    if (time < start) continue;
    for (let at = step * STEP; at < (step + 1) * STEP; at++) {
      phase += advance * speed;
      if (phase >= 1) {
        phase -= 1;
        [speed, strength] = [1 + 0.004 * random(), 1 + 0.03 * random()];
      }
      // A quieter voice is duller too.
      const dullness = 0.5 * (1 - voice);
      const pulse = last * dullness + glottalPulse(phase, advance) * strength * (1 - dullness);
      const buzz = 1.6 * (pulse - 0.5 * last) * voice;
      const air = 0.03 * voice * (phase < OPEN ? 1 : 0.3) + 0.2 * breath;
      samples[at] = tract.pass(time > score.now ? 0 : buzz + random() * air);
      last = pulse;
    }
  }
  return samples;
}

/** The throat, mouth and nose, with one resonator for each formant. */
class Tract {
  private readonly resonators = Array.from({ length: 6 }, () => new Resonator());
  // These cancel out until the nose opens and moves the notch away from the peak.
  private readonly nasalPeak = new Resonator();
  private readonly nasalNotch = new Resonator();
  private formants: Formants | undefined;

  shape([, to1, to2, to3, , breath, nasality, notch]: Keyframe): void {
    this.formants = towards(this.formants ?? [to1, to2, to3], [to1, to2, to3], 0.3);
    const [f1, f2, f3] = this.formants;
    const [r1, r2, r3, r4, r5, r6] = this.resonators;
    r1?.tune(f1, 60 + 0.07 * f1 + 20 * nasality + 500 * breath);
    r2?.tune(f2, 110 + 300 * nasality);
    r3?.tune(f3, 170 + 300 * nasality);
    r4?.tune(4200, 260 + 400 * nasality);
    r5?.tune(5000, 400);
    r6?.tune(6200, 900);
    this.nasalPeak.tune(NASAL_PEAK, 200);
    this.nasalNotch.tune(notch, 200);
  }

  pass(sample: number): number {
    let out = this.nasalNotch.unpass(this.nasalPeak.pass(sample));
    for (const resonator of this.resonators) out = resonator.pass(out);
    return out;
  }
}

/** The change in airflow. Its sharp corner is rounded over two samples, or it would alias. */
function glottalPulse(phase: number, advance: number): number {
  const opening = phase / OPEN;
  const flow = opening < 1 ? 2 * opening - 3 * opening ** 2 : 0;
  const fromClosure = (phase - OPEN) / advance;
  if (Math.abs(fromClosure) >= 1) return flow;
  return flow + (fromClosure < 0 ? (1 + fromClosure) ** 2 : -((1 - fromClosure) ** 2)) / 2;
}

function addFriction(samples: Float32Array, noise: Noise, level: number, random: () => number) {
  const [lowest, highest] = noise.band;
  const filters = [new Resonator(), new Resonator()] as const;
  const width = highest - lowest;
  filters[0].tune(lowest + width * 0.2, width * 0.6);
  filters[1].tune(highest - width * 0.2, width * 0.6);
  const white = Float32Array.from({ length: noise.seconds * RATE }, random);
  const hiss = white.map((sample, at) => {
    // Zeros at both ends of the spectrum make the two resonators a band-pass filter.
    const shaped = sample - 2 * (white[at - 2] ?? 0) + (white[at - 4] ?? 0);
    return filters[0].pass(filters[1].pass(shaped));
  });
  const gain = (noise.gain * level) / rootMeanSquare(hiss);
  const start = Math.round(noise.start * RATE);
  for (const [at, sample] of hiss.entries()) {
    const progress = at / hiss.length;
    const envelope = noise.isBurst ? 1 - progress : Math.sin(Math.PI * progress) ** 0.6;
    samples[start + at] = (samples[start + at] ?? 0) + sample * envelope * gain;
  }
}

/** A two-pole filter that leaves the lowest frequencies as they are. */
class Resonator {
  private a = 0;
  private b = 0;
  private last = 0;
  private beforeLast = 0;

  tune(centre: number, bandwidth: number): void {
    const radius = Math.exp((-Math.PI * bandwidth) / RATE);
    this.a = 2 * radius * Math.cos((2 * Math.PI * centre) / RATE);
    this.b = -radius * radius;
  }

  pass(sample: number): number {
    const out = (1 - this.a - this.b) * sample + this.a * this.last + this.b * this.beforeLast;
    this.beforeLast = this.last;
    this.last = out;
    return out;
  }

  /** The inverse of `pass`: a notch where that has a peak. */
  unpass(sample: number): number {
    const out = (sample - this.a * this.last - this.b * this.beforeLast) / (1 - this.a - this.b);
    this.beforeLast = this.last;
    this.last = sample;
    return out;
  }
}

/** Reads between points that each start with their time. It must be asked in order of time. */
function follow<Point extends [number, ...number[]]>(points: Point[]): (time: number) => Point {
  let at = 0;
  return (time) => {
    while ((points[at + 1]?.[0] ?? Infinity) <= time) at++;
    const [from, to] = [points[at] as Point, points[at + 1]];
    if (!to || time < from[0]) return from;
    const share = (time - from[0]) / (to[0] - from[0]);
    return from.map((value, n) => value + ((to[n] as number) - value) * share) as Point;
  };
}

/** Seeded, so that a word always sounds the same. Its variance is 1. */
function noiseSource(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state / 2 ** 31) * Math.sqrt(3);
  };
}

const rootMeanSquare = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The level of the vowels: that of the louder fiftieths of a second. */
function loudness(samples: Float32Array): number {
  const size = RATE / 50;
  const levels = Float32Array.from({ length: samples.length / size }, (_, at) =>
    rootMeanSquare(samples.subarray(at * size, (at + 1) * size)),
  );
  const loudest = Math.max(...levels);
  return rootMeanSquare(levels.filter((level) => level > loudest / 2));
}
