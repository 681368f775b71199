/** Plays the show's effects. None starts while a call is being said, and a call cuts them off. */
import { effect } from "@preact/signals";
import { preferences } from "../../base/preferences";
import { audioContext } from "../../sound/audio";
import { isSpeaking } from "../../sound/speech";
import { isUnlocked } from "../../sound/unlock";

/** Times are seconds from the effect's start. Notes are semitones above A4. */
export type Band = {
  horn(note: number, at: number, length: number): void;
  bell(note: number, at: number, length?: number): void;
  drum(at: number, loudness: number): void;
  rattle(at: number, length: number, loudness: number): void;
};

const VOLUME = 0.5;
// So that a Lô tô number's "Kinh", which follows it at once, is not taken for silence.
const BREATH_MS = 120;

const LONGEST_MS = 6000;

const playing = new Set<AudioNode>();
isSpeaking.subscribe((speaks) => {
  if (speaks) for (const out of playing) out.disconnect();
});

const hertz = (note: number) => 440 * 2 ** (note / 12);

/** Plays `score` at the next silence. Returns a function that cancels or stops it. */
export function perform(score: (band: Band) => void): () => void {
  const context = isUnlocked.peek() && preferences.peek().effects ? audioContext() : null;
  if (context?.state !== "running") return () => {};
  const out = new GainNode(context, { gain: VOLUME });
  const stopListening = effect(() => {
    if (isSpeaking.value) return;
    const timer = setTimeout(() => {
      stopListening();
      playing.add(out);
      setTimeout(() => playing.delete(out), LONGEST_MS);
      out.connect(context.destination);
      score(bandOf(context, out));
    }, BREATH_MS);
    return () => clearTimeout(timer);
  });
  return () => {
    stopListening();
    out.disconnect();
  };
}

function bandOf(context: AudioContext, out: AudioNode): Band {
  const start = context.currentTime;
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).forEach((_, at, samples) => {
    samples[at] = Math.random() * 2 - 1;
  });

  type Shape = { at: number; peak: number; held?: number; fade: number };
  function sound(source: AudioScheduledSourceNode, shape: Shape, filter?: BiquadFilterOptions) {
    const { at, peak, held = 0.01, fade } = shape;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(peak, start + at, 0.004);
    volume.gain.setTargetAtTime(0, start + at + held, fade / 4);
    const filtered = filter ? source.connect(new BiquadFilterNode(context, filter)) : source;
    filtered.connect(volume).connect(out);
    source.start(start + at);
    source.stop(start + at + held + 2 * fade);
  }
  const tone = (options: OscillatorOptions) => new OscillatorNode(context, options);

  return {
    horn(note, at, length) {
      for (const detune of [-6, 6]) {
        const reed = tone({ type: "sawtooth", frequency: hertz(note), detune });
        sound(reed, { at, peak: 0.09, held: 0.8 * length, fade: 0.15 }, { frequency: 2200 });
      }
    },
    bell(note, at, length = 0.5) {
      sound(tone({ frequency: hertz(note) }), { at, peak: 0.3, fade: length });
      sound(tone({ frequency: 2.76 * hertz(note) }), { at, peak: 0.08, fade: length / 3 });
    },
    drum(at, loudness) {
      const skin = tone({ frequency: 170 });
      skin.frequency.setTargetAtTime(65, start + at, 0.04);
      sound(skin, { at, peak: 0.8 * loudness, fade: 0.22 });
    },
    rattle(at, length, loudness) {
      const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      sound(
        hiss,
        { at, peak: 0.3 * loudness, fade: length },
        { type: "highpass", frequency: 2000 },
      );
    },
  };
}
