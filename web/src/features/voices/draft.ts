/** The teacher's recording, kept on their device as they go so that any later room can use it. */
import { signal } from "@preact/signals";
import type { SpokenLanguage } from "../../base/spoken-language";
import { remembered } from "../../base/storage";
import type { Details, Takes } from "./pack-file";

const DATABASE = "thaibingo.voices";
const VERSION = 1;
const LANGUAGES: SpokenLanguage[] = ["th", "vi"];

export class Draft {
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

const drafts: Partial<Record<SpokenLanguage, Draft>> = {};

export function draftFor(language: SpokenLanguage): Draft {
  drafts[language] ??= new Draft(language);
  return drafts[language];
}
