/** A recording as JSON, for export, import, upload and lesson files. */

import { fromBase64, toBase64 } from "../../base/base64";
import type { SpokenLanguage } from "../../base/spoken-language";
import type { Details, Recording, Take, Takes } from "../../sound/recording";
import { VoiceProblem } from "./problem";
import { isRecordable, type Line, scriptOf } from "./script";
import { t } from "./strings";
import { decode } from "./takes";

export type Contents = { language: SpokenLanguage; details: Details; takes: Takes };
type Fields = Record<string, unknown>;

const FORMAT = "thaibingo-voice";
const VERSION = 1;
const LARGEST_BYTES = 128e6;
const LONGEST_PHRASE = 240;
const LONGEST: Record<keyof Details, number> = { name: 80, credit: 300, licence: 300 };

export function takesFor({ takes }: Recording, lines: Line[]): Takes {
  const wanted = new Set(lines.map(({ phrase }) => phrase));
  return new Map([...takes.value].filter(([phrase]) => wanted.has(phrase)));
}

export function packOf({ language, details }: Recording, takes: Takes) {
  const name = details.value.name.trim() || t("voice.defaultName");
  const clips = Object.fromEntries([...takes].map(([phrase, take]) => [phrase, toBase64(take)]));
  return { format: FORMAT, version: VERSION, language, ...details.value, name, clips };
}

/** Null if it is not JSON. */
export async function fieldsIn(file: File): Promise<Fields | null> {
  if (file.size > LARGEST_BYTES) throw new VoiceProblem("too_large");
  return new Response(file).json().catch(() => null);
}

/** All of it is checked before any of it is used. */
export async function readPack(pack: Fields | null): Promise<Contents> {
  if (pack?.format !== FORMAT) throw new VoiceProblem("not_a_pack");
  if (Number(pack.version) > VERSION) throw new VoiceProblem("newer_version");
  const language = pack.language as SpokenLanguage;
  if (!isRecordable(language)) throw new VoiceProblem("other_language");
  const names = new Map(scriptOf(language).map(({ phrase, name }) => [phrase, name]));
  const takes: Takes = new Map();
  for (const [phrase, text] of Object.entries(pack.clips ?? {})) {
    if (!phrase.trim() || phrase.length > LONGEST_PHRASE) throw new VoiceProblem("not_a_pack");
    takes.set(phrase, await read(text, names.get(phrase) ?? phrase));
  }
  if (!takes.size) throw new VoiceProblem("not_a_pack");
  const text = (key: keyof Details) => fitted(key, typeof pack[key] === "string" ? pack[key] : "");
  const details = { name: text("name"), credit: text("credit"), licence: text("licence") };
  return { language, details, takes };
}

export const fitted = (field: keyof Details, text: string) =>
  [...text].slice(0, LONGEST[field]).join("");

/** The phrases that the recording has too, in another take. */
export function clashes({ takes }: Recording, incoming: Takes): string[] {
  return [...incoming].flatMap(([phrase, take]) => {
    const own = takes.value.get(phrase);
    const isSame = own?.length === take.length && own.every((byte, at) => byte === take[at]);
    return own && !isSame ? phrase : [];
  });
}

async function read(text: unknown, name: string): Promise<Take> {
  try {
    const take = fromBase64(String(text));
    // Decoding detaches the buffer, so it gets a copy.
    await decode(take.slice().buffer);
    return take;
  } catch {
    throw new VoiceProblem("not_audio", name);
  }
}
