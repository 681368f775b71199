import { useEffect, useState } from "preact/hooks";
import { type SavedGame, savedGames } from "./saved-games";
import { browserSeats, forgetSeat, type Seat } from "./seats";
import { peek } from "./session";
import { askOtherTabs, playedElsewhere } from "./tabs";
import { type Ack, pause } from "./transport";

export type CheckedGame = SavedGame & {
  /** Its room has confirmed the seat, and no tab is playing it. */
  isVacant: boolean;
  /** The host took the seat away. It stays listed until the player has been told. */
  loss?: "removed" | "cleared";
};

/** Older games are asked about once, since each question wakes a room on the server. */
const MOST_FOLLOWED = 4;
const ASK_AGAIN_MS = 1500;
const LOSSES: Record<string, CheckedGame["loss"]> = {
  seat_removed: "removed",
  seat_cleared: "cleared",
};

/**
 * This browser's games that no tab is playing: in one room, or in any. They are there at once, with
 * no network, and are corrected as their rooms answer.
 */
export function useSavedGames(code?: string): CheckedGame[] {
  const [acks, setAcks] = useState<Record<string, Ack<"room:peek">>>({});
  const [tabsAnswered, setTabsAnswered] = useState(false);
  const games = () => savedGames().filter(({ seat }) => !code || seat.code === code);
  useEffect(() => {
    let isShown = true;
    async function check({ seat }: SavedGame) {
      const ack = await peek(seat);
      // A game that has just moved to this device is gone from the server too.
      const hasMoved = browserSeats().some(
        ({ token, onDevice }) => token === seat.token && onDevice,
      );
      if (!ack.ok && ack.error.code === "seat_not_found" && !hasMoved) forgetSeat(seat);
      if (isShown) setAcks((old) => ({ ...old, [seat.token]: ack }));
    }
    async function followRooms() {
      for (let most = Infinity; isShown; most = MOST_FOLLOWED) {
        const onServer = games().filter(({ seat, departure }) => !seat.onDevice && !departure);
        await Promise.all([...onServer.slice(0, most).map(check), pause(ASK_AGAIN_MS)]);
      }
    }
    // Apart from the rooms, so that a stalled network can't keep a closed tab's seat hidden.
    async function followTabs() {
      while (isShown) {
        await askOtherTabs();
        if (isShown) setTabsAnswered(true);
      }
    }
    followRooms();
    followTabs();
    return () => {
      isShown = false;
    };
  }, [code]);

  const elsewhere = playedElsewhere.value;
  return games().flatMap((game) => {
    const ack = acks[game.seat.token];
    if (!ack?.ok) {
      const loss = ack && LOSSES[ack.error.code];
      return elsewhere.has(game.seat.token) ? [] : { ...game, isVacant: false, loss };
    }
    if (ack.connected && elsewhere.has(game.seat.token)) return [];
    return {
      ...game,
      name: ack.name,
      sameScreen: ack.sameScreen,
      isVacant: !ack.connected || tabsAnswered,
    };
  });
}

/** A seat of this browser that no tab is playing. Only the server can read a code as it was typed. */
export async function vacantSeatIn(typedCode: string): Promise<Seat | undefined> {
  const seats = savedGames().flatMap((game) =>
    game.sameScreen || game.departure ? [] : game.seat,
  );
  const acks = await Promise.all(seats.map((seat) => peek({ ...seat, code: typedCode })));
  const held = seats.filter((_, index) => acks[index]?.ok);
  if (acks.some((ack) => ack.ok && ack.connected)) await askOtherTabs();
  return held.find(({ token }) => !playedElsewhere.peek().has(token));
}
