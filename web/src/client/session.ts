/** The page's one connection. A tab holds its place in a room while its address is that room's. */
import { batch, computed } from "@preact/signals";
import type { Failure } from "../base/failure";
import type { SettingsChoice } from "../base/protocol";
import { go, route } from "../base/router";
import { t } from "../base/strings";
import { onWaking } from "../base/waking";
import { toast } from "../ui/toasts";
import { Connection } from "./connection";
import { isSeat, placeOf } from "./connection-state";
import type { Outbox } from "./outbox";
import { forgetSeat, releaseTabSeat, rememberSeat, type Seat, tabSeat } from "./seats";
import { socketTransport } from "./socket";
import type { EventName } from "./transport";

const connection = new Connection({
  server: socketTransport,
  loadDevice: async () => (await import("./device/transport")).deviceTransport,
  onRefusal: ({ code, facts }) => toast(t(`error.${code}`, facts)),
  onSeatGone: forgetSeat,
});

export const state = computed(() => connection.state.value);
export const view = computed(() => connection.view.value);
export const unsent = computed(() => connection.outbox.unsent.value);
export const isOnline = computed(() => state.value.name === "online");
/** Null for a watcher, and outside a room. */
export const seat = computed(() => {
  const place = placeOf(state.value);
  return isSeat(place) ? place : null;
});

export const isUnsent = (...events: EventName[]) =>
  unsent.value.some(({ event }) => events.includes(event));

/** Sends an intent in order and once, however long the connection is away. */
export const send: Outbox["send"] = (...intent) => connection.outbox.send(...intent);

/** Changes to different settings don't replace each other in the outbox. */
export const changeSettings = (settings: SettingsChoice) =>
  send("room:settings", { settings }, `settings ${Object.keys(settings)}`);

export const peek = (known: Seat) => connection.peek(known);

export const dismissEnding = () => connection.release();

export function followRoute(): void {
  route.subscribe(({ code, screen, argument }) => {
    const watches = code && (screen === "watch" || screen === "screen");
    if (code && code === seat.peek()?.code && !watches) return;
    connection.release();
    const own = tabSeat();
    if (watches) connection.claim(screen === "screen" ? { code, key: argument } : { code });
    else if (own?.code === code) connection.claim(own);
    else if (screen === "play") go("", "replace");
  });
  onWaking(() => connection.check());
}

export async function enter(...entry: Parameters<Connection["enter"]>): Promise<Failure | null> {
  const outcome = await connection.enter(...entry);
  if (!("token" in outcome)) return outcome;
  goToSeat(outcome);
  return null;
}

export function resume(known: Seat): void {
  batch(() => {
    connection.claim(known);
    goToSeat(known);
  });
}

export async function leave(event: "room:leave" | "room:close"): Promise<void> {
  const wasSeated = seat.peek() !== null;
  await connection.leave(event);
  if (wasSeated) releaseTabSeat();
  go("", "replace");
}

function goToSeat(taken: Seat): void {
  rememberSeat(taken);
  const path = taken.onDevice ? `#play=${taken.code}` : `r/${taken.code}`;
  go(path, route.peek().code ? "replace" : "push");
}
