/** A room forgets its report, so a game that the book won't take waits in local storage. */
import { remembered } from "../../base/storage";
import { addResult } from "./entries";
import type { NewResult } from "./records";
import { change } from "./store";

const RETRY_MS = 20_000;

const waiting = remembered<NewResult[]>("bookWaiting", []);
let timer: ReturnType<typeof setTimeout> | undefined;

function stopWaiting(id: string): void {
  if (waiting.peek().some((game) => game.id === id))
    waiting.value = waiting.peek().filter((game) => game.id !== id);
}

export async function addGame(game: NewResult, isRetry = false) {
  const outcome = await addResult(game, { isQuiet: isRetry });
  if (outcome) stopWaiting(game.id);
  else if (!isRetry) waiting.value = [...waiting.peek().filter(({ id }) => id !== game.id), game];
  clearTimeout(timer);
  if (waiting.peek().length) timer = setTimeout(addWaitingGames, RETRY_MS);
  return outcome;
}

export async function addWaitingGames(): Promise<void> {
  for (const game of waiting.peek()) await addGame(game, true);
}

/** Unlike a deleted result, it can be added again. */
export function withdrawGame(id: string) {
  stopWaiting(id);
  return change(async ({ get, remove }) => {
    if (await get("results", id)) remove("results", id);
    return true;
  });
}
