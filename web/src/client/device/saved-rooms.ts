/** Rooms that run on this device. One lasts as long as the browser remembers its seat. */
import { load, remove, save, storedKeys } from "../../base/storage";
import { browserSeats } from "../seats";

/** `snapshot` is the engine's own JSON, in the server's format. `page` is the last to play it. */
export type SavedRoom = { snapshot: string; name: string; page: string };

const PREFIX = "room.";

export const roomKey = (code: string) => PREFIX + code;
export const savedRoom = (code: string) => load<SavedRoom | null>(roomKey(code), null);
export const saveRoom = (code: string, room: SavedRoom) => save(roomKey(code), room);
export const deleteRoom = (code: string) => remove(roomKey(code));

export function deleteForgottenRooms(): void {
  const remembered = browserSeats().map(({ code }) => roomKey(code));
  for (const key of storedKeys())
    if (key.startsWith(PREFIX) && !remembered.includes(key)) remove(key);
}
