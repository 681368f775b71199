import type { ComponentType } from "preact";
import { route } from "../base/router";
import { ending, seat, view, watching } from "../client/session";
import { Room } from "../room/room";
import { lazy } from "../ui/lazy";
import { Toasts } from "../ui/toasts";
import { Home } from "./screens/home";
import { JoinByLink } from "./screens/join";
import { LotoHome } from "./screens/loto-home";
import { Ended, Rejoining } from "./screens/no-room";
import { Classroom, LotoOnline, Online } from "./screens/online";
import { SameScreen } from "./screens/same-screen";

const SCREENS = new Map<string, ComponentType>([
  ["together", SameScreen],
  ["online", Online],
  ["class", Classroom],
  ["loto", LotoHome],
  ["loto-online", LotoOnline],
  ["learn", lazy(() => import("../features/learn/chart"))],
  ["lesson", lazy(() => import("./screens/lesson"))],
]);

export function App() {
  return (
    <>
      <CurrentScreen />
      <Toasts />
    </>
  );
}

function CurrentScreen() {
  const { code, screen, argument } = route.value;
  if (!code) {
    const Screen = SCREENS.get(screen) ?? Home;
    return <Screen key={argument} />;
  }
  if (ending.value) return <Ended reason={ending.value} />;
  if (view.value) return <Room view={view.value} />;
  return seat.value || watching.value ? <Rejoining /> : <JoinByLink code={code} />;
}
