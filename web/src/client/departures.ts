/** Giving up a seat that this tab isn't connected to. It outlasts an outage and a reload. */
import { Connection } from "./connection";
import { deleteRoom } from "./device/saved-rooms";
import {
  addToNote,
  browserId,
  browserSeats,
  type Departure,
  forgetSeat,
  latest,
  noteOf,
  type Seat,
} from "./seats";
import { socketTransport } from "./socket";

export function depart(seat: Seat, departure: Departure = "room:leave"): void {
  if (latest(seat).onDevice) {
    forgetSeat(latest(seat));
    deleteRoom(seat.code);
  } else {
    addToNote(seat, { departure });
    deliver(seat, departure);
  }
}

export function finishDepartures(): void {
  for (const seat of browserSeats()) {
    const { departure } = noteOf(seat);
    if (departure) depart(seat, departure);
  }
}

/** On a connection of its own, so that the tab is free to enter another room meanwhile. */
async function deliver(seat: Seat, departure: Departure): Promise<void> {
  const connection = new Connection({
    server: socketTransport,
    loadDevice: () => Promise.reject(),
    browser: browserId,
    onRefusal() {},
    onSeatGone: forgetSeat,
  });
  // If the room refuses, the seat is still the player's, and is listed again.
  if (await connection.depart(seat, departure)) addToNote(seat, { departure: undefined });
}
