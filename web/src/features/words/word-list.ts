import { siteUrl } from "../../base/router";

export type Word = { word: string; meaning?: string; spoken?: string };
export type Refusal = { code: string; params?: Record<string, string | number> };
export type Reading = { words: Word[] } | { refusal: Refusal };

const MAX_BYTES = 1024 * 1024;
const TIMEOUT_MS = 60_000;
const FIELDS = ["word", "meaning", "spoken"] as const;

/** The server reads every list, so pasted text and files follow one set of rules. */
export async function readList(source: Blob): Promise<Reading> {
  if (source.size > MAX_BYTES) return { refusal: { code: "too_large" } };
  const body = await source.arrayBuffer().catch(() => null);
  if (!body) return { refusal: { code: "unreadable_file" } };
  const request = { method: "POST", body, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(siteUrl("api/words"), request).catch(() => null);
  if (!response) return { refusal: { code: "offline" } };
  const answer = await response.json().catch(() => null);
  if (response.ok && Array.isArray(answer)) return { words: answer };
  return { refusal: answer?.error?.code ? answer.error : { code: "failed" } };
}

export function fieldsOf(words: Word[]): (keyof Word)[] {
  return FIELDS.filter((field) => words.some((word) => word[field]));
}

/** A list as text to edit. Its header has every column, so a meaning can be added to any line. */
export function asText(words: Word[]): string {
  if (!words.length) return "";
  const lines = words.map((word) => FIELDS.map((field) => quoted(word[field] ?? "")).join(", "));
  return [FIELDS.join(", "), ...lines.map((line) => line.replace(/(, )+$/, ""))].join("\n");
}

function quoted(text: string): string {
  return /[",;|:=，、→]|[-–—][ >A-Za-z]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
