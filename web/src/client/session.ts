/** The one owner of the connection. A tab holds its seat while its address is that room's. */
import { batch, signal } from "@preact/signals";
import { randomId } from "../base/ids";
import type { Gone, Patch, SettingsChoice, View, WatchPayload } from "../base/protocol";
import { go, route } from "../base/router";
import { onWaking } from "../base/waking";
import { toast } from "../ui/toasts";
import { enqueue, finish, outbox } from "./outbox";
import { patched } from "./patch";
import { forgetSeat, releaseTabSeat, rememberSeat, type Seat, tabSeat } from "./seats";
import { socketTransport } from "./socket";
import {
  type Ack,
  type EventName,
  type Failure,
  type Listener,
  type PayloadOf,
  type Transport,
  UNREACHABLE,
} from "./transport";

export type Ending = Gone["reason"] | "lost" | "locked" | "full" | "failed";

const RETRY_MS = 1000;
const PROBE_MS = 1200;
const PATIENCE_MS = 12000;
const ENDINGS: Partial<Record<Failure["code"], Ending>> = {
  seat_taken_over: "replaced",
  room_damaged: "damaged",
  room_not_found: "closed",
  bad_key: "revoked",
  room_locked: "locked",
  engine_failed: "failed",
  room_full: "full",
};

export const seat = signal<Seat | null>(null);
/** Set instead of a seat, by a link that ends in #watch or #screen=KEY. */
export const watching = signal<WatchPayload | null>(null);
export const view = signal<View | null>(null);
export const ending = signal<Ending | null>(null);
/** Seated on a live connection. */
export const isOnline = signal(false);

const page = randomId();
let isOpen = false;
let isUp = false;
let isSending = false;
// Only a person takes a seat from another tab. A reconnection never does.
let takeOver = false;
// Patches can overtake the view that they build on.
let early: Patch[] = [];

const listener: Listener = {
  up() {
    isUp = true;
    rejoin();
  },
  down() {
    isUp = isOnline.value = false;
    early = [];
  },
  patch: receive,
  gone: ({ reason }) => end(reason),
};
const server = socketTransport(listener);
let device: Transport | undefined;
let transport = server;
// Rises whenever the connection is given up. A request from before that must do nothing more.
let era = 0;

/** Moves the connection to the engine on this device, until the next `detach`. */
async function switchToDevice(): Promise<boolean> {
  const began = era;
  const loaded = await import("./device/transport").catch(() => null);
  if (era !== began) return false;
  device ??= loaded?.default(listener);
  if (device) use(device);
  return Boolean(device);
}

function use(next: Transport): void {
  era += 1;
  isOpen = false;
  transport.close();
  transport = next;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function followRoute(): void {
  route.subscribe(({ code, screen, argument }) => {
    const watches = code && (screen === "watch" || screen === "screen");
    if (code && code === seat.peek()?.code && !watches) return;
    detach();
    ending.value = null;
    const own = tabSeat();
    if (watches) {
      watching.value = screen === "screen" ? { code, key: argument } : { code };
      open();
    } else if (own?.code === code) attach(own);
    else if (screen === "play") go("", "replace");
  });
  onWaking(() => {
    if (isOnline.value) sync(PROBE_MS);
    else if (isOpen) transport.open();
  });
}

/** Sends a request that needs no seat, waiting for a connection and outlasting a drop. */
export async function ask<E extends EventName>(event: E, payload: PayloadOf<E>): Promise<Ack<E>> {
  const request = { ...payload, requestId: randomId() };
  const began = era;
  if (event === "room:peek" && transport !== server) return UNREACHABLE;
  open();
  for (const deadline = Date.now() + PATIENCE_MS; era === began && Date.now() < deadline; ) {
    const ack = await transport.request(event, request);
    if (ack !== UNREACHABLE) return ack;
    await pause(25);
  }
  return UNREACHABLE;
}

export async function enter<E extends "room:create" | "room:join">(
  event: E,
  payload: PayloadOf<E>,
  onDevice = false,
): Promise<Failure | null> {
  if (onDevice && !(await switchToDevice())) return UNREACHABLE.error;
  const began = era;
  const ack: Ack<"room:join"> = await ask(event, { ...payload, page });
  if (era !== began) return UNREACHABLE.error;
  if (!ack.ok && onDevice) use(server);
  if (!ack.ok) return ack.error;
  batch(() => {
    seat.value = { code: ack.code, token: ack.token, onDevice };
    rememberSeat(seat.value);
    welcome(ack.view);
    goToRoom(seat.value);
  });
  return null;
}

export function resume(known: Seat): void {
  batch(() => {
    rememberSeat(known);
    ending.value = null;
    attach(known);
    goToRoom(known);
  });
}

/** Sends an intent, in order and once, however long the connection is away. A refusal is shown unless quiet. */
export function send<E extends EventName>(
  event: E,
  payload: PayloadOf<E>,
  key: string = event,
  isQuiet = false,
) {
  const settled = enqueue(event, payload, key, isQuiet);
  drain();
  return settled;
}

export async function leave(event: "room:leave" | "room:close"): Promise<void> {
  const leaving = seat.value;
  const ack = await transport.request(event, { requestId: randomId() }, 2 * PROBE_MS);
  // If the server didn't hear, the seat still exists, and the home page offers it.
  if (leaving && ack.ok) forgetSeat(leaving);
  if (leaving) releaseTabSeat();
  go("", "replace");
}

function goToRoom({ code, onDevice }: Seat): void {
  go(onDevice ? `#play=${code}` : `r/${code}`, route.value.code ? "replace" : "push");
}

function open(): void {
  if (!isOpen) transport.open();
  isOpen = true;
}

function attach(known: Seat): void {
  seat.value = known;
  takeOver = true;
  if (known.onDevice) {
    switchToDevice().then((isThere) => seat.value === known && (isThere ? open() : end("failed")));
  } else if (isUp) rejoin();
  else open();
}

function detach(): void {
  use(server);
  batch(() => {
    for (const unsent of outbox.peek()) finish(unsent, null);
    seat.value = watching.value = view.value = null;
  });
}

function end(reason: Ending): void {
  if (seat.value && reason !== "replaced" && reason !== "failed") forgetSeat(seat.value);
  batch(() => {
    detach();
    ending.value = reason;
  });
}

async function rejoin(): Promise<void> {
  const place = () => seat.peek() ?? watching.peek();
  const mine = place();
  while (mine && place() === mine && isUp && !isOnline.peek()) {
    const event = "token" in mine ? "room:rejoin" : "room:watch";
    const request = { ...mine, page, takeOver, requestId: randomId() };
    const ack = await transport.request(event, request);
    if (ack === UNREACHABLE || place() !== mine) return;
    if (ack.ok) welcome(ack.view);
    else if (ack.error.retryable || ack.error.code === "internal") await pause(RETRY_MS);
    else end(ENDINGS[ack.error.code] ?? "lost");
  }
}

function welcome(fresh: View): void {
  takeOver = false;
  batch(() => {
    isOnline.value = true;
    adopt(fresh);
  });
  drain();
}

function adopt(fresh: View): void {
  const waiting = early;
  early = [];
  view.value = fresh;
  for (const patch of waiting) receive(patch);
}

function receive(patch: Patch): void {
  const known = isOnline.value ? view.value : null;
  if (known && patch.seq <= known.seq) return;
  if (known && patch.seq === known.seq + 1) view.value = patched(known, patch);
  else if (early.push(patch) === 1 && known) sync();
}

async function sync(ms?: number): Promise<void> {
  const ack = await transport.request("state:sync", { requestId: randomId() }, ms);
  if (!isOnline.value) return;
  if (ack.ok) {
    if (ack.view.seq >= (view.value?.seq ?? 0)) adopt(ack.view);
  } else if (ack.error.code === "not_in_room") {
    isOnline.value = false;
    rejoin();
  } else {
    setTimeout(sync, RETRY_MS);
  }
}

/** One at a time: order holds across a reconnection, and a backlog is never a flood. */
async function drain(): Promise<void> {
  if (isSending) return;
  isSending = true;
  for (let next = outbox.value[0]; next && isOnline.value; next = outbox.value[0]) {
    const ack = await transport.request(next.event, { ...next.payload, requestId: next.requestId });
    if (ack === UNREACHABLE) continue;
    if (!ack.ok && !next.isQuiet) toast(`error.${ack.error.code}`, ack.error.facts);
    if (!ack.ok && ack.error.retryable) await pause(RETRY_MS);
    else finish(next, ack);
  }
  isSending = false;
}

/** Changes to different settings don't overtake each other. */
export const changeSettings = (settings: SettingsChoice) =>
  send("room:settings", { settings }, `settings ${Object.keys(settings)}`);
