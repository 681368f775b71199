import { render } from "preact";
import "../ui/styles/index.css";
import { loadLanguage } from "../base/i18n";
import { applyPreferences } from "../base/preferences";
import { route } from "../base/router";
import { followRoute } from "../client/session";
import { isKept, watchOverOfflineCopy } from "../features/offline/keeping";
import { followGame } from "../room/view-effects";
import { App } from "./app";

applyPreferences();
watchOverOfflineCopy();
followRoute();
followGame();
loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
// Python takes seconds to start, which the home page can spend unnoticed.
isKept().then(async (kept) => {
  if (kept && !route.value.code) (await import("../client/device/engine")).startEngine();
});
