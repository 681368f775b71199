/** The states of a tab's connection to a room, and every transition between them. No I/O. */
import type { Failure } from "../base/failure";
import type { Gone, WatchPayload } from "../base/protocol";
import type { Seat } from "./seats";

/** What a tab holds in a room: a seat, or only the right to watch. */
export type Place = Seat | WatchPayload;
export type Ending = Gone["reason"] | "lost" | "cleared" | "full" | "failed";

export type State =
  | { name: "idle" }
  /** `takeOver` lets it take the seat from another tab. A person does that; a reconnection never. */
  | { name: "rejoining"; place: Place; takeOver: boolean }
  | { name: "online"; place: Place }
  | { name: "ended"; reason: Ending };

export type Event =
  | { name: "claimed"; place: Place }
  | { name: "admitted"; place: Place }
  | { name: "dropped" }
  | { name: "ended"; reason: Ending }
  | { name: "released" };

export const IDLE: State = { name: "idle" };

export const isSeat = (place: Place | null): place is Seat => place !== null && "token" in place;
export const placeOf = (state: State) => ("place" in state ? state.place : null);

export function nextState(state: State, event: Event): State {
  switch (event.name) {
    case "claimed":
      return { name: "rejoining", place: event.place, takeOver: true };
    case "admitted":
      return { name: "online", place: event.place };
    case "dropped":
      if (state.name === "online") return { ...state, name: "rejoining", takeOver: false };
      // A copy, because an attempt to rejoin stops when the state is no longer the same object.
      return { ...state };
    case "ended":
      return { name: "ended", reason: event.reason };
    case "released":
      return IDLE;
  }
}

const ENDING_BY_REFUSAL: Partial<Record<Failure["code"], Ending>> = {
  seat_taken_over: "replaced",
  seat_removed: "removed",
  seat_cleared: "cleared",
  room_damaged: "damaged",
  room_not_found: "closed",
  bad_key: "revoked",
  room_locked: "locked",
  engine_failed: "failed",
  room_full: "full",
};

/** What a refusal to rejoin means. Null if it is worth trying again. */
export const endingFor = ({ code, retryable }: Failure): Ending | null =>
  retryable || code === "internal" ? null : (ENDING_BY_REFUSAL[code] ?? "lost");

/** After these the seat still exists, and can be resumed. */
export const keepsSeat = (reason: Ending) => reason === "replaced" || reason === "failed";
