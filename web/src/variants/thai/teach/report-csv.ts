import type { Cue, Report, Score } from "../../../base/protocol";
import { drawn } from "../../../content/glyph";
import { meaningOf } from "../../../content/meaning";
import { t } from "./strings";

export const percent = ({ right, answered }: Score) =>
  answered ? Math.round((100 * right) / answered) : null;

/** Quoted, and led by an apostrophe where a spreadsheet would run it as a formula. */
function field(value: string | number | null): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = /^[\s]*[=+\-@＝＋－＠]/.test(value) ? `'${value}` : value;
  return `"${text.replace(/"/g, '""')}"`;
}

/** A row for each thing that is known of the words, under their columns. */
function aboutWords({ symbols, glossary }: Report): string[][] {
  const entries = new Map(glossary);
  const facts: [string, (word?: Cue) => string | undefined][] = [
    [t("report.roman"), (word) => word?.roman],
    [t("report.meaning"), meaningOf],
  ];
  return facts.flatMap(([name, factOf]) => {
    const cells = symbols.map(({ symbol }) => factOf(entries.get(symbol)) ?? "");
    return cells.some(Boolean) ? [[name, "", "", "", "", ...cells]] : [];
  });
}

/** One row a pupil, then the class. A call's cell is the percentage right, or empty if unanswered. */
export function reportCsv(report: Report): Blob {
  const { players, symbols } = report;
  const sum = (key: keyof Score) => players.reduce((total, player) => total + player[key], 0);
  const everyone = {
    name: t("report.everyone"),
    right: sum("right"),
    answered: sum("answered"),
    asked: sum("asked"),
    scores: symbols,
  };
  const rows = [
    [
      t("report.name"),
      t("report.right"),
      t("report.answered"),
      t("report.asked"),
      t("report.percent"),
      ...symbols.map(({ symbol }) => drawn(symbol)),
    ],
    ...[...players, everyone].map((row) => [
      row.name,
      row.right,
      row.answered,
      row.asked,
      percent(row),
      ...row.scores.map(percent),
    ]),
    ...aboutWords(report),
  ];
  // Without the byte-order mark, Excel reads Thai as the machine's old code page.
  const text = `\ufeff${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
  return new Blob([text], { type: "text/csv;charset=utf-8" });
}
