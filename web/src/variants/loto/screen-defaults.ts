/** With a big screen, only that speaks, and the host has no card with which to win her own prizes. */
import type { SettingsView } from "../../base/protocol";

/** What the page has changed in a room. It changes each once, so the host has the last word. */
export type Changed = { code: string; byPresenting?: boolean; sound?: boolean; card?: boolean };

type Settings = Pick<SettingsView, "sound" | "hostPlays">;
type Room = { settings: Settings; presents: boolean; onScreen: boolean; isLobby: boolean };

export function screenDefaults(was: Changed, room: Room): [Changed, Partial<Settings>] {
  const { settings, presents, onScreen, isLobby } = room;
  const changed = { ...was };
  const changes: Partial<Settings> = {};
  if (presents || onScreen) {
    if (!was.sound && !was.card) changed.byPresenting = presents;
    if (!was.sound && settings.sound === "everyone") {
      changed.sound = true;
      changes.sound = "screen";
    }
    // Cards change hands only in the lobby.
    if (!was.card && isLobby && settings.hostPlays) {
      changed.card = true;
      changes.hostPlays = false;
    }
  } else if (was.byPresenting) {
    // She has stopped presenting. A TV that has gone may only be reloading, and undoes nothing.
    if (was.sound) {
      changed.sound = false;
      if (settings.sound === "screen") changes.sound = "everyone";
    }
    if (was.card && isLobby) {
      changed.card = false;
      changes.hostPlays = true;
    }
  }
  return [changed, changes];
}
