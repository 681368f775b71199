/** Selectors over an evening's rounds. */
import type { CsvRow } from "../../base/csv";
import type { View, WholeRound } from "../../base/protocol";

export const isEvening = ({ settings }: View) => Boolean(settings.title || settings.prizes.length);

export const prizeOf = ({ settings, round }: View) => settings.prizes[round - 1] ?? "";

export const isTied = ({ winners }: View) => winners[1]?.place === 1;

/** A round was played for a prize, and nobody has won it. */
export const isUnwon = (view: View) =>
  Boolean(prizeOf(view)) && view.called.length > 0 && !view.winners.length;

/** The `listed` rounds before this one, and this one once it is over or somebody has won it. */
export function roundsWon(view: View, listed: WholeRound[]): WholeRound[] {
  const { phase, winners, round, called } = view;
  const counts = winners.length > 0 || (phase === "over" && called.length > 0);
  const current = { number: round, prize: prizeOf(view), winners };
  return [...listed.filter(({ number }) => number < round), ...(counts ? [current] : [])];
}

/** The rounds that a view holds: the latest few, with their first few winners. */
export function latestRounds({ rounds, round, phase, called, winners }: View): WholeRound[] {
  const isFinished = phase === "over" && (called.length > 0 || winners.length > 0);
  const first = round - rounds.length + Number(isFinished);
  return rounds.map((each, at) => ({ ...each, number: first + at }));
}

/** Round, prize, place, name and paper board. The prize stands only beside those who won it. */
export const winnerRows = (rounds: WholeRound[]): CsvRow[] =>
  rounds.flatMap(({ number, prize, winners }) =>
    winners.length
      ? winners.map(({ place, name, paper }) => [
          number,
          place === 1 ? prize : "",
          place,
          name,
          paper ?? null,
        ])
      : [[number, prize, null, null, null]],
  );
