import { useMemo } from "preact/hooks";
import { isOnline } from "../../client/session";
import type { ViewProps } from "../../client/view";
import { isUnlocked } from "../../sound/unlock";
import { LoadFailed, Loading } from "../../ui/lazy";
import { Notices, SoundNote, useIsAudible } from "../notices";
import { withShownNames } from "../paper/names";
import { ConnectionBadge } from "../room-bar";
import { useSkin } from "../skin";
import { CheckedSheet, CheckScene } from "./check-scene";
import { EndScene } from "./end-scene";
import { Rounds, Title } from "./evening";
import { Fit } from "./fit";
import { Greetings } from "./greetings";
import { Join } from "./join";
import { LobbyScene } from "./lobby-scene";
import type { ShowParts } from "./parts";
import { asShown } from "./presenting";
import { isInterlude, PODIUM_PLACES, type Programme } from "./programme";
import { HeldClaims, Standings } from "./standings";
import { TieScene } from "./tie-scene";
import { FullScreen, isPrizeWon, PresenterTools, Replay } from "./tools";
import { useProgramme } from "./use-programme";
import { useShowing } from "./use-showing";
import { useVoice } from "./use-voice";
import { WinScene } from "./win-scene";
import "./big-screen.css";
import "./scenes.css";
import "./win-scene.css";
import "./greetings.css";
import "./end-scene.css";
import "./lists.css";
import "./interludes.css";

/** For a TV or a projector: one scene at a time, drawn from a view with no pending answer. */
export default function Show({ view }: ViewProps) {
  const parts = useSkin().bigScreen();
  if (parts === "failed") return <LoadFailed />;
  return parts ? <Theatre own={view} parts={parts} /> : <Loading />;
}

function Theatre({ own, parts }: { own: ViewProps["view"]; parts: ShowParts }) {
  const view = useMemo(() => withShownNames(asShown(own)), [own]);
  const programme = useProgramme(view, Boolean(parts.Reveal));
  useShowing(own);
  const known = useKnown(programme);
  useVoice(known, parts.leadIn);
  const { Scenery, Aside, Tools, SoundTools, Background } = parts;
  const { scene } = programme;
  const isAudible = useIsAudible(view);
  const { variant, sameScreen, greetings } = view.settings;
  // A lesson's call and a winner's name need the whole stage.
  const isLesson = parts.Reveal && (scene === "call" || scene === "reveal");
  const greets = greetings && !isLesson && scene !== "win" && !isInterlude(scene);
  const [subject, side] = contentOf(programme, parts);
  // A prize needs the bottom line for its own buttons.
  const isAtPrize = scene === "win" && isPrizeWon(view, programme);
  const namesAll = isAtPrize && programme.news.length === view.winners.length;
  const tools = (
    <>
      {!isAtPrize && <Replay view={view} />}
      {SoundTools && <SoundTools view={view} />}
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
          <Title view={view} />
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
          {scene !== "lobby" && scene !== "tie" && (
            <>
              {!namesAll && (
                <Standings view={known} skipped={scene === "end" ? PODIUM_PLACES : 0} />
              )}
              <HeldClaims view={view} />
              {scene !== "end" && <Aside view={view} isCallShown={scene === "call"} />}
            </>
          )}
        </Fit>
        {!isOnline.value && <ConnectionBadge />}
        <Notices view={view} withoutSound />
        {/* Where no call is spoken, a tap is still needed for the fanfare. */}
        {(isAudible || !isUnlocked.value) && (
          <div class="notices" role="status">
            <SoundNote view={view} />
          </div>
        )}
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

/** A board that is still to be checked has not won yet, as far as the room knows. */
function useKnown({ view, scene, hasCheckNext }: Programme) {
  const isChecking = hasCheckNext || scene === "check";
  return useMemo(() => {
    if (!isChecking) return view;
    const numbers = [view.check, ...view.claims].map((claim) => claim?.number ?? 0);
    return { ...view, winners: view.winners.filter(({ paper }) => !numbers.includes(paper ?? -1)) };
  }, [view, isChecking]);
}

/** A scene's subject, and what stands beside it. */
function contentOf({ scene, view, news }: Programme, parts: ShowParts) {
  const { Call, Reveal = Call, Called, Proof, Sheet, Practise } = parts;
  // A verse needs the whole width.
  const called = view.settings.calling !== "none" && !view.verse && <Called view={view} />;
  const { check, tie } = view;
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
    case "check":
      return check
        ? [
            <CheckScene key={check.id} view={view} check={check} />,
            <CheckedSheet key={check.id} check={check} Sheet={Sheet} />,
          ]
        : [];
    case "tie":
      return tie ? [<TieScene key="tie" view={view} tie={tie} />] : [];
    case "end":
      return [
        <EndScene key="end" view={view} />,
        Practise && view.you.show?.practise?.length ? (
          <Practise view={view} />
        ) : (
          view.rounds.length > 1 && <Rounds view={view} />
        ),
      ];
  }
}
