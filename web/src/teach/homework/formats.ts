/** What travels between a teacher and her pupils, by the server or inside a link. */

// iOS 15 has no CompressionStream.
import { deflate, Inflate } from "pako";
import * as v from "valibot";
import { fromBase64, toBase64Url } from "../../base/base64";
import { OUT_OF_LINE } from "../../base/in-app";
import type { Report } from "../../base/protocol";

export const VERSION = 1;
/** After a link, for its teacher to try it. */
export const TRIAL = "=try";
/** After a link, for a child who gets the easier board. */
export const EASIER = "=b";
export const LONGEST_TEXT = 200;
export const MOST_NAMES = 500;
const MOST_SYMBOLS = 200;
const MOST_ASKED = 1000;
const MOST_MISTAKES = 500;
const LONGEST_ADDRESS = 300;
const LATEST_TIME = Date.UTC(9999, 0);
const MOST_UNPACKED_BYTES = 400_000;

// The server has the same rules. tests/server/homework_cases.json holds both to them.
const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{8,32}$/));
const text = v.pipe(
  v.string(),
  v.check((value) => value !== "" && [...value].length <= LONGEST_TEXT),
);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const moment = v.pipe(count, v.maxValue(LATEST_TIME));

const sheet = v.strictObject({
  version: v.literal(VERSION),
  id,
  title: text,
  lesson: v.pipe(v.string(), v.regex(/^[0-9]+\.[\w-]+$/)),
  names: v.pipe(v.array(text), v.maxLength(MOST_NAMES)),
  book: v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/), v.maxLength(LONGEST_ADDRESS)),
  due: v.optional(moment),
});

/** A symbol, and how often it was right, answered and asked. */
const score = v.pipe(
  v.strictTuple([text, count, count, count]),
  v.check(([, right, answered, asked]) => right <= answered && answered <= asked),
);

const handInFields = v.strictObject({
  version: v.literal(VERSION),
  id,
  homework: id,
  name: text,
  at: moment,
  scores: v.pipe(
    v.array(score),
    v.maxLength(MOST_SYMBOLS),
    v.check((scores) => {
      const asked = scores.reduce((sum, each) => sum + each[3], 0);
      return asked > 0 && asked <= MOST_ASKED;
    }),
  ),
  /** What was called, and what was chosen. */
  mistakes: v.pipe(v.array(v.strictTuple([text, text])), v.maxLength(MOST_MISTAKES)),
  /** How many of a symbol's right answers were given with help. */
  helped: v.optional(v.pipe(v.array(v.strictTuple([text, count])), v.maxLength(MOST_SYMBOLS))),
});

const handIn = v.pipe(
  handInFields,
  v.check(({ scores, helped = [] }) => {
    const rights = new Map(scores.map(([symbol, right]) => [symbol, right]));
    return helped.every(([symbol, times]) => times <= (rights.get(symbol) ?? 0));
  }),
);

/** What a pupil is given. `book` is the site at which the teacher's book lives. */
export type Sheet = v.InferOutput<typeof sheet>;
/** What a pupil gives back. */
export type HandIn = v.InferOutput<typeof handIn>;

export const isSheet = (value: unknown) => v.is(sheet, value);
export const isHandIn = (value: unknown) => v.is(handIn, value);

/** The answers of a lone player's report. */
export function answersIn({
  symbols,
  players,
}: Report): Pick<HandIn, "scores" | "mistakes" | "helped"> {
  const helped = symbols.flatMap((score): [string, number][] =>
    score.helped ? [[score.symbol, score.helped]] : [],
  );
  return {
    ...(helped.length && { helped }),
    scores: symbols.map(({ symbol, right, answered, asked }) => [symbol, right, answered, asked]),
    mistakes: players[0]?.mistakes?.slice(0, MOST_MISTAKES) ?? [],
  };
}

export const totalsOf = ({ scores }: Pick<HandIn, "scores">) => ({
  right: scores.reduce((sum, score) => sum + score[1], 0),
  asked: scores.reduce((sum, score) => sum + score[3], 0),
});

/** For a link's fragment: a version, a dot, and deflated JSON in base64url. */
export async function pack(value: Sheet | HandIn): Promise<string> {
  return `${VERSION}.${toBase64Url(deflate(JSON.stringify(value)))}`;
}

/** Null if it was cut short or altered, which the stream's checksum shows, or is too large. */
export async function unpack(packed: string): Promise<unknown> {
  const [version, base64 = ""] = packed.split(".");
  if (version !== String(VERSION)) return null;
  try {
    const inflater = new Inflate();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    inflater.onData = (chunk) => {
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) throw new RangeError("too large");
      chunks.push(chunk);
    };
    inflater.push(fromBase64(base64));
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
