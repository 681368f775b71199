import { useState } from "preact/hooks";
import type { View } from "../protocol";
import { Boards } from "./boards";
import { Called } from "./called";
import { Controls } from "./controls";
import { Notices } from "./notices";
import { Players } from "./players";
import { RoomBar } from "./room-bar";
import { Stage } from "./stage";
import { Confetti, useNewWin, WinCard } from "./win";

export function Game({ view }: { view: View }) {
  const win = useNewWin(view);
  const [dismissed, setDismissed] = useState(0);
  const showsWin = view.phase === "over" || (win.turn === view.turn && win.count !== dismissed);
  return (
    <div class="room">
      <RoomBar view={view} />
      <main class="game" data-boards={view.you.boards.length} data-phase={view.phase}>
        <div class="game-top">
          <Stage view={view} compact={showsWin} />
          {showsWin && <WinCard view={view} onPlayOn={() => setDismissed(win.count)} />}
          <Notices view={view} />
        </div>
        <Boards view={view} />
        <Controls view={view} />
        <Called view={view} />
        <section class="game-players card stack">
          <Players view={view} />
        </section>
      </main>
      {win.turn > 0 && <Confetti key={win.count} />}
    </div>
  );
}
