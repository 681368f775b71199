import { useLayoutEffect } from "preact/hooks";
import { useWakeLock } from "../base/wake-lock";
import type { ViewProps } from "../client/view";
import { DeckProvider } from "../content/deck";
import { LoadFailed, Loading, lazy } from "../ui/lazy";
import { isOnShow } from "./big-screen/presenting";
import { useAnnouncements } from "./game/announcements";
import { Game } from "./game/game";
import { Lobby } from "./lobby/lobby";
import { OpenCheck } from "./paper/check-button";
import { useRememberedLooks } from "./players/looks/chosen";
import { ReportQuestion } from "./report-offer";
import { SkinContext } from "./skin";
import { TeachingContext } from "./teaching";
import { useVariants } from "./variants";
import { followView } from "./view-effects";
import "./styles/index.css";

const BigScreen = lazy(() => import("./big-screen/big-screen"));

export default function Room({ view }: ViewProps) {
  const variants = useVariants();
  useLayoutEffect(() => followView(variants), [view.code]);
  // Also between rounds: a phone that sleeps then misses the start of the next.
  useWakeLock();
  useAnnouncements(view);
  useRememberedLooks(view);
  const variant = variants[view.settings.variant];
  const [skin, teaching] = [variant.skin(), variant.teaching?.()];
  if (skin === "failed" || teaching === "failed") return <LoadFailed />;
  if (!skin || (variant.teaching && !teaching)) return <Loading />;
  return (
    <SkinContext.Provider value={skin}>
      <TeachingContext.Provider value={teaching}>
        <DeckProvider deck={view}>
          <RoomScreen view={view} />
          {skin.Background && <skin.Background view={view} />}
          {teaching && <teaching.BookKeeper view={view} />}
          <ReportQuestion view={view} />
          <OpenCheck view={view} />
        </DeckProvider>
      </TeachingContext.Provider>
    </SkinContext.Provider>
  );
}

function RoomScreen({ view }: ViewProps) {
  if (isOnShow(view)) return <BigScreen view={view} />;
  return view.phase === "lobby" ? <Lobby view={view} /> : <Game key={view.games} view={view} />;
}
