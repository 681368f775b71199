/** The host's own server keeps a copy of her book, which comes back into a browser that has lost it. */
import { deadline } from "../../base/deadline";
import { route } from "../../base/router";
import { onWaking } from "../../base/waking";
import { fetchAsHost, hostSecret } from "../../client/hosting";
import { toast } from "../../ui/toasts";
import { copyStateIn, transact } from "./database";
import { chooseAmong, fileOf, isBlank, pictureFiles, takeIn, voices, wholeBook } from "./file";
import { BOOK_FORMAT } from "./records";
import { revision, wasLastCopyKept } from "./store";
import { t } from "./strings";
import { bookIn } from "./validate";

const PAUSE_MS = 500;
/** A game changes the book at every call. */
const PAUSE_IN_A_ROOM_MS = 10_000;
const RETRY_MS = 30_000;
const WAIT_MS = 120_000;

type Outcome = "copied" | "notHost" | "failed";

const ask = (query: string, init: RequestInit) =>
  fetchAsHost(`api/book${query}`, { ...init, cache: "no-store", signal: deadline(WAIT_MS) });

/** Joins a copy that this browser didn't write to the book. */
async function takeCopy(response: Response): Promise<"taken" | "damaged" | "failed"> {
  const text = await response.text();
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text));
  } catch {
    return "damaged";
  }
  if (Number(file.version) > BOOK_FORMAT.version) return "failed";
  const book = bookIn(file);
  if (!book) return "damaged";
  const { readRecordings, addRecordings } = await voices();
  await addRecordings((await readRecordings(file.recordings)) ?? []);
  // Or the next copy from here would lack them.
  if (!(await (await pictureFiles()).addPictures(file.pictures))) return "failed";
  const imported = await takeIn(book);
  if (imported?.gains.classes) chooseAmong(book);
  if (imported?.wasBlank && book.classes.length + book.lessons.length) toast(t("book.broughtBack"));
  return imported ? "taken" : "failed";
}

async function copy(tries = 3): Promise<Outcome> {
  const known = await transact("readonly", copyStateIn);
  const held = await ask("", { headers: known.tag ? { "If-None-Match": known.tag } : {} });
  if (!held || held.status === 403) return "notHost";
  const tag = held.headers.get("ETag");
  if (!tag || held.status > 304) return "failed";
  if (held.status === 304 && known.copied === known.changes) return "copied";
  const taken = held.status === 200 && (await takeCopy(held));
  if (taken === "failed") return "failed";
  const [book, { changes }] = await transact("readonly", (tables) =>
    Promise.all([wholeBook(tables), copyStateIn(tables)]),
  );
  if (isBlank(book)) return "copied";
  const written = await ask(taken === "damaged" ? "?damaged" : "", {
    method: "PUT",
    headers: { "If-Match": tag },
    body: JSON.stringify(await fileOf(book)),
  });
  // Another tab or browser wrote first.
  if (written?.status === 412 && tries > 1) return copy(tries - 1);
  if (!written?.ok) return "failed";
  const now = { copied: changes, tag: written.headers.get("ETag") ?? "" };
  await transact("readwrite", async (tables) =>
    tables.put("state", { ...(await copyStateIn(tables)), ...now }),
  );
  return "copied";
}

let last: Promise<unknown> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Resolves once the copy holds every change that was made before the call, or can't. */
export function keepCopy(): Promise<Outcome> {
  const next = last.then(async () => {
    const outcome = hostSecret.peek() ? await copy().catch(() => "failed" as const) : "notHost";
    wasLastCopyKept.value = outcome === "copied";
    if (outcome === "failed") copyAfter(RETRY_MS);
    return outcome;
  });
  last = next;
  return next;
}

function copyAfter(ms: number): void {
  timer ??= setTimeout(() => {
    timer = undefined;
    keepCopy();
  }, ms);
}

let isFollowing = false;

/** Now, after each change, and when the page comes back into sight or leaves it. */
export function followBook(): void {
  keepCopy();
  if (isFollowing) return;
  isFollowing = true;
  revision.subscribe(() => copyAfter(route.peek().code ? PAUSE_IN_A_ROOM_MS : PAUSE_MS));
  onWaking(() => copyAfter(PAUSE_MS));
  document.addEventListener("visibilitychange", () => document.hidden && timer && keepCopy());
}
