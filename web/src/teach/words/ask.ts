/** The importer's two questions, put to the server or else to this device's engine. */
import { deadline } from "../../base/deadline";
import { isStatic } from "../../base/edition";
import { readText } from "../../base/files";
import type { Cause, ListTable, ListWords } from "../../base/protocol";
import { siteUrl } from "../../base/router";
import { type Table, withDrawings } from "./table";

export type Refusal = {
  code: Cause | "offline" | "failed" | "unreadable_file" | "needs_server";
  params?: Record<string, string | number>;
};
export type Refused = { error: Refusal };
type Question = "table" | "edited";

const MAX_BYTES = 1024 * 1024;
const WAIT_MS = { text: 8000, file: 60_000 };
// A workbook is a zip file, and any encoding that `readText` doesn't know leaves these behind.
const NOT_PLAIN_TEXT = ["PK\x03\x04", "\ufffd", "\0"];

export const isRefused = (answer: object): answer is Refused => "error" in answer;
const refused = (code: Refusal["code"]): Refused => ({ error: { code } });

export async function tableOfText(text: string): Promise<ListTable | Refused> {
  // The mark spares the server a guess at the encoding.
  const body = new Blob(["\ufeff", text]);
  if (body.size > MAX_BYTES) return refused("too_large");
  return (await askServer("table", body, WAIT_MS.text)) ?? askDevice("table", text);
}

export async function tableOfFile(file: Blob, sheet = ""): Promise<ListTable | Refused> {
  if (file.size > MAX_BYTES) return refused("too_large");
  const text = await readText(file).catch(() => null);
  if (text === null) return refused("unreadable_file");
  const answer = await askServer(`table?${new URLSearchParams({ sheet })}`, file, WAIT_MS.file);
  if (answer) return answer;
  const needsServer = NOT_PLAIN_TEXT.some((sign) => text.includes(sign));
  return needsServer ? refused("needs_server") : askDevice("table", text);
}

export async function wordsOf(table: Table): Promise<ListWords | Refused> {
  const { roles, rows } = table;
  const body = JSON.stringify({
    roles,
    rows: rows.map(({ cells, isKept }, at) => ({
      line: at + 1,
      cells: isKept ? cells : [],
      isKept,
    })),
  });
  const answer =
    (await askServer("edited", body, WAIT_MS.text)) ?? (await askDevice("edited", body));
  return answer.words ? { ...answer, words: withDrawings(answer.words, table) } : answer;
}

async function askServer(path: string, body: BodyInit, waitMs: number) {
  if (isStatic) return null;
  const request = { method: "POST", body, signal: deadline(waitMs) };
  const answer = await fetch(siteUrl(`api/words/${path}`), request)
    .then((response) => response.json())
    .catch(() => null);
  // A proxy may answer for a server that is down.
  return answer?.rows || answer?.words || answer?.error?.code ? answer : null;
}

async function askDevice(question: Question, text: string) {
  const answer = await import("../../client/device/transport")
    .then(({ askEngine }) => askEngine({ words: [question, text] }))
    .catch(() => null);
  return answer?.text ? JSON.parse(answer.text) : refused("offline");
}
