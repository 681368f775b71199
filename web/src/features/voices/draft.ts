/** The teacher's recording, kept on their device as they go so that any later room can use it. */
import { signal } from "@preact/signals";
import { remembered } from "../../base/storage";
import type { Tongue } from "../../sound/speech";
import type { Details, Takes } from "./pack-file";

const DATABASE = "thaibingo.voices";
const VERSION = 1;
const TONGUES: Tongue[] = ["th", "vi"];

export class Draft {
  readonly details;
  readonly takes = signal<Takes>(new Map());
  /** False once storage has refused something, which then lasts only as long as the page. */
  readonly isKept = signal(true);
  readonly loaded: Promise<void>;

  constructor(readonly tongue: Tongue) {
    this.details = remembered<Details>(`recording.${tongue}`, {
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
        const transaction = database.transaction(this.tongue, mode);
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
        act(transaction.objectStore(this.tongue));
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
      for (const tongue of TONGUES) request.result.createObjectStore(tongue);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}

const drafts: Partial<Record<Tongue, Draft>> = {};

export function draftFor(tongue: Tongue): Draft {
  drafts[tongue] ??= new Draft(tongue);
  return drafts[tongue];
}
