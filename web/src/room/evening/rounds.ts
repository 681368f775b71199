/** Selectors over an evening's rounds. */
import type { CsvRow } from "../../base/csv";
import type { View } from "../../base/protocol";

export const isEvening = ({ settings }: View) => Boolean(settings.title || settings.prizes.length);

export const prizeOf = ({ settings, round }: View) => settings.prizes[round - 1] ?? "";

export const isTied = ({ winners }: View) => winners[1]?.place === 1;

/** The finished rounds with their numbers. A room keeps only its latest. */
export function finishedRounds({ rounds, round, phase, called, winners }: View) {
  const isFinished = phase === "over" && (called.length > 0 || winners.length > 0);
  const first = round - rounds.length + Number(isFinished);
  return rounds.map((each, at) => ({ ...each, number: first + at }));
}

/** The finished rounds, and the one in play if somebody has won it. */
export function roundsWon(view: View) {
  const { phase, winners, round } = view;
  const current = { number: round, prize: prizeOf(view), winners };
  return [...finishedRounds(view), ...(phase !== "over" && winners.length ? [current] : [])];
}

/** First places on paper. A name may hold several boards, and a board may pass to another name. */
export function paperStandings(view: View): { name: string; wins: number }[] {
  const wins = new Map<string, number>();
  for (const { winners } of roundsWon(view)) {
    const firsts = winners.filter(({ paper, place }) => paper && place === 1);
    for (const name of new Set(firsts.map((winner) => winner.name)))
      wins.set(name, (wins.get(name) ?? 0) + 1);
  }
  return [...wins].map(([name, wins]) => ({ name, wins }));
}

/** Round, prize, place, name and paper board. The prize stands only beside those who won it. */
export const winnerRows = (view: View): CsvRow[] =>
  roundsWon(view).flatMap(({ number, prize, winners }) =>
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
