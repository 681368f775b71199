/** The page's one connection. A tab holds its place in a room while its address is that room's. */
import { batch, computed, effect } from "@preact/signals";
import type { Failure } from "../base/failure";
import type { SettingsChoice } from "../base/protocol";
import { go, goHome, route, shownGame } from "../base/router";
import { t } from "../base/strings";
import { onWaking } from "../base/waking";
import { toast } from "../ui/toasts";
import { Connection } from "./connection";
import { isSeat, placeOf } from "./connection-state";
import { depart, finishDepartures } from "./departures";
import type { Outbox } from "./outbox";
import { savedGames, summaryOf } from "./saved-games";
import {
  addToNote,
  browserId,
  type Departure,
  forgetSeat,
  latest,
  releaseTabSeat,
  rememberSeat,
  type Seat,
  tabSeat,
} from "./seats";
import { socketTransport } from "./socket";
import { answerOtherTabs } from "./tabs";
import type { EventName } from "./transport";

const showRefusal = ({ code, facts }: Failure) => toast(t(`error.${code}`, facts));

const connection = new Connection({
  server: socketTransport,
  loadDevice: async () => (await import("./device/transport")).deviceTransport,
  browser: browserId,
  onRefusal: showRefusal,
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

export const checkRoom = (code: string) => connection.checkRoom(code);

export const dismissEnding = () => connection.release();

export function followRoute(): void {
  // A game on this device has no invitation to show, so a new tab at its address takes it over.
  const asked = savedGames().find(({ seat }) => seat.onDevice && seat.code === route.peek().code);
  if (asked) rememberSeat(asked.seat);
  route.subscribe(({ code, screen, argument }) => {
    const watches = code && (screen === "watch" || screen === "screen");
    if (code && code === seat.peek()?.code && !watches) return;
    connection.release();
    const own = tabSeat();
    if (watches) connection.claim(screen === "screen" ? { code, key: argument } : { code });
    else if (own?.code === code) connection.claim(own);
    else if (screen === "play") go("", "replace");
  });
  view.subscribe((now) => {
    if (now) shownGame.value = now.settings.variant;
  });
  onWaking(() => connection.check());
  answerOtherTabs(() => seat.peek()?.token);
  keepNote();
  finishDepartures();
}

function keepNote(): void {
  // As text, so that a change that leaves the summary alone writes nothing.
  const summary = computed(() => view.value && JSON.stringify(summaryOf(view.value)));
  effect(() => {
    if (seat.value && summary.value) noteSummary();
  });
}

function noteSummary(): void {
  const [own, now] = [seat.peek(), view.peek()];
  if (own && now) addToNote(own, { ...summaryOf(now), at: Date.now() });
}

export async function enter(...entry: Parameters<Connection["enter"]>): Promise<Failure | null> {
  const outcome = await connection.enter(...entry);
  if (!("token" in outcome)) return outcome;
  goToSeat(outcome);
  return null;
}

export function resume(listed: Seat): void {
  const known = latest(listed);
  batch(() => {
    connection.claim(known);
    goToSeat(known);
  });
}

/** If the room can't be reached, it is told as soon as it can be. */
export async function leave(event: Departure): Promise<void> {
  const own = seat.peek();
  const isShared = !view.peek()?.settings.sameScreen;
  const failure = await connection.leave(event);
  if (own && failure && !failure.retryable) return showRefusal(failure);
  if (own) releaseTabSeat();
  if (own && failure) depart(own, event);
  if (own && failure && isShared) toast(t(`departure.${event}`));
  goHome("replace");
}

function goToSeat(taken: Seat): void {
  rememberSeat(taken);
  noteSummary();
  const path = taken.onDevice ? `#play=${taken.code}` : `r/${taken.code}`;
  go(path, route.peek().code ? "replace" : "push");
}
