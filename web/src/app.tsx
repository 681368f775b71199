import type { ComponentType } from "preact";
import { Toasts } from "./components/toasts";
import { route } from "./device/router";
import { Game } from "./game/game";
import { ending, seat, view } from "./net/session";
import { Home } from "./screens/home";
import { JoinByLink } from "./screens/join";
import { Lobby } from "./screens/lobby";
import { Ended, Rejoining } from "./screens/no-room";
import { Online } from "./screens/online";
import { SameScreen } from "./screens/same-screen";

const SCREENS: Record<string, ComponentType> = { together: SameScreen, online: Online };

export function App() {
  return (
    <>
      <CurrentScreen />
      <Toasts />
    </>
  );
}

function CurrentScreen() {
  const { code, screen } = route.value;
  if (!code) {
    const Screen = SCREENS[screen] ?? Home;
    return <Screen />;
  }
  if (ending.value) return <Ended reason={ending.value} />;
  if (!view.value) return seat.value ? <Rejoining /> : <JoinByLink code={code} />;
  return view.value.phase === "lobby" ? <Lobby view={view.value} /> : <Game view={view.value} />;
}
