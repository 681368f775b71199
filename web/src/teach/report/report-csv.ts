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

export const helpedIn = ({ players }: Report) =>
  players.reduce((total, { helped = 0 }) => total + helped, 0);

/** Most reports have no column for help. */
const totalsOf = (report: Report) => [
  ...TOTALS,
  ...(helpedIn(report) ? (["book.helped"] as const) : []),
];

function cell(score: Score) {
  if (score.asked && !score.answered) return SIGNS.unanswered;
  const share = percentOf(tallyOf(score));
  return score.helped ? `${share}*` : share;
}

/** A row for each thing that is known of the words, under their columns. */
function aboutWords(report: Report): string[][] {
  const { symbols, glossary } = report;
  const entries = new Map(glossary);
  const facts: [string, (word?: Cue) => string | undefined][] = [
    [t("report.roman"), (word) => word?.roman],
    [t("report.meaning"), meaningOf],
  ];
  return facts.flatMap(([name, factOf]) => {
    const cells = symbols.map(({ symbol }) => factOf(entries.get(symbol)) ?? "");
    return cells.some(Boolean) ? [[name, ...totalsOf(report).map(() => ""), ...cells]] : [];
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
    helped: helpedIn(report),
    scores: symbols,
  };
  return toCsv([
    [
      t("report.name"),
      ...totalsOf(report).map((key) => t(key)),
      ...symbols.map(({ symbol }) => drawn(symbol)),
    ],
    ...[...players, everyone].map(({ name, scores, ...score }) => {
      const tally = tallyOf(score);
      const counts = [tally.right, tally.wrong, tally.unanswered, score.answered, score.asked];
      const helped = everyone.helped ? [score.helped ?? 0] : [];
      return [name, ...counts, percentOf(tally), ...helped, ...scores.map(cell)];
    }),
    ...aboutWords(report),
    [t("report.csvKey")],
    ...(everyone.helped ? [[t("report.helpedKey")]] : []),
  ]);
}
