import { render } from "preact";
import "./styles/index.css";
import { App } from "./app";
import { applyPreferences } from "./device/preferences";
import { route } from "./device/router";
import { followGame } from "./game/news";
import { loadLanguage } from "./i18n";
import { followRoute } from "./net/session";
import { isKept, watchOverOfflineCopy } from "./offline/keeping";

applyPreferences();
watchOverOfflineCopy();
followRoute();
followGame();
loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
// Python takes seconds to start, which the home page can spend unnoticed.
isKept().then(async (kept) => {
  if (kept && !route.value.code) (await import("./offline/engine")).startEngine();
});
