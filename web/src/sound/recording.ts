/** A voice that was recorded or imported here. It is kept on this device, take by take. */
import { signal } from "@preact/signals";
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
    this.loaded = this.transact("readonly", (store) => {
      const [phrases, takes] = [store.getAllKeys(), store.getAll()];
      takes.onsuccess = () => {
        this.takes.value = new Map(phrases.result.map((key, at) => [`${key}`, takes.result[at]]));
      };
    });
  }

  add(takes: Takes): Promise<void> {
    this.takes.value = new Map([...this.takes.value, ...takes]);
    return this.transact("readwrite", (store) => {
      for (const [phrase, take] of takes) store.put(take, phrase);
    });
  }

  clear(): Promise<void> {
    this.takes.value = new Map();
    switchRecording(this.language, false);
    return this.transact("readwrite", (store) => store.clear());
  }

  private async transact(mode: IDBTransactionMode, act: (store: IDBObjectStore) => void) {
    try {
      const database = await open();
      await new Promise((resolve, reject) => {
        const transaction = database.transaction(this.language, mode);
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
        act(transaction.objectStore(this.language));
        database.close();
      });
    } catch {
      this.isKept.value = false;
    }
  }
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => {
      for (const language of LANGUAGES) request.result.createObjectStore(language);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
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
