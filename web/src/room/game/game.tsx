import { useMemo, useState } from "preact/hooks";
import { hasSideColumn, isRoomy } from "../../base/media";
import type { ViewProps } from "../../client/view";
import { Confetti } from "../../ui/confetti";
import { Boards } from "../board/boards";
import { expectedView } from "../board/moves";
import { Chat } from "../chat/chat";
import { ReactionBubbles } from "../chat/reactions";
import { EveningLine } from "../evening/line";
import { UnwonQuestion } from "../evening/next-round";
import { prizeOf } from "../evening/rounds";
import { Notices, SoundNote, useNeedsTap } from "../notices";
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
import { Ending } from "./ending";
import { Friends } from "./friends";
import { isOneTap } from "./one-tap";
import { OneTapControls } from "./one-tap-controls";
import { useShortcuts } from "./shortcuts";
import { Stage } from "./stage";
import { useEnding } from "./use-ending";
import { Suspense, useNewWin, WinNews, Wins } from "./win";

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
  const needsTap = useNeedsTap(view);
  const { Called, boardShape } = useSkin();
  const hasChat = isRoomy.value && !view.settings.sameScreen && view.settings.chat;
  const count = view.you.boards.length;
  // A phone has no place for them, and would draw a whole class again at each answer.
  const hasPeople = !count || hasSideColumn.value;

  const ending = useEnding(view, win.count);
  const isEnding = ending.isDue && !homework;
  const covers = count > 0 && !isRoomy.value;
  const showsEnding = isEnding && (ending.isReady || !covers);
  const isCovered = showsEnding && covers;
  function playOn() {
    ending.close();
    setDismissed(win.count);
  }
  const endingCard = showsEnding && <Ending view={view} covers={covers} onClose={playOn} />;
  // Whoever has a board chooses at the ending whether to play on. A teacher's next call says so.
  const hasControls = homework ? !showsWin : !(isEnding && count);
  const bubbles = useMemo(() => <ReactionBubbles view={view} />, [view.players]);

  const news =
    showsWin &&
    !showsEnding &&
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
        class={`game ${view.settings.variant}${isTeacher ? " in-class" : ""}${isCovered ? " ended" : ""}`}
        data-boards={count}
        data-phase={view.phase}
        style={{ "--narrowest": boardShape(view)[0] }}
      >
        <div class="contents" inert={isCovered}>
          <div class="game-top">
            <EveningLine view={view} />
            <Stage
              view={view}
              hasWon={showsWin}
              isEnding={isEnding}
              inBanner={newsIn("banner")}
              inCall={newsIn("call")}
            />
          </div>
          <Boards view={view} />
          <div class="game-rest">
            {!hasControls ? null : isOneTap(view) && !isOver ? (
              <OneTapControls view={view} isHeld={showsWin} />
            ) : (
              <Controls view={view} isQuiet={isEnding || (isNews && Boolean(prizeOf(view)))} />
            )}
            <div class="game-news">
              {!isOver && !count && <CheckButton view={view} isWide />}
              {!showsWin && !isEnding && <CameLate view={view} />}
              <Suspense view={view} />
              {!covers && endingCard}
              {homework ? (
                <homework.Ending isDone={showsWin}>{newsIn("card")}</homework.Ending>
              ) : (
                !isEnding && (
                  <Wins view={view} isLarge={showsWin} onPlayOn={playOn}>
                    {newsIn("card")}
                  </Wins>
                )
              )}
              <Notices view={view} withoutSound={needsTap} />
            </div>
            {isEnding ? (
              <Called view={view} />
            ) : (
              <Friends view={view}>
                <Called view={view} />
              </Friends>
            )}
            {hasPeople && (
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
            )}
          </div>
        </div>
        {covers && endingCard}
      </main>
      <UnwonQuestion view={view} />
      {bubbles}
      {win.count > 0 && <Confetti key={win.count} />}
    </div>
  );
}
