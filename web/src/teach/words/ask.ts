/** The importer's questions, put to the server or else to this device's engine. */
import { deadline } from "../../base/deadline";
import { isStatic } from "../../base/edition";
import { readText } from "../../base/files";
import type { Cause, ListTable, ListWords, Roster } from "../../base/protocol";
import { siteUrl } from "../../base/router";
import { cellsToRead, type Table, withDrawings } from "./table";

export type Refusal = {
  code: Cause | "offline" | "failed" | "unreadable_file";
  params?: Record<string, string | number>;
};
export type Refused = { error: Refusal };
type Question = "table" | "edited" | "roster";

const MAX_BYTES = 1024 * 1024;
const WAIT_MS = { text: 8000, file: 60_000 };
const IS_OWN_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

export const isRefused = (answer: object): answer is Refused => "error" in answer;
const refused = (code: Refusal["code"]): Refused => ({ error: { code } });

export const tableOf = (list: string | Blob, sheet = ""): Promise<ListTable | Refused> =>
  ask("table", list, sheet);

/** A register holds children's full names and birthdays, so it never leaves this computer. */
export const rosterOf = (list: string | Blob, sheet = ""): Promise<Roster | Refused> =>
  IS_OWN_COMPUTER.test(location.hostname) ? ask("roster", list, sheet) : askDevice("roster", list);

export async function wordsOf(table: Table): Promise<ListWords | Refused> {
  const { roles, rows } = table;
  const body = JSON.stringify({
    roles,
    rows: rows.map((row, at) => ({
      line: at + 1,
      cells: row.isKept ? cellsToRead(row, table) : [],
      isKept: row.isKept,
    })),
  });
  const answer = await ask("edited", body);
  return answer.words ? { ...answer, words: withDrawings(answer.words) } : answer;
}

const isTooLarge = (list: string | Blob) => new Blob([list]).size > MAX_BYTES;

async function ask(question: Question, list: string | Blob, sheet = "") {
  return (await askServer(question, list, sheet)) ?? askDevice(question, list);
}

async function askServer(question: Question, body: string | Blob, sheet: string) {
  if (isStatic || isTooLarge(body)) return null;
  const isText = typeof body === "string";
  const answer = await fetch(siteUrl(`api/words/${question}?${new URLSearchParams({ sheet })}`), {
    method: "POST",
    headers: { "Content-Type": isText ? "text/plain; charset=utf-8" : "application/octet-stream" },
    body,
    signal: deadline(isText ? WAIT_MS.text : WAIT_MS.file),
  })
    .then((response) => response.json())
    .catch(() => null);
  // A proxy may answer for a server that is down.
  return answer?.rows || answer?.words || answer?.error?.code ? answer : null;
}

async function askDevice(question: Question, list: string | Blob) {
  const isFile = typeof list !== "string";
  if (isTooLarge(list)) return refused("too_large");
  const text = isFile ? await readText(list).catch(() => null) : list;
  if (text === null) return refused("unreadable_file");
  const answer = await import("../../client/device/transport")
    .then(({ askEngine }) => askEngine({ words: [question, text, isFile] }))
    .catch(() => null);
  return answer?.text ? JSON.parse(answer.text) : refused("offline");
}
