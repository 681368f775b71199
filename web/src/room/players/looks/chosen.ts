/** The animals and colours that people have chosen on this device, which follow them from room to room. */
import { useEffect } from "preact/hooks";
import type { View } from "../../../base/protocol";
import { remembered } from "../../../base/storage";
import { send } from "../../../client/session";
import { playersOf } from "../../../client/view";
import type { Look } from "../../../content/animal";

const MOST_REMEMBERED = 40;

/** By name where people share the screen. The device's own person has the name "". */
const chosen = remembered<[name: string, look: Look][]>("looks", []);

/** The people who play on this device. */
export const playersHere = (view: View) =>
  playersOf(view).filter(({ id, bot }) => (view.settings.sameScreen ? !bot : id === view.you.id));

const keyOf = (view: View, playerId: string) =>
  playersHere(view).length > 1 ? (view.players[playerId]?.name ?? "") : "";

const lookOf = (key: string) => chosen.peek().find(([name]) => name === key)?.[1];

const sendLook = (playerId: string, look: Look) =>
  send("player:look", { playerId, ...look }, `look ${playerId}`);

export function chooseLook(view: View, playerId: string, change: Look): void {
  const key = keyOf(view, playerId);
  const look = { ...lookOf(key), ...change };
  const others = chosen.peek().filter(([name]) => name !== key);
  chosen.value = [[key, look], ...others.slice(0, MOST_REMEMBERED - 1)];
  sendLook(playerId, look);
}

export function useRememberedLooks(view: View): void {
  useEffect(() => {
    for (const { id, animal, colour } of playersHere(view)) {
      const look = { animal, colour, ...lookOf(keyOf(view, id)) };
      if (look.animal !== animal || look.colour !== colour) sendLook(id, look);
    }
  }, [view.code, view.you.id]);
}
