import { useMemo } from "preact/hooks";
import { isOnline } from "../../client/session";
import type { ViewProps } from "../../client/view";
import { LoadFailed, Loading } from "../../ui/lazy";
import { Notices } from "../notices";
import { ConnectionBadge } from "../room-bar";
import { useSkin } from "../skin";
import { EndScene } from "./end-scene";
import { Fit } from "./fit";
import { Greetings } from "./greetings";
import { Join } from "./join";
import { LobbyScene } from "./lobby-scene";
import type { ShowParts } from "./parts";
import { asShown } from "./presenting";
import type { Programme } from "./programme";
import { Standings } from "./standings";
import { t } from "./strings";
import { FullScreen, PresenterTools, Replay } from "./tools";
import { useProgramme } from "./use-programme";
import { useVoice } from "./use-voice";
import { WinScene } from "./win-scene";
import "./show.css";
import "./scenes.css";

const PODIUM_PLACES = 3;

/** For a TV or a projector: one scene at a time, drawn from a view with no pending answer. */
export default function Show({ view }: ViewProps) {
  const parts = useSkin().show();
  if (parts === "failed") return <LoadFailed />;
  return parts ? <Theatre own={view} parts={parts} /> : <Loading />;
}

function Theatre({ own, parts }: { own: ViewProps["view"]; parts: ShowParts }) {
  const view = useMemo(() => asShown(own), [own]);
  const programme = useProgramme(view, Boolean(parts.Reveal));
  useVoice(view, parts.leadIn);
  const { Scenery, Aside, Tools, Background } = parts;
  const { scene } = programme;
  const { variant, sameScreen, greetings } = view.settings;
  // A lesson's call and a winner's name need the whole stage.
  const greets =
    greetings && scene !== "win" && !(parts.Reveal && view.phase !== "lobby" && scene !== "end");
  const [subject, side] = contentOf(programme, parts);
  const tools = (
    <>
      <Replay view={view} />
      <FullScreen />
    </>
  );
  return (
    <main
      class={`show show-${variant}`}
      data-scene={scene}
      data-side={Boolean(side)}
      data-join={!sameScreen}
      data-greets={greets}
    >
      <Scenery />
      <header class="show-head">
        <Fit>
          <h1>{t(`variant.${variant}`)}</h1>
        </Fit>
      </header>
      {!sameScreen && <Join view={view} />}
      <div key={scene} class="show-scene">
        {subject}
      </div>
      {greetings && <Greetings view={view} waits={!greets} />}
      {side && <div class="show-side">{side}</div>}
      <footer class="show-foot">
        <Fit class="show-news">
          {scene !== "lobby" && (
            <>
              <Standings view={view} skipped={scene === "end" ? PODIUM_PLACES : 0} />
              {scene !== "end" && <Aside view={view} isCallShown={scene !== "win"} />}
            </>
          )}
        </Fit>
        {!isOnline.value && <ConnectionBadge />}
        <Notices view={view} />
        <div class="show-tools">
          {own.you.screen ? (
            tools
          ) : (
            <PresenterTools view={own} programme={programme}>
              {Tools && <Tools view={own} />}
              {tools}
            </PresenterTools>
          )}
        </div>
      </footer>
      {Background && <Background view={view} />}
    </main>
  );
}

/** A scene's subject, and what stands beside it. */
function contentOf({ scene, view, news }: Programme, parts: ShowParts) {
  const { Call, Reveal = Call, Called, Proof, Afterword } = parts;
  const called = view.settings.calling !== "none" && <Called view={view} />;
  switch (scene) {
    case "lobby":
      return [<LobbyScene key="lobby" view={view} />];
    case "call":
      return [<Call key="call" view={view} />, called];
    case "reveal":
      return [<Reveal key="reveal" view={view} />, called];
    case "win":
      return [
        <WinScene key="win" view={view} winners={news} />,
        <Proof key="proof" view={view} winners={news} />,
      ];
    case "end":
      return [
        <EndScene key="end" view={view} />,
        Afterword && view.you.show?.practise?.length ? <Afterword view={view} /> : null,
      ];
  }
}
