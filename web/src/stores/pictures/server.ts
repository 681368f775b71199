/** Pictures on their way to a room or a homework, and from there to a pupil. */
import { deadline } from "../../base/deadline";
import { siteUrl } from "../../base/router";
import { holdPicture, jpegOf, keepPictures } from "../../content/own-pictures";
import { OWN } from "../../content/picture";
import { MOST_PICTURES } from "./limits";
import { idOf, nameOf } from "./names";

const WAIT_MS = 30_000;
const AT_ONCE = 3;

/** `path` is rooms/CODE or homework/CODE. */
export type Owner = { path: string; token: string };
export type NotSent = "unreachable" | "visitor" | "full";

const ask = ({ path, token }: Owner, rest: string, request: RequestInit = {}) =>
  fetch(siteUrl(`api/${path}/pictures${rest}`), {
    ...request,
    headers: { Authorization: `Bearer ${token}` },
    signal: deadline(WAIT_MS),
  })
    .then((response) => response.json())
    .catch(() => null);

function whyNot(code: string | undefined): NotSent {
  if (code === "shared_link") return "visitor";
  return code && /_full$|^too_|^bad_/.test(code) ? "full" : "unreachable";
}

const here = (name: string) => jpegOf(name).catch(() => undefined);

/** Makes these the owner's pictures, sending only what it lacks and this device has. */
export async function sendPictures(owner: Owner, names: string[]): Promise<NotSent | undefined> {
  const ids = names.slice(0, MOST_PICTURES).map(idOf);
  const listed = await ask(owner, "", { method: "PUT", body: JSON.stringify({ ids }) });
  if (!listed?.ok) return whyNot(listed?.error?.code);
  for (const id of listed.missing) {
    const body = await here(OWN + id);
    const answer = body && (await ask(owner, `/${id}`, { method: "PUT", body }));
    if (body && !answer?.ok) return whyNot(answer?.error?.code);
  }
  return names.length > MOST_PICTURES ? "full" : undefined;
}

export async function picturesOf(room: Owner): Promise<string[]> {
  return ((await ask(room, ""))?.ids ?? []).map((id: string) => OWN + id);
}

const underWay = new Map<string, Promise<boolean>>();

/**
 * Fetches all that this device lacks, in the order given and never for one call, which would tell
 * it. They are stored only if it `keeps` them. True once it has them all.
 */
export async function fetchPictures(names: string[], keeps: boolean): Promise<boolean> {
  const waiting = [...names];
  let hasAll = true;
  async function work() {
    for (let name = waiting.shift(); name; name = waiting.shift()) {
      if (!underWay.has(name)) underWay.set(name, fetchOne(name, keeps));
      if (!(await underWay.get(name))) hasAll = false;
      underWay.delete(name);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return hasAll;
}

async function fetchOne(name: string, keeps: boolean): Promise<boolean> {
  if (await here(name)) return true;
  const jpeg = await fetch(siteUrl(`api/pictures/${idOf(name)}`), { signal: deadline(WAIT_MS) })
    .then(async (response) => new Uint8Array(await response.arrayBuffer()))
    .catch(() => null);
  if (!jpeg || nameOf(jpeg) !== name) return false;
  holdPicture(name, jpeg);
  if (keeps) await keepPictures(new Map([[name, jpeg]]));
  return true;
}
