import { useWakeLock } from "../base/wake-lock";
import { LoadFailed, lazy } from "../ui/lazy";
import { Game } from "./game";
import { Lobby } from "./lobby";
import { loadSkin, type ViewProps } from "./skin";

const BigScreen = lazy(() => import("./big-screen"));

export function Room({ view }: ViewProps) {
  useWakeLock(Boolean(view.you.screen) || (view.phase !== "lobby" && view.phase !== "over"));
  const skin = loadSkin(view);
  if (skin === "failed") return <LoadFailed />;
  if (!skin) return null;
  if (view.you.screen) return <BigScreen view={view} />;
  return view.phase === "lobby" ? <Lobby view={view} /> : <Game key={view.games} view={view} />;
}
