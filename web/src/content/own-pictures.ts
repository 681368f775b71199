/** A teacher's own pictures that this device has, by name. Nothing here asks the network. */
import { type Signal, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";

export type Jpeg = Uint8Array<ArrayBuffer>;
/** `at` is when it was last stored. Bytes, since Safari's private tabs store no Blob. */
type Stored = { jpeg: Jpeg; at: number };
/** Undefined while it is being looked for. */
type Held = { jpeg: Jpeg; url: string } | null | undefined;

const TABLE = "pictures";
const known = new Map<string, { held: Signal<Held>; lookup: Promise<unknown> }>();

/** Opened for each use, as Safari drops a connection that has been idle. */
async function using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB("thaibingo-pictures", 1, {
    upgrade: (fresh) => fresh.createObjectStore(TABLE).createIndex("at", "at"),
  });
  return work(database).finally(() => database.close());
}

const heldAs = (jpeg: Jpeg) => ({
  jpeg,
  url: URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" })),
});

const storedAs = (name: string) =>
  using<Stored | undefined>((database) => database.get(TABLE, name));

function entryOf(name: string) {
  let entry = known.get(name);
  if (!entry) {
    const held = signal<Held>();
    const lookup = storedAs(name)
      .catch(() => undefined)
      .then((stored) => {
        held.value ??= stored ? heldAs(stored.jpeg) : null;
      });
    entry = { held, lookup };
    known.set(name, entry);
  }
  return entry;
}

/** For a render, which follows it. Null if this device lacks it, and undefined until that is known. */
export default function urlOf(name: string): string | null | undefined {
  const { value } = entryOf(name).held;
  return value ? value.url : value;
}

/** Settles when each that the page shows has been found, or not, and the page has been redrawn. */
export async function drawn(): Promise<void> {
  const redrawn = () => new Promise((resolve) => setTimeout(resolve));
  await redrawn();
  await Promise.all([...known.values()].map(({ lookup }) => lookup));
  await redrawn();
}

/** Looks again for one that was lacking, which another tab may have stored. Throws if it can't. */
export async function jpegOf(name: string): Promise<Jpeg | undefined> {
  const held = known.get(name)?.held;
  const jpeg = held?.peek()?.jpeg ?? (await storedAs(name))?.jpeg;
  if (jpeg && held) holdPicture(name, jpeg);
  return jpeg;
}

/** For as long as the page lasts. */
export function holdPicture(name: string, jpeg: Jpeg): void {
  const { held } = entryOf(name);
  if (!held.peek()) held.value = heldAs(jpeg);
}

/** False if the browser won't store them, and they last only as long as the page. */
export async function keepPictures(pictures: Map<string, Jpeg>): Promise<boolean> {
  if (!pictures.size) return true;
  const isStored = await using(async (database) => {
    const { store, done } = database.transaction(TABLE, "readwrite");
    const puts = [...pictures].map(([name, jpeg]) => store.put({ jpeg, at: Date.now() }, name));
    return Promise.all([...puts, done]);
  }).then(Boolean, () => false);
  for (const [name, jpeg] of pictures) if (known.has(name) || !isStored) holdPicture(name, jpeg);
  return isStored;
}

export const storedBefore = (time: number) =>
  using((database) =>
    database.getAllKeysFromIndex(TABLE, "at", IDBKeyRange.upperBound(time)),
  ) as Promise<string[]>;

export const forgetPictures = (names: string[]) =>
  using((database) => Promise.all(names.map((name) => database.delete(TABLE, name))));
