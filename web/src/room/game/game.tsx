import { useState } from "preact/hooks";
import { isRoomy } from "../../base/media";
import type { ViewProps } from "../../client/view";
import { isUnlocked } from "../../sound/unlock";
import { Confetti } from "../../ui/confetti";
import { Boards } from "../board/boards";
import { expectedView } from "../board/moves";
import { Chat } from "../chat/chat";
import { ReactionBubbles } from "../chat/reactions";
import { EveningLine } from "../evening/line";
import { Notices, SoundNote, useIsAudible } from "../notices";
import { CheckButton } from "../paper/check-button";
import { ClassList } from "../players/class-list";
import { useIsTeacher } from "../players/is-teacher";
import { Players } from "../players/players";
import { RoomBar } from "../room-bar";
import { useSkin } from "../skin";
import { t } from "../strings";
import { homework as setGame } from "../teaching";
import { CameLate } from "./came-late";
import { Controls } from "./controls";
import { isOneTap } from "./one-tap";
import { OneTapControls } from "./one-tap-controls";
import { useShortcuts } from "./shortcuts";
import { Stage } from "./stage";
import { useNewWin, WinNews, Wins } from "./win";

/**
 * The boards never move. Above them is only the stage, whose height is fixed for the game, and
 * whatever comes and goes is in `.game-rest`, whose content has no say in the layout.
 */
export function Game(props: ViewProps) {
  const view = expectedView.value ?? props.view;
  useShortcuts();
  const win = useNewWin(view);
  const [dismissed, setDismissed] = useState(0);
  const homework = setGame.value;
  const isOver = view.phase === "over";
  const isNews = win.news.length > 0 && win.count !== dismissed;
  const showsWin = homework ? homework.isFinished(view) : isOver || isNews;
  const isTeacher = useIsTeacher(view);
  const needsTap = useIsAudible(view) && !isUnlocked.value;
  const { Called, boardShape } = useSkin();
  const hasChat = isRoomy.value && !view.settings.sameScreen && view.settings.chat;
  const count = view.you.boards.length;

  const news =
    showsWin &&
    (homework ? (
      <homework.News view={view} />
    ) : (
      <WinNews view={view} winners={isOver ? view.winners : win.news} />
    ));
  // Without room for a card of its own, a win takes the banner, or at the end the call's place.
  const newsPlace = !count || isRoomy.value ? "card" : isOver || homework ? "call" : "banner";
  const newsIn = (place: typeof newsPlace) => place === newsPlace && news;

  return (
    <div class={`room${count ? " with-boards" : ""}${count > 1 ? " several" : ""}`}>
      <RoomBar view={view} notice={needsTap && <SoundNote view={view} />} />
      <main
        class={`game ${view.settings.variant}${isTeacher ? " in-class" : ""}`}
        data-boards={count}
        data-phase={view.phase}
        style={{ "--narrowest": boardShape(view)[0] }}
      >
        <div class="game-top">
          <EveningLine view={view} />
          <Stage
            view={view}
            hasWon={showsWin}
            inBanner={newsIn("banner")}
            inCall={newsIn("call")}
          />
        </div>
        <Boards view={view} />
        <div class="game-rest">
          {homework && showsWin ? null : isOneTap(view) && !isOver ? (
            <OneTapControls view={view} isHeld={showsWin} />
          ) : (
            <Controls view={view} />
          )}
          <div class="game-news">
            {!isOver && !count && <CheckButton view={view} isWide />}
            {!showsWin && <CameLate view={view} />}
            {homework ? (
              <homework.Ending isDone={showsWin}>{newsIn("card")}</homework.Ending>
            ) : (
              <Wins view={view} isLarge={showsWin} onPlayOn={() => setDismissed(win.count)}>
                {newsIn("card")}
              </Wins>
            )}
            <Notices view={view} withoutSound={needsTap} />
          </div>
          <Called view={view} />
          <div class="game-people" hidden={isOneTap(view)}>
            <section class="card">
              {isTeacher ? <ClassList view={view} /> : <Players view={view} />}
            </section>
            {hasChat && (
              <section class="card" aria-label={t("chat.title")}>
                <Chat view={view} />
              </section>
            )}
          </div>
        </div>
      </main>
      <ReactionBubbles view={view} />
      {win.count > 0 && <Confetti key={win.count} />}
    </div>
  );
}
