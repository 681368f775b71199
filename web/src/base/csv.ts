export type CsvRow = (string | number | null)[];

/** Quoted, and led by an apostrophe where a spreadsheet would run it as a formula. */
function field(value: CsvRow[number]): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = /^[\s]*[=+\-@＝＋－＠]/.test(value) ? `'${value}` : value;
  return `"${text.replace(/"/g, '""')}"`;
}

export function toCsv(rows: CsvRow[]): Blob {
  // Without the byte-order mark, Excel reads Thai as the machine's old code page.
  const text = `\ufeff${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
  return new Blob([text], { type: "text/csv;charset=utf-8" });
}
