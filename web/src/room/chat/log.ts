/** The game's log, worked out from the view, so that each player reads it in their own language. */
import { signal } from "@preact/signals";
import type { ChatView, View } from "../../base/protocol";
import { latestCall } from "../../client/view";

export type Entry = { id: number } & (
  | { kind: "said"; said: ChatView }
  | { kind: "called" | "takenBack"; symbol: string }
  | { kind: "joined" | "left" | "removed" | "won" | "host"; name: string }
  | { kind: "started" | "over" | "locked" | "unlocked" }
);
type NewEntry = Entry extends infer E ? (E extends Entry ? Omit<E, "id"> : never) : never;

const ENTRIES_KEPT = 200;

export const log = signal<Entry[]>([]);
let count = 0;

export function logChanges(now: View, before: View | null): void {
  const lastSaid = before?.chat.at(-1)?.id ?? 0;
  const said = now.chat
    .filter(({ id }) => id > lastSaid)
    .map((said): NewEntry => ({ kind: "said", said }));
  const added = [
    ...(before ? rosterChanges(now, before) : []),
    ...gameChanges(now, before),
    ...said,
  ];
  if (before && !added.length) return;
  const entries = added.map((entry) => ({ ...entry, id: ++count }));
  const all = [...(before ? log.value : []), ...entries];
  const hasChat = now.settings.chat && !now.settings.sameScreen;
  log.value = (hasChat ? withOneCall(all) : all).slice(-ENTRIES_KEPT);
}

/** Ninety calls would bury what people say, and the game lists them elsewhere. */
function withOneCall(entries: Entry[]): Entry[] {
  const latest = entries.findLast((entry) => "symbol" in entry);
  return entries.filter((entry) => entry === latest || !("symbol" in entry));
}

function rosterChanges(now: View, before: View): NewEntry[] {
  const onlyIn = (one: View, other: View) =>
    one.players === other.players
      ? []
      : Object.entries(one.players).filter(([id]) => !(id in other.players));
  const added: NewEntry[] = [];
  for (const [, { name }] of onlyIn(now, before)) added.push({ kind: "joined", name });
  for (const [id, { name }] of onlyIn(before, now))
    added.push({ kind: now.removed.includes(id) ? "removed" : "left", name });
  if (now.locked !== before.locked) added.push({ kind: now.locked ? "locked" : "unlocked" });
  if (now.hostId !== before.hostId)
    added.push({ kind: "host", name: now.players[now.hostId]?.name ?? "" });
  return added;
}

function gameChanges(now: View, earlier: View | null): NewEntry[] {
  if (now.phase === "lobby") return [];
  const before = earlier?.games === now.games ? earlier : null;
  const added: NewEntry[] = before ? [] : [{ kind: "started" }];
  const calledBefore = before?.called ?? [];
  for (const symbol of calledBefore.slice(now.called.length))
    added.push({ kind: "takenBack", symbol });
  for (const symbol of now.called.slice(calledBefore.length))
    added.push({ kind: "called", symbol });
  if (before && now.repeated && now.repeated !== latestCall(before))
    added.push({ kind: "called", symbol: now.repeated });
  for (const { name } of now.winners.slice(before?.winners.length))
    added.push({ kind: "won", name });
  if (now.phase === "over" && before?.phase !== "over") added.push({ kind: "over" });
  return added;
}
