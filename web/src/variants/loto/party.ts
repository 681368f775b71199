/** What a party needs whichever screen is showing: its terms, verses, beat and the host's defaults. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { rewording } from "../../base/i18n";
import type { View } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { changeSettings } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { isOnShow } from "../../room/big-screen/presenting";
import { bringVerses, ownVerses } from "../../stores/verses/own";
import { type Changed, screenDefaults } from "./screen-defaults";
import { inLotoTerms } from "./terms";
import { saysCalls, useBeat } from "./verses/beat";
import { useRecital } from "./verses/recital";

export function Party({ view }: ViewProps) {
  useLayoutEffect(() => {
    rewording.value = inLotoTerms;
    return () => {
      rewording.value = undefined;
    };
  }, []);
  useRecital(view, saysCalls(view));
  useBeat(view);
  const isHers = Boolean(view.you.screenKey) && can(view, "manage");
  useEffect(() => {
    if (isHers && ownVerses.peek().length) bringVerses();
  }, [isHers, view.code]);
  useScreenDefaults(view, isHers && !view.settings.sameScreen);
  return null;
}

function useScreenDefaults(view: View, isHers: boolean): void {
  const { code, settings, onScreen } = view;
  const [presents, isLobby] = [isOnShow(view), view.phase === "lobby"];
  useEffect(() => {
    if (!isHers) return;
    const kept = load<Changed>("partyDefaults", { code });
    const room = { settings, presents, onScreen, isLobby };
    const [changed, changes] = screenDefaults(kept.code === code ? kept : { code }, room);
    if (Object.keys(changes).length) changeSettings(changes);
    save("partyDefaults", changed);
  }, [isHers, code, presents, onScreen, isLobby]);
}
