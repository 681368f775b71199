/** What the rules can answer outside a room: from the server, or else from this device's engine. */
import { deadline } from "../base/deadline";
import { isStatic } from "../base/edition";
import type { Failure } from "../base/failure";
import type {
  DeckPreview,
  PaperSetPayload,
  ReadText,
  ReadWord,
  SettingsChoice,
  SheetsAck,
} from "../base/protocol";
import { siteUrl } from "../base/router";

export type Answer<Found> = ({ ok: true } & Found) | { ok: false; error: Failure };

const SERVER_WAIT_MS = 5000;

/** What these settings would call, even while they make no game yet. */
export const previewDeck = (settings: SettingsChoice) => lookUp<DeckPreview>("deck", { settings });

/** A set's first boards. Without a code, a new set's. */
export const dealPaper = (settings: SettingsChoice, paper: PaperSetPayload) =>
  lookUp<SheetsAck>("paper", { settings, ...paper });

export const readWords = (words: { word: string; spoken?: string }[]) =>
  lookUp<{ words: ReadWord[] }>("read", { words });

/** Each line as words, numbers and the rest. More than MAX_TEXT_LENGTH characters are refused. */
export const readText = (text: string) => lookUp<ReadText>("text", { text });

/** For a device that keeps the engine: both it and the server are asked, and the first answer wins. */
export function readTextSoonest(text: string): Promise<Answer<ReadText>> {
  const body = JSON.stringify({ text });
  const here = askDevice("text", body);
  if (isStatic) return here;
  const there = askServer("text", body);
  return Promise.race([
    here.then(async (answer) => (answer.ok ? answer : ((await there) ?? answer))),
    there.then((answer) => (answer?.ok ? answer : here)),
  ]);
}

async function lookUp<Found>(question: string, payload: object): Promise<Answer<Found>> {
  const body = JSON.stringify(payload);
  return (isStatic ? null : await askServer(question, body)) ?? askDevice(question, body);
}

function askServer(question: string, body: string) {
  const request = { method: "POST", body, signal: deadline(SERVER_WAIT_MS) };
  return fetch(siteUrl(`api/${question}`), request)
    .then((response) => response.json())
    .catch(() => null);
}

async function askDevice(question: string, body: string) {
  const answer = await import("./device/transport")
    .then(({ askEngine }) => askEngine({ lookUp: [question, body] }))
    .catch(() => null);
  return answer?.text ? JSON.parse(answer.text) : { ok: false, error: { code: "unreachable" } };
}
