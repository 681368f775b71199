/** A recording as one file, for export, import and upload. */

import type { SpokenLanguage } from "../../base/spoken-language";
import type { About } from "../../sound/packs";
import { VoiceProblem } from "./problem";
import { scriptOf } from "./script";
import { decode, type Take } from "./takes";

export type Details = Omit<About, "language">;
/** Keyed by the phrase that was recorded. */
export type Takes = Map<string, Take>;
export type Recording = { details: Details; takes: Takes };

const FORMAT = "thaibingo-voice";
const VERSION = 1;
const LARGEST_BYTES = 64e6;
export const LONGEST: Record<keyof Details, number> = { name: 80, credit: 300, licence: 300 };

export function packFile(language: SpokenLanguage, { details, takes }: Recording): Blob {
  const clips = Object.fromEntries([...takes].map(([phrase, take]) => [phrase, base64(take)]));
  const pack = { format: FORMAT, version: VERSION, language, ...details, clips };
  return new Blob([JSON.stringify(pack, null, 1)], { type: "application/json" });
}

/** All of the file is checked before any of it is used. */
export async function readPackFile(file: File, language: SpokenLanguage): Promise<Recording> {
  if (file.size > LARGEST_BYTES) throw new VoiceProblem("too_large");
  const pack = await new Response(file).json().catch(() => null);
  if (pack?.format !== FORMAT) throw new VoiceProblem("not_a_pack");
  if (pack.version > VERSION) throw new VoiceProblem("newer_version");
  if (pack.language !== language) throw new VoiceProblem("other_language");
  const takes: Takes = new Map();
  for (const { phrase, name } of scriptOf(language)) {
    if (pack.clips?.[phrase] !== undefined) takes.set(phrase, await read(pack.clips[phrase], name));
  }
  if (!takes.size) throw new VoiceProblem("not_a_pack");
  const text = (key: keyof Details) => (typeof pack[key] === "string" ? pack[key] : "");
  return {
    details: { name: text("name"), credit: text("credit"), licence: text("licence") },
    takes,
  };
}

async function read(text: string, name: string): Promise<Take> {
  try {
    const take = Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
    // Decoding detaches the buffer, so it gets a copy.
    await decode(take.slice().buffer);
    return take;
  } catch {
    throw new VoiceProblem("not_audio", name);
  }
}

const base64 = (bytes: Take) => btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""));
