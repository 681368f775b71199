/** The page's end of the engine's worker. It starts on first use, and again after a failure. */
import { siteUrl } from "../../base/router";
import type { Answer, Command } from "./engine-worker";
import EngineWorker from "./engine-worker?worker";

let running: Promise<(command: Command) => Promise<Answer>> | undefined;

async function launch() {
  const worker = new EngineWorker();
  const waiting: ((answer: Answer) => void)[] = [];
  worker.onmessage = ({ data }) => waiting.shift()?.(data);
  worker.onerror = () => waiting.shift()?.({ error: "the worker did not load" });
  const ask = (command: Command) =>
    new Promise<Answer>((resolve) => {
      waiting.push(resolve);
      worker.postMessage(command);
    });
  const started = await ask({
    start: { pyodide: siteUrl(__PYODIDE__), rules: siteUrl(__RULES__) },
  });
  if (!started.error) return ask;
  worker.terminate();
  running = undefined;
  return async () => started;
}

export function startEngine() {
  running ??= launch();
  return running;
}

export const askEngine = async (command: Command) => (await startEngine())(command);
