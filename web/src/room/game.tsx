import { useState } from "preact/hooks";
import { isRoomy, isUpright } from "../base/media";
import type { ViewProps } from "../client/view";
import { homeworkNow } from "../features/homework/attempts";
import { isFinished } from "../features/homework/length";
import { Confetti } from "../ui/confetti";
import { lazy } from "../ui/lazy";
import { Boards } from "./boards";
import { CameLate } from "./came-late";
import { Chat } from "./chat/chat";
import { ReactionBubbles } from "./chat/reactions";
import { ClassList } from "./class-list";
import { Controls } from "./controls";
import { expectedView } from "./moves";
import { Notices } from "./notices";
import { isOneTap } from "./one-tap";
import { OneTapControls } from "./one-tap-controls";
import { Players } from "./players";
import { RoomBar } from "./room-bar";
import { useShortcuts } from "./shortcuts";
import { useSkin } from "./skin";
import { Stage } from "./stage";
import { t } from "./strings";
import { useIsTeacher } from "./teacher";
import { useNewWin, Wins } from "./win";

const HomeworkWin = lazy(() => import("./homework-win"));

export function Game(props: ViewProps) {
  const view = expectedView.value ?? props.view;
  useShortcuts();
  const win = useNewWin(view);
  const [dismissed, setDismissed] = useState(0);
  const homework = homeworkNow.value;
  const isNews = win.news.length > 0 && win.count !== dismissed;
  const showsWin = homework ? isFinished(view) : view.phase === "over" || isNews;
  const isTeacher = useIsTeacher(view);
  const { Called } = useSkin();
  const hasChat = isRoomy.value && !view.settings.sameScreen && view.settings.chat;
  // The board never moves under a finger, so what comes and goes during play stays below it.
  const hasFoot = isUpright.value && view.you.boards.length > 0 && view.phase !== "over";
  const wins = !homework && (
    <Wins view={view} news={win.news} isLarge={showsWin} onPlayOn={() => setDismissed(win.count)} />
  );
  return (
    <div class="room">
      <RoomBar view={view} />
      <main
        class={`game ${view.settings.variant}${isTeacher ? " in-class" : ""}`}
        data-boards={view.you.boards.length}
        data-phase={view.phase}
      >
        <div class="game-top">
          <Stage view={view} compact={showsWin && (!hasFoot || Boolean(homework))} />
          {homework && <HomeworkWin view={view} attempt={homework} isDone={showsWin} />}
          {!hasFoot && wins}
          <CameLate view={view} />
          {!hasFoot && <Notices view={view} />}
        </div>
        <Boards view={view} />
        {homework && showsWin ? null : isOneTap(view) && view.phase !== "over" ? (
          <OneTapControls view={view} isHeld={showsWin} />
        ) : (
          <Controls view={view} />
        )}
        {hasFoot ? (
          <div class="game-foot">
            {wins}
            <Notices view={view} />
            <Called view={view} />
          </div>
        ) : (
          <Called view={view} />
        )}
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
      </main>
      <ReactionBubbles view={view} />
      {win.count > 0 && <Confetti key={win.count} />}
    </div>
  );
}
