import { render } from "preact";
import "./styles/index.css";
import { App } from "./app";
import { loadLanguage } from "./i18n";
import { followRoute } from "./net/session";
import { announceCalls } from "./sound/announcer";

followRoute();
announceCalls();
loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
