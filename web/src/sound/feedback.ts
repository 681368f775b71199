/** Small sounds, synthesised, and a buzz to match. */

import { preferences } from "../base/preferences";
import { audioContext } from "./audio";
import { isUnlocked } from "./unlock";

// Notes are semitones above A4.
const FEEDBACK = {
  tap: { notes: [3], step: 0.04, buzz: [8] },
  listen: { notes: [12], step: 0.05, buzz: [30] },
  right: { notes: [7, 14], step: 0.09, buzz: [25] },
  wrong: { notes: [-9, -13], step: 0.14, buzz: [40, 60, 40] },
  turn: { notes: [10], step: 0.12, buzz: [60] },
  message: { notes: [19], step: 0.05, buzz: [] },
  win: { notes: [3, 7, 10, 15, 10, 15, 19], step: 0.11, buzz: [80, 50, 80, 50, 200] },
};

export function feedback(kind: keyof typeof FEEDBACK): void {
  if (!isUnlocked.peek()) return;
  const { notes, step, buzz } = FEEDBACK[kind];
  const { effects, haptics } = preferences.peek();
  if (haptics && buzz.length) navigator.vibrate?.(buzz);
  const context = effects ? audioContext() : null;
  // A suspended context would save the notes up and play them all later.
  if (context?.state !== "running") return;
  notes.forEach((note, index) => {
    const start = context.currentTime + index * step;
    const tone = new OscillatorNode(context, {
      type: "triangle",
      frequency: 440 * 2 ** (note / 12),
    });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.004);
    volume.gain.setTargetAtTime(0, start + step / 2, step / 2);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + step * 4);
  });
}
