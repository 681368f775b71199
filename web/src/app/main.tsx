// First, so that every other style sheet comes after it.
import "../ui/styles/index.css";
import "./early";
import { effect } from "@preact/signals";
import { render } from "preact";
import { language, loadStrings } from "../base/i18n";
import { applyPreferences } from "../base/preferences";
import { go, route, shownGame } from "../base/router";
import { askForWakeLockOnGesture } from "../base/wake-lock";
import { takeHostSecret } from "../client/hosting";
import { followRoute, state } from "../client/session";
import { knock } from "../client/use-door";
import { unlockOnGesture } from "../sound/unlock";
import { maintainOfflineCopy, runsHere } from "../stores/offline/keeping";
import { catchUpOnHomework } from "../teach/homework/catch-up";
import { countEachTouchOnce } from "../ui/touch";
import { App, holdFontsUntilRoomLoads, preloadRoom } from "./app";
import { t } from "./strings";

const LEARNING_ALONE = ["study", "path", "read"];

takeHostSecret();
openSharedText();
applyPreferences();
maintainOfflineCopy();
followRoute();
if (route.value.code && state.value.name === "idle") knock(route.value.code);
unlockOnGesture();
askForWakeLockOnGesture();
countEachTouchOnce();

/** The manifest's `share_target` puts it in the query. */
function openSharedText(): void {
  const query = new URLSearchParams(location.search);
  const text = [...new Set([query.get("title"), query.get("text")])].join("\n").trim();
  if (text) go(`#read=${encodeURIComponent(text)}`, "replace");
}

loadStrings().then(() => {
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.game = shownGame.value;
    document.title = t(`variant.${shownGame.value}`);
  });
  render(<App />, document.getElementById("app") as HTMLElement);
  catchUpOnHomework();
});

// A room's screens are not in the first load. Its address fetches them, and so does any tap or
// typing that hasn't just opened something that needs the link more.
effect(() => {
  if (route.value.code) preloadRoom();
});
if (route.value.code) holdFontsUntilRoomLoads();
for (const gesture of ["click", "input"])
  addEventListener(gesture, () => LEARNING_ALONE.includes(route.value.screen) || preloadRoom());

// On a device that keeps the game, Python and the room's screens load while the player chooses.
if (!route.value.code) runsHere().then((isReady) => isReady && preloadRoom());
