import { render } from "preact";
import "./styles/index.css";
import { App } from "./app";
import { applyPreferences } from "./device/preferences";
import { followGame } from "./game/news";
import { loadLanguage } from "./i18n";
import { followRoute } from "./net/session";

applyPreferences();
followRoute();
followGame();
loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
