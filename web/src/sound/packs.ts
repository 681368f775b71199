/** Voice packs. Reading one starts its download, and a signal updates the reader when it arrives. */
import { computed, signal } from "@preact/signals";
import { siteUrl } from "../base/router";
import type { SpokenLanguage } from "../base/spoken-language";
import { seat, view } from "../client/session";
import { fetchBody } from "./player";
import { type Details, isRecordingOn, type Recording, recordingFor } from "./recording";

type About = Details & { language: SpokenLanguage };
type Pack = About & { version: 1; clips: Record<string, string> };
/** `url` is the pack's folder. */
export type PlacedPack = Pack & { url: string };
/** `anyWord` is true where the server has the Piper model that made the pack. */
type ServerPack = About & { id: string; anyWord?: boolean };

const FETCH_MS = 8000;
const RETRY_MS = 3000;
const PATIENCE_MS = 1500;

const documents = signal<Record<string, unknown>>({});
const asked = new Set<string>();
const tried = new Set<string>();
/** First tries that have only just begun. A call that has some voice waits for no others. */
export const promptDownloads = new Set<Promise<unknown>>();
export const downloads = signal<Promise<void>[]>([]);

/** Lists it in `downloads` while it lasts, so that speech can wait for it. */
function track(name: string, start: () => Promise<void>): void {
  if (asked.has(name)) return;
  asked.add(name);
  const download = start().then(() => {
    downloads.value = downloads.peek().filter((other) => other !== download);
  });
  downloads.value = [...downloads.peek(), download];
  if (tried.has(name)) return;
  tried.add(name);
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const wait: Promise<unknown> = Promise.race([download, timeUp]).then(() =>
    promptDownloads.delete(wait),
  );
  promptDownloads.add(wait);
}

function documentAt<T>(url: string): T | undefined {
  track(url, () => fetchDocument(url));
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

// In a room of several devices, everyone hears the room's pack, so the host hears what they do.
const isOnlyDevice = computed(
  () => !view.value || view.value.settings.sameScreen || Boolean(seat.value?.onDevice),
);

/** This device's recording, if it is to be heard here and has a take. */
export function ownRecording(language: SpokenLanguage): Recording | undefined {
  if (!isRecordingOn(language) || !isOnlyDevice.value) return undefined;
  const recording = recordingFor(language);
  track(`recording ${language}`, () => recording.loaded);
  return recording.takes.value.size ? recording : undefined;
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
