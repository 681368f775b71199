import type { ComponentType } from "preact";
import { stuckIn } from "../base/in-app";
import { route } from "../base/router";
import { state, view } from "../client/session";
import { homeworkNow } from "../features/homework/attempts";
import { VariantsContext } from "../room/variants";
import { LoadFailed, Loading, lazy, onDemand } from "../ui/lazy";
import { Toasts } from "../ui/toasts";
import { Home } from "./screens/home";
import { JoinByLink } from "./screens/join";
import { LotoHome } from "./screens/loto-home";
import { Ended, Rejoining } from "./screens/no-room";
import { LotoOnline, Online } from "./screens/online";
import { SameScreen } from "./screens/same-screen";
import { VARIANTS } from "./variants";

const homeworkScreen = () => import("../variants/thai/homework/pupil");
const preloadHomework = onDemand(homeworkScreen);

const SCREENS = new Map<string, ComponentType>([
  ["together", SameScreen],
  ["online", Online],
  ["class", lazy(() => import("./teach/home"))],
  ["prepare", lazy(() => import("./teach/prepare"))],
  ["loto", LotoHome],
  ["loto-online", LotoOnline],
  ["learn", lazy(() => import("../features/learn/chart"))],
  ["book", lazy(() => import("./book/book"))],
  ["read", lazy(() => import("../features/read/read"))],
  ["path", lazy(() => import("./path/map"))],
  ["study", lazy(() => import("./path/study"))],
  ["lesson", lazy(() => import("./screens/lesson"))],
  ["paper", lazy(() => import("./screens/scanned"))],
  ["hw", lazy(homeworkScreen)],
  ["result", lazy(() => import("../variants/thai/homework/received"))],
]);

const WayOut = lazy(() => import("../features/in-app/way-out"));
const stayInApp = () => {
  stuckIn.value = null;
};

const loadRoom = onDemand(() => import("../room/room"));

export function preloadRoom(): void {
  loadRoom();
  VARIANTS.thai.skin();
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
    return <Screen key={argument} />;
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
