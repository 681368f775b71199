import { toCsv } from "../../base/csv";
import type { Cue, Report, Score } from "../../base/protocol";
import { drawn } from "../../content/glyph";
import { meaningOf } from "../../content/meaning";
import { percentOf, tallyOf } from "../../stores/book/marks";
import { SIGNS } from "../book/tally";
import { t } from "./strings";

const TOTALS = [
  "book.right",
  "book.wrong",
  "book.unanswered",
  "report.answered",
  "book.asked",
  "book.percent",
] as const;

const cell = (score: Score) =>
  score.asked && !score.answered ? SIGNS.unanswered : percentOf(tallyOf(score));

/** A row for each thing that is known of the words, under their columns. */
function aboutWords({ symbols, glossary }: Report): string[][] {
  const entries = new Map(glossary);
  const facts: [string, (word?: Cue) => string | undefined][] = [
    [t("report.roman"), (word) => word?.roman],
    [t("report.meaning"), meaningOf],
  ];
  return facts.flatMap(([name, factOf]) => {
    const cells = symbols.map(({ symbol }) => factOf(entries.get(symbol)) ?? "");
    return cells.some(Boolean) ? [[name, ...TOTALS.map(() => ""), ...cells]] : [];
  });
}

/** One row a pupil, then the class, and last a key. A percentage is of those asked. */
export function reportCsv(report: Report): Blob {
  const { players, symbols } = report;
  const sum = (key: keyof Score) =>
    players.reduce((total, player) => total + (player[key] ?? 0), 0);
  const everyone = {
    name: t("book.everyone"),
    right: sum("right"),
    answered: sum("answered"),
    asked: sum("asked"),
    scores: symbols,
  };
  return toCsv([
    [
      t("report.name"),
      ...TOTALS.map((key) => t(key)),
      ...symbols.map(({ symbol }) => drawn(symbol)),
    ],
    ...[...players, everyone].map(({ name, scores, ...score }) => {
      const tally = tallyOf(score);
      const counts = [tally.right, tally.wrong, tally.unanswered, score.answered, score.asked];
      return [name, ...counts, percentOf(tally), ...scores.map(cell)];
    }),
    ...aboutWords(report),
    [t("report.csvKey")],
  ]);
}
