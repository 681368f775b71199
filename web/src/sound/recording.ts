/** A voice that was recorded or imported here. It is kept on this device, take by take. */
import { signal } from "@preact/signals";
import type { IDBPDatabase } from "idb";
import type { SpokenLanguage } from "../base/spoken-language";
import { remembered } from "../base/storage";

/** A WAV file. */
export type Take = Uint8Array<ArrayBuffer>;
/** Keyed by the phrase that was recorded. */
export type Takes = Map<string, Take>;
export type Details = { name: string; credit: string; licence: string };

const DATABASE = "thaibingo.voices";
const VERSION = 1;
export const LANGUAGES: SpokenLanguage[] = ["th", "vi"];

export class Recording {
  readonly details;
  readonly takes = signal<Takes>(new Map());
  /** False once storage has refused something, which then lasts only as long as the page. */
  readonly isKept = signal(true);
  readonly loaded: Promise<void>;

  constructor(readonly language: SpokenLanguage) {
    this.details = remembered<Details>(`recording.${language}`, {
      name: "",
      credit: "",
      licence: "",
    });
    this.loaded = this.withDatabase(async (database) => {
      const { store, done } = database.transaction(language);
      const [phrases, takes] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
      this.takes.value = new Map(phrases.map((phrase, at) => [`${phrase}`, takes[at]]));
    });
  }

  add(takes: Takes): Promise<void> {
    this.takes.value = new Map([...this.takes.value, ...takes]);
    return this.withDatabase((database) => {
      const { store, done } = database.transaction(this.language, "readwrite");
      return Promise.all([done, ...[...takes].map(([phrase, take]) => store.put(take, phrase))]);
    });
  }

  clear(): Promise<void> {
    this.takes.value = new Map();
    switchRecording(this.language, false);
    return this.withDatabase((database) => database.clear(this.language));
  }

  private async withDatabase(act: (database: IDBPDatabase) => Promise<unknown>) {
    try {
      // Not for the first load.
      const { openDB } = await import("idb");
      const database = await openDB(DATABASE, VERSION, {
        upgrade(created) {
          for (const language of LANGUAGES) created.createObjectStore(language);
        },
      });
      await act(database).finally(() => database.close());
    } catch {
      this.isKept.value = false;
    }
  }
}

const recordings: Partial<Record<SpokenLanguage, Recording>> = {};

export function recordingFor(language: SpokenLanguage): Recording {
  recordings[language] ??= new Recording(language);
  return recordings[language];
}

const switchedOn = remembered<Partial<Record<SpokenLanguage, boolean>>>("recordingOn", {});

/** Whether it is heard on this device, and in the rooms that this device hosts. */
export const isRecordingOn = (language: SpokenLanguage) => switchedOn.value[language] === true;

export function switchRecording(language: SpokenLanguage, isOn: boolean): void {
  switchedOn.value = { ...switchedOn.value, [language]: isOn };
}

export const takesInUse = (language: SpokenLanguage) =>
  isRecordingOn(language) ? recordingFor(language).takes.value : undefined;
