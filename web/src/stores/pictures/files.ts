/** Pictures in a lesson's file or the book's: each name with its JPEG, in base64. */
import { fromBase64, toBase64 } from "../../base/base64";
import { type Jpeg, jpegOf, keepPictures } from "../../content/own-pictures";
import { toast } from "../../ui/toasts";
import { MOST_BYTES } from "./limits";
import { nameOf, picturesIn } from "./names";
import { t } from "./strings";

/** The host's copy of the book is written again at each change. */
const packed = new Map<string, string>();

/** Those that `holder` names and this device has, or undefined if there are none. */
export async function packPictures(holder: unknown): Promise<Record<string, string> | undefined> {
  const entries: [string, string][] = [];
  for (const name of picturesIn(holder)) {
    const jpeg = packed.has(name) ? undefined : await jpegOf(name);
    if (jpeg) packed.set(name, toBase64(jpeg));
    const text = packed.get(name);
    if (text) entries.push([name, text]);
  }
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** The sound ones. A damaged picture costs only itself, as its word's meaning stands in. */
export function readPictures(given: unknown): { pictures: Map<string, Jpeg>; damaged: number } {
  const entries = Object.entries(Object(given));
  const pictures = new Map<string, Jpeg>();
  for (const [name, text] of entries) {
    const jpeg = typeof text === "string" && text.length < 2 * MOST_BYTES && decoded(text);
    if (jpeg && nameOf(jpeg) === name) pictures.set(name, jpeg);
  }
  return { pictures, damaged: entries.length - pictures.size };
}

function decoded(text: string): Jpeg | null {
  try {
    return fromBase64(text);
  } catch {
    return null;
  }
}

/** Stores a file's pictures, and says what went wrong. False if the browser won't store them. */
export async function addPictures(given: unknown): Promise<boolean> {
  const { pictures, damaged } = readPictures(given);
  const isStored = await keepPictures(pictures);
  if (!isStored) toast(t("pictures.notStored"));
  else if (damaged) toast(t("pictures.damaged", { count: damaged }));
  return isStored;
}
