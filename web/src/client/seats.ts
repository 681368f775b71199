import { randomId } from "../base/ids";
import type { Phase, View } from "../base/protocol";
import { load, remove, save } from "../base/storage";

/**
 * A tab remembers its own seat, so that each tab is its own player. The browser remembers them all,
 * so that a new tab can offer to resume one.
 */
export type Seat = { code: string; token: string; onDevice?: boolean };

export type Departure = "room:leave" | "room:close";

/** What a list needs to know of a seat's game without asking its room. Older seats have none. */
export type SeatNote = {
  kind?: View["deck"] | "card" | "caller";
  name?: string;
  phase?: Phase;
  /** Calls made, or crosses on a lone card. */
  progress?: number;
  sameScreen?: boolean;
  /** The paper boards that this seat, as the host, may check. */
  paperSet?: string;
  /** When it was last played, in ms. */
  at?: number;
  /** The player has left, and the room has yet to hear of it. */
  departure?: Departure;
};

const MOST_REMEMBERED = 50;

export function tabSeat(): Seat | null {
  const own = load<Seat | null>("seat", null, "sessionStorage");
  return own && latest(own);
}

/** The latest first. */
export const browserSeats = () => load<Seat[]>("seats", []);

/** A seat's game may have moved to the device since the seat was read. */
export const latest = (seat: Seat) =>
  browserSeats().find(({ token }) => token === seat.token) ?? seat;

export const updateSeat = (seat: Seat) =>
  save(
    "seats",
    browserSeats().map((other) => (other.token === seat.token ? seat : other)),
  );

const others = (seat: Seat) => browserSeats().filter(({ token }) => token !== seat.token);
const noteKey = (seat: Seat) => `seatNote.${seat.token}`;

export const noteOf = (seat: Seat) => load<SeatNote>(noteKey(seat), {});

export function addToNote(seat: Seat, facts: SeatNote): void {
  const isRemembered = browserSeats().some(({ token }) => token === seat.token);
  if (isRemembered) save(noteKey(seat), { ...noteOf(seat), ...facts });
}

export function rememberSeat(seat: Seat): void {
  const earlier = others(seat);
  save("seat", seat, "sessionStorage");
  save("seats", [seat, ...earlier]);
  if (earlier.length < MOST_REMEMBERED) return;
  const spare = earlier.findLast((other) => noteOf(other).phase === "over") ?? earlier.at(-1);
  if (spare) forgetSeat(spare);
}

export function releaseTabSeat(): void {
  save("seat", null, "sessionStorage");
}

export function forgetSeat(seat: Seat): void {
  // The server has forgotten a game that moved to the device.
  if (latest(seat).onDevice && !seat.onDevice) return;
  if (tabSeat()?.token === seat.token) releaseTabSeat();
  save("seats", others(seat));
  remove(noteKey(seat));
}

/** Lets a room keep out a browser that its host removed. All its tabs share it. */
export function browserId(): string {
  const kept = load("browser", "");
  if (kept) return kept;
  const made = randomId();
  save("browser", made);
  return made;
}
