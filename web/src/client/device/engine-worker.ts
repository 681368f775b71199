/** Runs thaibingo/room/on_device.py in Pyodide. Each message gets one answer, in order. */
import type { PyodideInterface } from "pyodide";
import { type Answer, type Command, needsDictionary } from "./commands";
import { addDictionary, type Places, startPython } from "./python";

type DeviceRoom = { step(...parameters: unknown[]): string; destroy(): void };

let python: PyodideInterface;
let places: Places;
let hasDictionary = false;
let room: DeviceRoom | undefined;
let queue = Promise.resolve();

async function execute(command: Command): Promise<string | undefined> {
  if (!hasDictionary && needsDictionary(command)) {
    await addDictionary(python, places);
    hasDictionary = true;
  }
  if ("step" in command) return room?.step(...command.step);
  if ("lookUp" in command) return python.globals.get("look_up")(...command.lookUp);
  if ("words" in command) {
    // Imported on first use, so that a game doesn't wait for it.
    python.runPython("from thaibingo.words.editor import answer_on_device");
    return python.globals.get("answer_on_device")(...command.words);
  }
  if ("start" in command) {
    places = command.start;
    python = await startPython(places);
  } else {
    room?.destroy();
    room = undefined;
    room = python.globals.get("DeviceRoom")(...command.open);
  }
}

addEventListener("message", ({ data }) => {
  queue = queue
    .then(() => execute(data))
    .then(
      (text) => postMessage({ text } satisfies Answer),
      (error) => postMessage({ error: error.type ?? String(error) } satisfies Answer),
    );
});
