/** Rooms on this device, behind the interface that the socket has. */

import { randomId } from "../../base/ids";
import type { Patch } from "../../base/protocol";
import { onChangeElsewhere } from "../../base/storage";
import { t } from "../../base/strings";
import { toast } from "../../ui/toasts";
import { type Ack, type EventName, type Listener, type Transport, UNREACHABLE } from "../transport";
import { askEngine } from "./engine";
import {
  deleteForgottenRooms,
  deleteRoom,
  roomKey,
  type SavedRoom,
  savedRoom,
  saveRoom,
} from "./saved-rooms";

// This module is the one door to the engine, so that it loads in one piece.
export { askEngine, startEngine } from "./engine";

type Step = {
  snapshot: string | null;
  closed: boolean;
  patches: Patch[];
  ack: Ack<EventName> | null;
  nextTick: number | null;
};
type Playing = SavedRoom & { code: string; stop: (() => void)[] };
type Entry = { code?: string; token?: string; page: string; name?: string; companions?: string[] };

const refusal = (code: "seat_not_found" | "room_damaged" | "engine_failed") =>
  ({ ok: false, error: { code } }) as const;

export function deviceTransport(listener: Listener): Transport {
  let isOpen = false;
  let playing: Playing | null = null;
  let tickTimer: number | undefined;

  function stop() {
    clearTimeout(tickTimer);
    for (const undo of playing?.stop ?? []) undo();
    playing = null;
  }

  async function step(room: Playing, event = "", payload: object = {}, token = "") {
    const { text } = await askEngine({
      step: [Date.now() / 1000, event, JSON.stringify(payload), token],
    });
    if (playing !== room) return UNREACHABLE;
    if (!text) return refusal("engine_failed");
    const { snapshot, closed, patches, ack, nextTick }: Step = JSON.parse(text);
    room.snapshot = snapshot ?? room.snapshot;
    if (closed) deleteRoom(room.code);
    else if (snapshot && !saveRoom(room.code, { snapshot, name: room.name, page: room.page }))
      toast(t("error.device_full"));
    for (const patch of patches) listener.patch(patch);
    clearTimeout(tickTimer);
    // Bots and timers wait while the page is hidden.
    const tick = () => {
      if (document.hidden) tickTimer = setTimeout(tick, 500);
      else step(room);
    };
    if (nextTick !== null && !closed)
      tickTimer = setTimeout(tick, nextTick * 1000 - Date.now() + 2);
    return ack ?? UNREACHABLE;
  }

  async function enter(event: EventName, entry: Entry) {
    stop();
    if (!entry.code) deleteForgottenRooms();
    const { code = randomId().slice(0, 8).toUpperCase(), token = randomId(), page } = entry;
    const name = [entry.name, ...(entry.companions ?? [])].join(", ");
    const saved = entry.code ? savedRoom(code) : { snapshot: "", name, page };
    if (!saved) return refusal("seat_not_found");
    const room: Playing = { ...saved, page, code, stop: [] };
    playing = room;
    room.stop.push(onChangeElsewhere(roomKey(code), () => listener.gone({ reason: "replaced" })));
    const { error } = await askEngine({ open: [code, saved.snapshot] });
    if (error) return refusal(error === "DamagedError" ? "room_damaged" : "engine_failed");
    return playing === room ? step(room, event, entry, token) : UNREACHABLE;
  }

  return {
    open() {
      if (isOpen) return;
      isOpen = true;
      listener.up();
    },
    close() {
      stop();
      if (isOpen) listener.down();
      isOpen = false;
    },
    async request(event, payload) {
      const enters = event === "room:create" || event === "room:rejoin";
      return (
        enters
          ? enter(event, payload as Entry)
          : playing
            ? step(playing, event, payload)
            : UNREACHABLE
      ) as never;
    },
  };
}
