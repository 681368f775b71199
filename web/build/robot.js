/**
 * Runs the page's synthesiser for tools/voice_synth. Reads a JSON list of phonemes, and prints a
 * list of their 32-bit samples in base64, with null for what the robot can't say.
 */
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { runnerImport } from "vite";

const { module: robot } = await runnerImport(
  join(import.meta.dirname, "../src/sound/robot/index.ts"),
);
const clips = (await json(process.stdin))
  .map(robot.synthesise)
  .map((samples) => samples && Buffer.from(samples.buffer).toString("base64"));
console.log(JSON.stringify(clips));
