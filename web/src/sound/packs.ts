/** Voice packs. Reading one starts its download, and a signal updates the reader when it arrives. */
import { computed, signal } from "@preact/signals";
import { siteUrl } from "../base/router";
import type { SpokenLanguage } from "../base/spoken-language";
import { view } from "../client/session";
import { fetchBody } from "./player";

export type About = { name: string; language: SpokenLanguage; credit: string; licence: string };
export type Pack = About & { version: 1; clips: Record<string, string> };
/** `url` is the pack's folder. */
export type PlacedPack = Pack & { url: string };
/** `anyWord` is true where the server has the Piper model that made the pack. */
type ServerPack = About & { id: string; anyWord?: boolean };

const FETCH_MS = 8000;
const RETRY_MS = 3000;

const documents = signal<Record<string, unknown>>({});
const asked = new Set<string>();
export const downloads = signal<Promise<void>[]>([]);

function documentAt<T>(url: string): T | undefined {
  if (!asked.has(url)) {
    asked.add(url);
    const download = fetchDocument(url).then(() => {
      downloads.value = downloads.peek().filter((other) => other !== download);
    });
    downloads.value = [...downloads.peek(), download];
  }
  return documents.value[url] as T | undefined;
}

async function fetchDocument(url: string): Promise<void> {
  const body = await fetchBody(url, FETCH_MS);
  if (body === undefined) setTimeout(() => asked.delete(url), RETRY_MS);
  try {
    const document = JSON.parse((await body?.text()) ?? "");
    documents.value = { ...documents.peek(), [url]: document };
  } catch {
    // A static site has no API, and may answer with its home page.
  }
}

function packAt(path: string): PlacedPack | undefined {
  const url = siteUrl(path);
  const pack = documentAt<Pack>(`${url}manifest.json`);
  return pack?.version === 1 ? { ...pack, url } : undefined;
}

/** The pack with the most clips comes first. */
export const serverPacks = (language: SpokenLanguage) =>
  documentAt<{ packs?: ServerPack[] }>(siteUrl("api/voices"))?.packs?.filter(
    (pack) => pack.language === language,
  ) ?? [];

function pathOf(id = "", code = ""): string | undefined {
  const [, home, key] = id.match(/^(room|server):([\w-]+)$/) ?? [];
  return home && (home === "room" ? `api/rooms/${code}/voice/${key}/` : `api/voices/${key}/`);
}

const roomPath = computed(() => pathOf(view.value?.voice, view.value?.code));

/** The host's choice, and then the server's default for its gaps. */
export function packsFor(language: SpokenLanguage): PlacedPack[] {
  const paths = new Set([roomPath.value, pathOf(serverPacks(language)[0]?.id)]);
  return [...paths]
    .map((path) => (path ? packAt(path) : undefined))
    .filter((pack): pack is PlacedPack => pack?.language === language);
}

export const robotPack = (language: SpokenLanguage) => packAt(`voices/${language}/`);

export function clipUrl(pack: PlacedPack | undefined, phrase: string): string | undefined {
  const file = pack?.clips[phrase];
  return typeof file === "string" ? pack?.url + file : undefined;
}

// What the server agrees to say: a model reads only its own language's letters.
const PIPER_READS: Partial<Record<SpokenLanguage, RegExp>> = {
  th: /^(?=.*[ก-๙])[ก-๙0-9 .,!?'()-]{1,60}$/,
  vi: /^[a-zA-ZÀ-ưẠ-ỹ0-9 .,!?'()-]{1,60}$/,
};

/** Where the server says a phrase that this pack has no clip of, if it can. */
export function anyWordUrl(pack: PlacedPack, text: string, phonemes = ""): string | undefined {
  const listed = serverPacks(pack.language).find(
    ({ id }) => siteUrl(pathOf(id) ?? "") === pack.url,
  );
  if (!listed?.anyWord || !PIPER_READS[pack.language]?.test(text)) return undefined;
  return `${pack.url}say?${new URLSearchParams({ text, phonemes })}`;
}
