/** What a party needs whichever screen is showing: its verses, its beat and the host's defaults. */
import { useEffect } from "preact/hooks";
import type { View } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { changeSettings } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { isOnShow } from "../../room/big-screen/presenting";
import { bringVerses, ownVerses } from "../../stores/verses/own";
import { WHILE_PRESENTING, WITH_BIG_SCREEN } from "./defaults";
import { saysCalls, useBeat } from "./verses/beat";
import { useRecital } from "./verses/recital";

export function Party({ view }: ViewProps) {
  useRecital(view, saysCalls(view));
  useBeat(view);
  const isHers = Boolean(view.you.screenKey) && can(view, "manage");
  useEffect(() => {
    if (isHers && ownVerses.peek().length) bringVerses();
  }, [isHers, view.code]);
  useScreenDefaults(view, isHers && !view.settings.sameScreen);
  return null;
}

/** What the page has chosen for a room, so that it chooses once and the host has the last word. */
type Chosen = { code?: string; sound?: "screen" | "presenter"; card?: boolean };

function useScreenDefaults(view: View, isHers: boolean): void {
  const { code, settings, onScreen } = view;
  const [presents, isLobby] = [isOnShow(view), view.phase === "lobby"];
  useEffect(() => {
    if (!isHers) return;
    const kept = load<Chosen>("partyDefaults", {});
    const chosen = kept.code === code ? kept : { code };
    if ((presents || onScreen) && !chosen.sound && settings.sound === "everyone") {
      chosen.sound = presents ? "presenter" : "screen";
      changeSettings(WITH_BIG_SCREEN);
    } else if (!presents && !onScreen && chosen.sound === "presenter") {
      chosen.sound = undefined;
      if (settings.sound === "screen") changeSettings({ sound: "everyone" });
    }
    // Cards change hands only in the lobby.
    if (isLobby && presents && !chosen.card && settings.hostPlays) {
      chosen.card = true;
      changeSettings(WHILE_PRESENTING);
    } else if (isLobby && !presents && chosen.card) {
      chosen.card = false;
      changeSettings({ hostPlays: true });
    }
    save("partyDefaults", chosen);
  }, [isHers, code, presents, onScreen, isLobby]);
}
