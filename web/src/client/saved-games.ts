/** The games that this browser has a seat in, as a list shows them. */
import type { View } from "../base/protocol";
import { savedRoom } from "./device/saved-rooms";
import { browserSeats, noteOf, type Seat, type SeatNote } from "./seats";

export type SavedGame = SeatNote & { seat: Seat };

export function summaryOf(view: View): SeatNote {
  const { phase, players, settings, you } = view;
  const kind = kindOf(view);
  const here = settings.sameScreen ? Object.values(players) : [players[you.id ?? ""]];
  return {
    kind,
    name: here.flatMap((player) => (player && !player.bot ? player.name : [])).join(", "),
    phase,
    progress: (kind === "card" ? you.boards.flatMap(({ marked }) => marked) : view.called).length,
    sameScreen: settings.sameScreen,
    paperSet: view.hostId === you.id ? view.paper?.set : undefined,
  };
}

function kindOf({ deck, settings }: View): SeatNote["kind"] {
  if (!settings.sameScreen || deck !== "numbers") return deck;
  if (settings.calling === "none") return "card";
  return settings.hostPlays ? deck : "caller";
}

/** The last one played comes first. */
export function savedGames(): SavedGame[] {
  return browserSeats()
    .flatMap((seat): SavedGame | [] => {
      if (!seat.onDevice) return { ...noteOf(seat), seat };
      const room = savedRoom(seat.code);
      return room ? { name: room.name, sameScreen: true, ...noteOf(seat), seat } : [];
    })
    .filter(({ departure, sameScreen }) => !(departure && sameScreen))
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}
