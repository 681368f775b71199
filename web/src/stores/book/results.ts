/** How a result is made and changed. Nothing here touches storage. */
import { nameKey } from "../../base/names";
import { addMarks, askedIn, noTally, toMarks } from "./marks";
import type { NewResult, Pupil, Result, Row } from "./records";
import { formsOf } from "./short-names";
import { strangersIn } from "./sums";

/** A room calls whoever is the second to type Nok "Nok (2)", so that is nobody's alias. */
const ROOM_NUMBER = / \(\d+\)$/;

export function pupilNamed(pupils: Pupil[], name: string): Pupil | undefined {
  const key = nameKey(name);
  const named = pupils.find((pupil) => nameKey(pupil.name) === key);
  if (named || ROOM_NUMBER.test(key)) return named;
  return pupils.find(({ aliases }) => aliases?.some((alias) => nameKey(alias) === key));
}

/** An unknown name. With `only`, it may have been another child's in other results. */
export type Stranger = { name: string; only?: Result };

export const strangersToAskAbout = (results: Result[]) =>
  strangersIn(results).flatMap((name): Stranger[] =>
    ROOM_NUMBER.test(name)
      ? results
          .filter(({ rows }) => rows.some((row) => isUnknownAs(name, row)))
          .map((only) => ({ name, only }))
      : [{ name }],
  );

export const isStranger = ({ name, only }: Stranger, result: Result, row: Row) =>
  (!only || only.id === result.id) && isUnknownAs(name, row);

const isUnknownAs = (name: string, row: Row) => !row.pupilId && nameKey(row.name) === nameKey(name);

/** Whom an unknown name probably means: "Nok (2)" is Nok on another device, and "Ken" the only Kenji. */
export function likelyPupil(pupils: Pupil[], name: string, results: Result[]): Pupil | undefined {
  const key = nameKey(name).replace(ROOM_NUMBER, "");
  const alike = pupils.filter((pupil) => ` ${nameKey(pupil.name)}`.includes(` ${key}`));
  const pupil = pupilNamed(pupils, key) ?? (alike.length === 1 ? alike[0] : undefined);
  return pupil && !results.some((result) => playedBeside(result, pupil, name)) ? pupil : undefined;
}

/** Two players who answered the same call are two children. */
function playedBeside({ rows }: Result, pupil: Pupil, name: string): boolean {
  const answers = ({ marks }: Row) => marks.split(",").map((each) => /[^u]/.test(each));
  const own = rows.filter(({ pupilId }) => pupilId === pupil.id).map(answers);
  return rows
    .filter((row) => nameKey(row.name) === nameKey(name))
    .some((row) => answers(row).some((did, at) => did && own.some((each) => each[at])));
}

export function toResult(given: NewResult, pupils: Pupil[], before?: Result): Result {
  const { players, glossary: _glossary, follows: _follows, ...facts } = given;
  const symbols = [...new Set(players.flatMap(({ tallies }) => tallies.map(([symbol]) => symbol)))];
  const rows = players.map(({ name, tallies, mistakes, ...player }, index): Row => {
    const [key, bySymbol] = [player.key ?? String(index), new Map(tallies)];
    const marks = toMarks(symbols.map((symbol) => bySymbol.get(symbol) ?? noTally()));
    const pupil = pupils.find(({ id }) => id === player.pupilId) ?? pupilNamed(pupils, name);
    const row = { key, name, pupilId: pupil?.id ?? null, marks, mistakes };
    const earlier = before?.rows.find((other) => other.key === key);
    return earlier?.isCorrected ? corrected(row, earlier.pupilId, 0) : row;
  });
  return withoutRows({ ...facts, symbols, rows }, ({ key }) =>
    Boolean(before?.dropped?.includes(key)),
  );
}

export function corrected(row: Row, pupilId: string | null, changed = Date.now()): Row {
  const { chosen: _, ...rest } = row;
  return { ...rest, pupilId, isCorrected: true, changed };
}

export function withoutRows(result: Result, goes: (row: Row) => boolean): Result {
  const keys = result.rows.filter(goes).map(({ key }) => key);
  if (!keys.length) return result;
  const rows = result.rows.filter((row) => !goes(row));
  const dropped = [...new Set([...(result.dropped ?? []), ...keys])];
  return { ...result, rows, dropped, symbols: rows.length ? result.symbols : [] };
}

const askedOf = ({ marks }: Row) => askedIn(addMarks(noTally(), marks));

/** Two copies of one result, as one: each player's fuller row, and the teacher's corrections. */
export function combine(kept: Result, other: Result): Result {
  const symbols = [...new Set([...kept.symbols, ...other.symbols])];
  const aligned = (result: Result) =>
    result.rows.map((row): [string, Row] => {
      const marks = row.marks.split(",");
      const inOrder = symbols.map((symbol) => marks[result.symbols.indexOf(symbol)] ?? "");
      return [row.key, { ...row, marks: inOrder.join() }];
    });
  const rows = new Map(aligned(kept));
  for (const [key, row] of aligned(other)) {
    const own = rows.get(key) ?? row;
    const { marks, mistakes } = askedOf(row) > askedOf(own) ? row : own;
    const lead = (own.changed ?? 0) - (row.changed ?? 0);
    const isSettled = lead ? lead > 0 : own.isCorrected || (own.pupilId && !row.isCorrected);
    rows.set(key, { ...(isSettled ? own : row), marks, mistakes });
  }
  return { ...kept, symbols, rows: [...rows.values()] };
}

/** A game is added again after each call. What the teacher deleted from it stays deleted. */
export function updated(kept: Result, again: Result, joinedKeys: string[] = []): Result {
  const rows = kept.rows.filter(({ key }) => !joinedKeys.includes(key));
  const whole = combine({ ...kept, rows }, again);
  return withoutRows(whole, ({ key }) => Boolean(kept.dropped?.includes(key)));
}

/** Without the pupil's answers, or their name where another pupil had played under it. */
export function withoutPupil(result: Result, gone: Pupil, others: Pupil[]): Result {
  const isTheirs = ({ name }: Row) => pupilNamed([...others, gone], name) === gone;
  const forms = new Set(formsOf(gone.name).map(nameKey));
  const namesThem = (row: Row) =>
    isTheirs(row) || (row.isCorrected && forms.has(nameKey(row.name)));
  const left = withoutRows(result, (row) =>
    row.pupilId ? row.pupilId === gone.id : isTheirs(row),
  );
  if (!left.rows.some(namesThem)) return left;
  const ownName = (row: Row) => others.find(({ id }) => id === row.pupilId)?.name ?? "";
  const rows = left.rows.map((row) =>
    namesThem(row) ? { ...row, name: ownName(row) || "?" } : row,
  );
  return { ...left, rows };
}
