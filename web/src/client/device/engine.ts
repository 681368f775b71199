/** The page's end of the engine's worker. It starts on first use, and again after a failure. */
import { OWN_CACHE } from "../../base/edition";
import { siteUrl } from "../../base/router";
import type { Answer, Command } from "./commands";
import EngineWorker from "./engine-worker?worker";

let running: ReturnType<typeof launch> | undefined;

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
  const { error } = await ask({
    start: {
      pyodide: siteUrl(__PYODIDE__),
      rules: siteUrl(__RULES__),
      dictionary: __DICTIONARY__.map(([path, file]) => [path, siteUrl(file)]),
      cacheName: OWN_CACHE,
    },
  });
  if (!error) return ask;
  worker.terminate();
  return null;
}

async function started() {
  running ??= launch().catch(() => null);
  const ask = await running;
  if (!ask) running = undefined;
  return ask;
}

/** Whether it runs. Firefox before 114 and Safari before 16.4 can't even load it. */
export const startEngine = async () => Boolean(await started());

export async function askEngine(command: Command): Promise<Answer> {
  const ask = await started();
  return ask ? ask(command) : { error: "the engine did not start" };
}
