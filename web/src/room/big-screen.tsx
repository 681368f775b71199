import type { VNode } from "preact";
import { useInvite } from "../client/use-invite";
import { playersOf, type ViewProps } from "../client/view";
import { Confetti } from "../ui/confetti";
import { Code, Name } from "../ui/text";
import { QrCode } from "./invite";
import { Notices } from "./notices";
import { Players } from "./players";
import { ConnectionBadge, Locked } from "./room-bar";
import { useSkin } from "./skin";
import { Stage } from "./stage";
import { t } from "./strings";
import { Medal, useNewWin, Winners } from "./win";
import "./big-screen.css";

const WINNERS_IN_FULL = 2;
const NAMES_SHOWN = 4;

/** For a TV or a projector. It only shows, and its view never holds a pending letter. */
export default function BigScreen({ view }: ViewProps) {
  const win = useNewWin(view);
  const { Called } = useSkin();
  const invite = useInvite(view.code);
  const { answered } = view.you;
  return (
    <main class={`big-screen ${view.settings.variant}`} data-phase={view.phase}>
      <section class="big-join card">
        <h1>{t(`variant.${view.settings.variant}`)}</h1>
        <QrCode rows={invite.qr} />
        <Code>{view.code}</Code>
        {view.locked ? (
          <p>
            <Locked /> <span aria-hidden="true">{t("error.room_locked")}</span>
          </p>
        ) : (
          <p translate={false}>{invite.reachable ? invite.typed : t("lobby.unreachable")}</p>
        )}
        <ConnectionBadge />
      </section>
      <div class="big-main">
        {view.phase === "lobby" ? (
          <section class="card stack">
            <Players view={view} />
          </section>
        ) : (
          <>
            <Stage view={view} />
            {answered && (
              <p class="big-count">
                {t("game.answered", { count: answered[0], total: answered[1] })}
              </p>
            )}
          </>
        )}
        <Notices view={view} />
        {view.phase !== "lobby" && <Standings view={view} />}
      </div>
      {view.phase !== "lobby" && <Called view={view} />}
      {win.count > 0 && <Confetti key={win.count} />}
    </main>
  );
}

/** As many as fit on a line, and a count of the rest. */
function FirstFew({ children }: { children: VNode[] }) {
  return (
    <p class="few">
      {children.slice(0, NAMES_SHOWN)}
      {children.length > NAMES_SHOWN && <span>+{children.length - NAMES_SHOWN}</span>}
    </p>
  );
}

function Standings({ view }: ViewProps) {
  const { shout } = useSkin();
  const earlier = view.winners.slice(0, -WINNERS_IN_FULL);
  const waiting = playersOf(view).filter(
    ({ id, waiting, connected }) =>
      waiting && connected && !view.winners.some(({ playerId }) => playerId === id),
  );
  return (
    <>
      {view.winners.length > 0 && (
        <section class="win card">
          <h2>{shout()}</h2>
          <Winners view={view} winners={view.winners.slice(-WINNERS_IN_FULL)} />
          {earlier.length > 0 && (
            <FirstFew>
              {earlier.map(({ playerId, place, name }) => (
                <span key={playerId}>
                  <Medal place={place} />
                  <Name>{name}</Name>
                </span>
              ))}
            </FirstFew>
          )}
        </section>
      )}
      {waiting.length > 0 && view.phase !== "over" && (
        <section class="big-waiting">
          <h2 class="tag close">{t(`players.waiting.${view.settings.variant}`)}</h2>
          <FirstFew>
            {waiting.map(({ id, name }) => (
              <Name key={id}>{name}</Name>
            ))}
          </FirstFew>
        </section>
      )}
    </>
  );
}
