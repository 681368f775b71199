import { isUnsent, send } from "../../../client/session";
import { can, type ViewProps } from "../../../client/view";
import type { ShowParts } from "../../../room/big-screen/parts";
import { drumRoll } from "../../../room/big-screen/sounds";
import { Calling } from "../calling";
import { TakeBack } from "../take-back";
import { BeatButton } from "../verses/beat-button";
import { Call, LatestBall, rollSeconds } from "./call";
import { Scenery } from "./scenery";
import { Drawn, Proof, Ticket } from "./sides";
import "./big-screen.css";
import "./verse.css";

function Tools({ view }: ViewProps) {
  const call = (symbol: string) =>
    isUnsent("game:call") || send("game:call", { turn: view.turn, symbol });
  return (
    <>
      <TakeBack view={view} isCompact />
      {can(view, "call") && <Calling view={view} onCall={call} />}
    </>
  );
}

export default {
  Scenery,
  Call,
  Called: Drawn,
  Proof,
  Sheet: Ticket,
  Aside: ({ view, isCallShown }) =>
    isCallShown && !view.verse ? null : <LatestBall view={view} />,
  Tools,
  SoundTools: ({ view }) => <BeatButton view={view} isCompact />,
  leadIn(view) {
    const seconds = rollSeconds(view);
    if (seconds) drumRoll(seconds);
    return seconds;
  },
} satisfies ShowParts;
