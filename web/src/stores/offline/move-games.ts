/**
 * Games for one screen that began on the server move to the device once it has kept the release.
 * A game keeps its code and token. The server's room is closed only when the copy is stored.
 */
import { effect, type ReadonlySignal } from "@preact/signals";
import type { PeekAck } from "../../base/protocol";
import { t } from "../../base/strings";
import { Connection } from "../../client/connection";
import { saveRoom } from "../../client/device/saved-rooms";
import {
  addToNote,
  browserId,
  browserSeats,
  noteOf,
  type Seat,
  updateSeat,
} from "../../client/seats";
import { isOnline, seat as ownSeat, resume, send, unsent } from "../../client/session";
import { socketTransport } from "../../client/socket";
import { askOtherTabs, playedElsewhere } from "../../client/tabs";
import { pause, UNREACHABLE } from "../../client/transport";
import { toast } from "../../ui/toasts";

/** A game that the server doesn't hand over in this time is asked for again by the next page. */
const GIVE_UP_MS = 15_000;

const isOwn = ({ token }: Seat) => ownSeat.peek()?.token === token;

/** Those that no tab is playing. A tab moves its own game itself. */
export async function moveSavedGames(): Promise<void> {
  for (const seat of browserSeats()) {
    const { sameScreen, departure } = noteOf(seat);
    if (seat.onDevice || departure || sameScreen === false) continue;
    const isServerThere = await onTheSide(async (side) => {
      const found = await side.peek(seat);
      if (found.ok) await moveSavedGame(side, seat, found);
      return found !== UNREACHABLE;
    });
    if (!isServerThere) return;
  }
}

async function moveSavedGame(side: Connection, seat: Seat, found: PeekAck): Promise<void> {
  addToNote(seat, { sameScreen: Boolean(found.sameScreen), name: found.name });
  if (!found.sameScreen) return;
  if (found.connected) await askOtherTabs();
  if (isOwn(seat) || (found.connected && playedElsewhere.peek().has(seat.token))) return;
  side.claim(seat);
  const exported = await side.outbox.send("room:export", {});
  if (exported?.ok && !isOwn(seat) && store(seat, exported.snapshot))
    await side.outbox.send("room:close", {});
}

/** Moves the game on this screen, between two taps. */
export async function moveOwnGame(seat: Seat): Promise<void> {
  const { startEngine } = await import("../../client/device/transport");
  if (!(await startEngine())) return;
  while (ownSeat.peek() === seat) {
    const exported = await send("room:export", {}, undefined, true);
    if (!exported?.ok || ownSeat.peek() !== seat) return;
    // A tap that came after the export is not in it.
    if (unsent.peek().length) continue;
    const moved = store(seat, exported.snapshot);
    if (!moved) return;
    resume(moved);
    await whenTrue(isOnline);
    await onTheSide((side) => side.depart(seat, "room:close"));
    return;
  }
}

function store(seat: Seat, snapshot: string): Seat | null {
  const moved = { ...seat, onDevice: true };
  const room = { snapshot, name: noteOf(seat).name ?? "", page: "" };
  if (saveRoom(seat.code, room) && updateSeat(moved)) return moved;
  toast(t("error.device_full"));
  return null;
}

/** On a connection of its own, which leaves the tab free. Undefined if time ran out. */
async function onTheSide<T>(work: (side: Connection) => Promise<T>): Promise<T | undefined> {
  const side = new Connection({
    server: socketTransport,
    loadDevice: () => Promise.reject(),
    browser: browserId,
    onRefusal() {},
    onSeatGone() {},
  });
  const outcome = await Promise.race([work(side), pause(GIVE_UP_MS).then(() => undefined)]);
  side.release();
  return outcome;
}

async function whenTrue(condition: ReadonlySignal<boolean>): Promise<void> {
  let stop = () => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => {
      if (condition.value) resolve();
    });
  });
  stop();
}
