/** What travels between a teacher and her pupils, by the server or inside a link. */
// iOS 15 has no CompressionStream.

import { deflate, Inflate } from "pako";
import { OUT_OF_LINE } from "../../base/in-app";
import type { Report } from "../../base/protocol";

export const VERSION = 1;
/** After a link, for its teacher to try it. */
export const TRIAL = "=try";
export const LONGEST_TEXT = 200;
export const MOST_NAMES = 500;
const MOST_SYMBOLS = 200;
const MOST_ASKED = 1000;
const MOST_MISTAKES = 500;
const MOST_UNPACKED_BYTES = 400_000;

/** What a pupil is given. `book` is the site at which the teacher's book lives. */
export type Sheet = {
  version: typeof VERSION;
  id: string;
  title: string;
  lesson: string;
  names: string[];
  book: string;
};

/** What a pupil gives back. */
export type HandIn = {
  version: typeof VERSION;
  id: string;
  homework: string;
  name: string;
  at: number;
  scores: [symbol: string, right: number, answered: number, asked: number][];
  mistakes: [called: string, chosen: string][];
};

/** The answers of a lone player's report. */
export function answersIn({ symbols, players }: Report): Pick<HandIn, "scores" | "mistakes"> {
  return {
    scores: symbols.map(({ symbol, right, answered, asked }) => [symbol, right, answered, asked]),
    mistakes: players[0]?.mistakes?.slice(0, MOST_MISTAKES) ?? [],
  };
}

export const totalsOf = ({ scores }: Pick<HandIn, "scores">) => ({
  right: scores.reduce((sum, score) => sum + score[1], 0),
  asked: scores.reduce((sum, score) => sum + score[3], 0),
});

const isId = (value: unknown) => typeof value === "string" && /^[0-9a-f]{8,32}$/.test(value);
const isText = (value: unknown) =>
  typeof value === "string" && value !== "" && [...value].length <= LONGEST_TEXT;
const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isList = (value: unknown, most: number, holds: (item: unknown) => boolean) =>
  Array.isArray(value) && value.length <= most && value.every(holds);

export function isSheet(value: unknown): value is Sheet {
  const { version, id, title, lesson, names, book } = Object(value);
  return (
    version === VERSION &&
    isId(id) &&
    isText(title) &&
    typeof lesson === "string" &&
    isList(names, MOST_NAMES, isText) &&
    typeof book === "string" &&
    /^https?:\/\/\S+$/.test(book)
  );
}

function isScore(value: unknown): boolean {
  if (!Array.isArray(value) || value.length !== 4) return false;
  const [symbol, right, answered, asked] = value;
  return isText(symbol) && value.slice(1).every(isCount) && right <= answered && answered <= asked;
}

const isMistake = (value: unknown) => isList(value, 2, isText) && (value as string[]).length === 2;

export function isHandIn(value: unknown): value is HandIn {
  const { version, id, homework, name, at, scores, mistakes } = Object(value);
  if (!isList(scores, MOST_SYMBOLS, isScore)) return false;
  const { asked } = totalsOf({ scores });
  return (
    version === VERSION &&
    isId(id) &&
    isId(homework) &&
    isText(name) &&
    isCount(at) &&
    asked > 0 &&
    asked <= MOST_ASKED &&
    isList(mistakes, MOST_MISTAKES, isMistake)
  );
}

/** For a link's fragment: a version, a dot, and deflated JSON in base64url. */
export async function pack(value: Sheet | HandIn): Promise<string> {
  const bytes = deflate(JSON.stringify(value));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}

/** Null if it was cut short or altered, which the stream's checksum shows, or is too large. */
export async function unpack(packed: string): Promise<unknown> {
  const [version, base64 = ""] = packed.split(".");
  if (version !== String(VERSION)) return null;
  try {
    const binary = atob(base64.replace(/-/g, "+").replace(/_/g, "/"));
    const inflater = new Inflate();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    inflater.onData = (chunk) => {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) throw new RangeError("too large");
      chunks.push(chunk);
    };
    inflater.push(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
    return inflater.ended && !inflater.err ? JSON.parse(await new Blob(chunks).text()) : null;
  } catch {
    return null;
  }
}

export const resultLink = async (book: string, result: HandIn) =>
  `${book}${OUT_OF_LINE}#result=${await pack(result)}`;

/** The packed results in any text, such as a whole chat. */
export const resultsIn = (text: string) =>
  Array.from(text.matchAll(/#result=(\d+\.[\w-]+)/g), ([, packed = ""]) => packed);
