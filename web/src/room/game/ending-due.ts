/** When a game's ending takes the screen. */
import type { View, WinnerView } from "../../base/protocol";
import { hasCell } from "../../client/view";

/** Changes with each new winner and with the game's end, each of which has an ending of its own. */
export const endingKey = ({ phase, winners }: View) =>
  phase === "over" ? "over" : winners.map(({ playerId, calls }) => `${playerId} ${calls}`).join();

/** Those who won on the latest call, or the first of a game that is over. */
export const celebrated = ({ phase, winners, called }: View): WinnerView[] =>
  winners.filter(({ place, calls }) => (phase === "over" ? place === 1 : calls >= called.length));

/** It never hides a board that is needed: while a timer or a real bag calls, or a win is a tap away. */
export function isEndingDue(view: View, isShown: boolean): boolean {
  const { phase, settings, paused, players, callerId } = view;
  if (phase === "over") return isShown || !canStillWin(view);
  if (settings.calling === "none" || (settings.calling === "auto" && !paused)) return false;
  if (!celebrated(view).length) return false;
  const isBetweenCalls = phase === "calling" || phase === "revealing";
  // A bot's call waits for people, so it needn't cut their celebration short.
  if (isShown) return isBetweenCalls || (phase === "selecting" && !!players[callerId ?? ""]?.bot);
  return isBetweenCalls && !canStillWin(view);
}

const canStillWin = ({ you, winners }: View) =>
  you.boards.some(
    ({ playerId, waiting = [], hints, markable }) =>
      winners.every((winner) => winner.playerId !== playerId) &&
      waiting.some((cell) => hasCell(hints ?? markable, cell)),
  );

/** Whether one place is taken, and somebody could still take the next. */
export const isSecondPlaceOpen = ({ winners, players, settings }: View) =>
  winners.every(({ place }) => place === 1) &&
  Object.keys(players).length - Number(!settings.hostPlays) > winners.length;
