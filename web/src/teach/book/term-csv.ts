import type { CsvRow } from "../../base/csv";
import { nameKey } from "../../base/names";
import { drawn } from "../../content/glyph";
import { isoDay } from "../../stores/book/dates";
import { askedIn, percentOf } from "../../stores/book/marks";
import type { Pupil, Result } from "../../stores/book/records";
import { t } from "../../stores/book/strings";
import {
  byPupil,
  type Sitting,
  sittingsOf,
  standingOf,
  strangersIn,
  totalOf,
} from "../../stores/book/sums";

/** A lesson that was played twice in a day is numbered, so that each heading is its own. */
function columnsOf(sittings: Sitting[]): string[] {
  const counts = new Map<string, number>();
  return sittings.map(({ at, lessonName, kind }) => {
    const heading = `${isoDay(at)} ${lessonName} (${t(`book.${kind}`)})`;
    const count = (counts.get(heading) ?? 0) + 1;
    counts.set(heading, count);
    return count > 1 ? `${heading} ${count}` : heading;
  });
}

/** A mark book: a row for each pupil, and a column of percentages for each game or homework. */
export function termRows(pupils: Pupil[], results: Result[]): CsvRow[] {
  const [sittings, own] = [sittingsOf(results), byPupil(results)];
  const hasHelp = Boolean(totalOf(results).helped);
  function row(name: string, theirs: Result[] = []): CsvRow {
    const total = totalOf(theirs);
    const sat = new Map(sittingsOf(theirs).map((sitting) => [sitting.id, sitting.results]));
    const missed = standingOf(theirs).flatMap((standing) => standing.missed);
    return [
      ...[name, total.right, total.wrong, total.unanswered, askedIn(total), percentOf(total)],
      missed.map(({ symbol }) => drawn(symbol)).join(", "),
      ...sittings.map(({ id }) => percentOf(totalOf(sat.get(id) ?? []))),
      ...(hasHelp ? [total.helped ?? 0] : []),
    ];
  }
  const playedAs = (name: string) =>
    (own.get(null) ?? []).map((result) => ({
      ...result,
      rows: result.rows.filter((each) => nameKey(each.name) === nameKey(name)),
    }));
  const headings = ["name", "right", "wrong", "unanswered", "asked", "percent", "missed"] as const;
  return [
    [
      ...headings.map((heading) => t(`book.${heading}`)),
      ...columnsOf(sittings),
      ...(hasHelp ? [t("book.helped")] : []),
    ],
    ...pupils.map(({ id, name }) => row(name, own.get(id))),
    ...strangersIn(results).map((name) => row(`${name} (${t("book.stranger")})`, playedAs(name))),
    row(t("book.everyone"), results),
  ];
}
