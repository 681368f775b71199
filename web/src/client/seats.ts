import { load, save } from "../base/storage";

/**
 * A tab remembers its own seat, so that each tab is its own player. The browser remembers them all,
 * so that a new tab can offer to resume one.
 */
export type Seat = { code: string; token: string; onDevice?: boolean };

const MOST_REMEMBERED = 8;

export const tabSeat = () => load<Seat | null>("seat", null, "sessionStorage");
export const browserSeats = () => load<Seat[]>("seats", []);

const others = (seat: Seat) => browserSeats().filter(({ token }) => token !== seat.token);

export function rememberSeat(seat: Seat): void {
  save("seat", seat, "sessionStorage");
  save("seats", [seat, ...others(seat)].slice(0, MOST_REMEMBERED));
}

export function releaseTabSeat(): void {
  save("seat", null, "sessionStorage");
}

export function forgetSeat(seat: Seat): void {
  if (tabSeat()?.token === seat.token) releaseTabSeat();
  save("seats", others(seat));
}
