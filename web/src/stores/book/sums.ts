/** What a class's results add up to. Each function takes them oldest first, and is pure. */

import { nameKey } from "../../base/names";
import { addMarks, noTally } from "./marks";
import type { Result, Row, Tally } from "./records";

/** Equal for two rows of one pupil, or of one name that is not in the class. */
export const whoIs = ({ pupilId, name }: Row) => pupilId ?? `?${nameKey(name)}`;

export const tallyOfRow = ({ marks }: Row) => addMarks(noTally(), marks);

export function totalOf(results: Result[]): Tally {
  const total = noTally();
  for (const { rows } of results) for (const { marks } of rows) addMarks(total, marks);
  return total;
}

export function grouped<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** For each pupil's id, the results that they were in, with their rows alone. */
export function byPupil(results: Result[]): Map<string | null, Result[]> {
  const own = new Map<string | null, Result[]>();
  for (const result of results)
    for (const [id, rows] of grouped(result.rows, ({ pupilId }) => pupilId))
      if (!own.get(id)?.push({ ...result, rows })) own.set(id, [{ ...result, rows }]);
  return own;
}

/** The names that are in results and are nobody's in the class. */
export function strangersIn(results: Result[]): string[] {
  const rows = results.flatMap((result) => result.rows.filter(({ pupilId }) => !pupilId));
  return [...new Map(rows.map(({ name }) => [nameKey(name), name])).values()];
}

/** The start of its Monday, by this device's clock. */
export function weekOf(at: number): number {
  const day = new Date(at);
  const monday = day.getDate() - ((day.getDay() + 6) % 7);
  return new Date(day.getFullYear(), day.getMonth(), monday).getTime();
}

export const byWeek = (results: Result[]) =>
  [...grouped(results, ({ at }) => weekOf(at))].map(([week, own]) => ({
    week,
    tally: totalOf(own),
  }));

/** A game, or all that was handed in for one piece of homework. */
export type Sitting = Pick<Result, "id" | "kind" | "lessonName" | "at"> & { results: Result[] };

const sittingIdOf = ({ id, assignmentId }: Result) => assignmentId ?? id;

export const sittingsOf = (results: Result[]) =>
  [...grouped(results, sittingIdOf)].map(([id, own]): Sitting => {
    const { kind, lessonName, at } = own[0] as Result;
    return { id, kind, lessonName, at, results: own };
  });

/** For a pupil's own results: how many lessons they took part in, of how many were held for them. */
export function attendanceIn(results: Result[]) {
  const forAll = new Set(results.filter(({ isForOne }) => !isForOne).map(sittingIdOf));
  return (own: Result[]) => {
    const sat = new Set(own.map(sittingIdOf));
    return { count: sat.size, held: new Set([...forAll, ...sat]).size };
  };
}

/** Symbols that one game can hold together: the letters, or one language's words. */
export type Subject = "letters" | Result["language"];

const subjectOf = ({ deck, language }: Result): Subject =>
  deck === "letters" ? "letters" : language;

export type Missed = {
  symbol: string;
  /** How many pupils still miss it. */
  pupils: number;
  /** How often they have missed it since they last had it right. */
  times: number;
  /** What they took it for in that time, the commonest first. */
  takenFor: [chosen: string, times: number][];
};

export type Standing = { subject: Subject; missed: Missed[]; known: string[] };

type Trouble = { times: number; chosen: string[] };

/**
 * A pupil still misses a symbol until a game or homework in which they get it right every time.
 * Unanswered is missed. The subject with the most misses comes first, and so does the symbol.
 */
export const standingOf = (results: Result[]): Standing[] =>
  [...grouped(results, subjectOf)]
    .map(([subject, own]) => {
      const troubles = [...troublesIn(own)];
      const missed = troubles
        .filter(([, pupils]) => pupils.size)
        .map(([symbol, pupils]) => summarise(symbol, [...pupils.values()]))
        .sort((a, b) => b.pupils - a.pupils || b.times - a.times);
      const known = troubles.filter(([, pupils]) => !pupils.size).map(([symbol]) => symbol);
      return { subject, missed, known };
    })
    .sort((a, b) => b.missed.length - a.missed.length);

function troublesIn(results: Result[]): Map<string, Map<string, Trouble>> {
  const troubles = new Map<string, Map<string, Trouble>>();
  for (const { symbols, rows } of results)
    for (const row of rows) {
      const who = whoIs(row);
      row.marks.split(",").forEach((own, index) => {
        const symbol = symbols[index];
        // An answer that had help is no miss, and no proof of knowing either.
        if (!/[rwu]/.test(own) || symbol === undefined) return;
        const pupils = troubles.get(symbol) ?? new Map<string, Trouble>();
        troubles.set(symbol, pupils);
        const misses = own.replace(/[rh]/g, "").length;
        const { times = 0, chosen = [] } = pupils.get(who) ?? {};
        if (misses) pupils.set(who, { times: times + misses, chosen });
        else pupils.delete(who);
      });
      for (const [symbol, chosen] of row.mistakes)
        troubles.get(symbol)?.get(who)?.chosen.push(chosen);
    }
  return troubles;
}

function summarise(symbol: string, troubles: Trouble[]): Missed {
  const chosen = grouped(
    troubles.flatMap((trouble) => trouble.chosen),
    (other) => other,
  );
  return {
    symbol,
    pupils: troubles.length,
    times: troubles.reduce((sum, { times }) => sum + times, 0),
    takenFor: [...chosen]
      .map(([other, each]): [string, number] => [other, each.length])
      .sort((a, b) => b[1] - a[1]),
  };
}

/** The heads of the lists, `most` items in all, taken from each in turn. */
export function shareOut<T>(lists: T[][], most: number): T[][] {
  const shares = lists.map((): T[] => []);
  let left = most;
  for (let rank = 0; rank < most; rank++)
    lists.forEach((list, index) => {
      if (rank < list.length && left-- > 0) shares[index]?.push(list[rank] as T);
    });
  return shares;
}
