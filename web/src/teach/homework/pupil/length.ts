/** Homework ends at a bingo, but not so early that most of the lesson was never asked. */
import type { View } from "../../../base/protocol";

const ENOUGH_SYMBOLS = 20;

type Game = Pick<View, "pool" | "called" | "winners" | "phase">;

export const stillToAsk = ({ pool, called }: Game) =>
  Math.max(0, Math.min(new Set(pool).size, ENOUGH_SYMBOLS) - new Set(called).size);

export const isFinished = (game: Game) =>
  game.phase === "over" || (game.winners.length > 0 && !stillToAsk(game));
