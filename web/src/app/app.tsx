import { effect } from "@preact/signals";
import type { ComponentType } from "preact";
import { fetchAhead } from "../base/ahead";
import { language } from "../base/i18n";
import { stuckIn } from "../base/in-app";
import { route, shownGame } from "../base/router";
import { state, view } from "../client/session";
import { VariantsContext } from "../room/variants";
import { homeworkNow } from "../teach/homework/pupil/attempts";
import { LoadFailed, Loading, lazy, onDemand } from "../ui/lazy";
import { Toasts } from "../ui/toasts";
import { Home } from "./screens/home";
import { JoinByLink } from "./screens/join";
import { LotoHome } from "./screens/loto-home";
import { Ended, Rejoining } from "./screens/no-room";
import { OwnRooms } from "./screens/saved-games";
import { VARIANTS } from "./variants";

const homeworkScreen = () => import("../teach/homework/pupil/pupil");
const preloadHomework = onDemand(homeworkScreen);

const NewGame = lazy(() => import("./screens/new-game"));
const Teach = lazy(() => import("../teach/lessons/home"));

const Study = lazy(() => {
  fetchAhead(language.peek(), "study");
  return import("../learn/path/screens/study");
});

const SCREENS = new Map<string, ComponentType>([
  ["together", NewGame],
  ["online", NewGame],
  ["class", () => <Teach rooms={<OwnRooms />} />],
  ["prepare", lazy(() => import("../teach/lessons/prepare"))],
  ["loto", LotoHome],
  ["loto-online", NewGame],
  ["loto-together", NewGame],
  ["learn", lazy(() => import("../learn/chart/chart"))],
  ["book", lazy(() => import("../teach/book/book"))],
  ["read", lazy(() => import("../learn/read/read"))],
  ["path", lazy(() => import("../learn/path/screens/map"))],
  ["study", Study],
  ["lesson", lazy(() => import("./screens/lesson"))],
  ["paper", lazy(() => import("./screens/scanned"))],
  ["hw", lazy(homeworkScreen)],
  ["result", lazy(() => import("../teach/homework/teacher/received"))],
]);

const WayOut = lazy(() => import("./in-app/way-out"));
const stayInApp = () => {
  stuckIn.value = null;
};

const loadRoom = onDemand(() => import("../room/room"));

export function preloadRoom(): void {
  const { fields, skin, teaching } = VARIANTS[shownGame.value];
  fetchAhead(language.peek(), "room", shownGame.value);
  for (const load of [loadRoom, skin, teaching]) load?.();
  // These are for making a room, and a guest's board needs the link more.
  if (!route.peek().code) fields();
}

/** An invitation's fonts would take a third of a slow link from the room's code. */
export function holdFontsUntilRoomLoads(): void {
  effect(() => {
    document.documentElement.classList.toggle("system-font", !loadRoom());
  });
}

export function App() {
  return (
    <VariantsContext.Provider value={VARIANTS}>
      <CurrentScreen />
      {stuckIn.value !== null && <WayOut onClose={stayInApp} />}
      <Toasts />
    </VariantsContext.Provider>
  );
}

function CurrentScreen() {
  const { code, screen, argument } = route.value;
  if (!code) {
    const Screen = SCREENS.get(screen) ?? Home;
    return <Screen key={`${shownGame.value} ${argument}`} />;
  }
  if (state.value.name === "idle") return <JoinByLink code={code} />;
  if (state.value.name === "ended") return <Ended reason={state.value.reason} />;
  if (!view.value) return <Rejoining />;
  // Its last screen must show even if the network has gone by then.
  if (homeworkNow.value) preloadHomework();
  const Room = loadRoom();
  if (Room === "failed") return <LoadFailed />;
  return Room ? <Room view={view.value} /> : <Loading />;
}
