/** Runs a lesson, a review, a test or a story, at #study=KIND. Every tap is stored, so a reload loses nothing. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { go, route } from "../../../base/router";
import { pictureUrl } from "../../../content/drawing";
import { useShortcuts } from "../../../room/game/shortcuts";
import { CantHear } from "../../../sound/cant-hear";
import { feedback } from "../../../sound/feedback";
import { SoundNotice } from "../../../sound/sound-notice";
import { prepare, say, stopSaying } from "../../../sound/speech";
import { isUnlocked } from "../../../sound/unlock";
import type { Learner } from "../../../stores/progress/learner";
import { profile } from "../../../stores/progress/profiles";
import { learner, updateLearner } from "../../../stores/progress/store";
import { Button } from "../../../ui/button";
import { LoadFailed, Loading, onDemand } from "../../../ui/lazy";
import { deal } from "../deal";
import { lessonOf, passedBy, upTo } from "../lessons";
import { resumable } from "../resume";
import { clearStudy, type Study, storedStudy, storeStudy, turnTo } from "../start";
import { t } from "../strings";
import {
  advance,
  answer,
  isOver,
  isQuestion,
  isRight,
  mendingOf,
  type Question,
  type Session,
  type SessionKind,
  withHelp,
} from "../study-state";
import { Board } from "./board";
import { Card, type Knows } from "./card";
import { clueOf } from "./clue";
import { itemOf } from "./item";
import { Prompt } from "./prompt";
import { SoundKeyButton } from "./sound-key";
import { isAboutText } from "./text-prompt";
import { useDraft } from "./tiles";
import { Title } from "./title";
import "./path.css";

const KINDS: SessionKind[] = ["lesson", "review", "test", "story"];
/** How long a right answer stays. A word that was read is heard only then. */
const PAUSE_MS = { heard: 900, read: 1500 };
/** A first card's own picture and sound come before the other pictures. */
const CARD_HEAD_START_MS = 500;

const loadAllTables = onDemand(() => import("../all-tables"));
const loadEnd = onDemand(() => import("./end"));

const isHeard = ({ task }: Question) => task === "listen" || task === "build";

export default function StudyScreen() {
  const kind = KINDS.find((one) => one === route.value.argument) ?? "lesson";
  const [round, setRound] = useState(0);
  function again(study: Study) {
    turnTo(kind, study);
    setRound(round + 1);
  }
  return <WithTables key={`${profile.value.id} ${kind} ${round}`} kind={kind} onAgain={again} />;
}

type DealtProps = { kind: SessionKind; onAgain(study: Study): void };

function WithTables(props: DealtProps) {
  const [isFirstLesson] = useState(props.kind === "lesson" && !passedBy(learner.peek()).length);
  const tables = isFirstLesson || loadAllTables();
  if (tables === "failed") return <LoadFailed />;
  return tables ? <Dealt {...props} /> : <Loading />;
}

function Dealt({ kind, onAgain }: DealtProps) {
  const [asked] = useState(() => storedStudy(kind));
  const [session, setSession] = useState(() => resumable(asked, learner.peek()));
  const returnTo = asked.returnTo ?? "#path";

  function keep(next: Session) {
    // Another tab may have turned to another lesson, which this one then follows.
    const stored = storedStudy(kind);
    const study = stored.session ? stored : asked;
    const mending = isOver(next) ? mendingOf(next) : study.mending;
    storeStudy(kind, { ...study, mending, session: next });
    setSession(next);
  }

  useLayoutEffect(() => {
    let isWanted = true;
    if (!session)
      deal(kind, asked, learner.peek()).then((dealt) => {
        if (isWanted) dealt ? keep(dealt) : go("#path", "replace");
      });
    return () => {
      isWanted = false;
      stopSaying();
      const { session: left, mending } = storedStudy(kind);
      if (left?.steps && isOver(left) && !mending) clearStudy(kind);
    };
  }, []);

  // After the first card, which has the link to itself.
  const isUnderWay = Boolean(session?.at);
  useEffect(() => {
    if (isUnderWay) for (const load of [loadEnd, loadAllTables]) load();
  }, [isUnderWay]);

  if (!session) return <Loading />;
  if (!isOver(session))
    return <Steps session={session} onChange={keep} onLeave={() => go(returnTo, "replace")} />;
  const End = loadEnd();
  if (End === "failed") return <LoadFailed />;
  return End ? <End session={session} returnTo={returnTo} onAgain={onAgain} /> : <Loading />;
}

type Props = { session: Session; onChange(session: Session): void; onLeave(): void };

function Steps({ session, onChange, onLeave }: Props) {
  useShortcuts();
  const { at, steps, kind, extra } = session;
  const step = steps[at];
  const question = isQuestion(step) ? step : undefined;
  const isAsking = question && question.chosen === undefined;
  // A sentence takes its time to be heard, so it waits for Next.
  const movesOn = question && isRight(question) && !isAboutText(question);
  const draft = useDraft(at);
  const words = question && itemOf(question.symbol, extra).words;

  /** Starts from what is stored, so that a quick second tap, or a second tab, can't count twice. */
  function apply(change: (from: Session, me: Learner, now: number) => [Session, Learner]) {
    const stored = resumable(storedStudy(kind), learner.peek()) ?? session;
    if (JSON.stringify(stored) !== JSON.stringify(session)) return onChange(stored);
    let next = session;
    updateLearner((me, now) => {
      const [changed, learnt] = change(session, me, now);
      next = changed;
      return learnt;
    });
    onChange(next);
  }
  const next = () => apply(advance);

  function choose(cell: string | null) {
    if (!question || !words) return;
    // Tapping the answer that is being shown is another way to go on.
    if (!isAsking) return void (cell === question.right && !movesOn && next());
    apply((from, me, now) => answer(from, me, cell, now));
    if (cell) feedback(cell === question.right ? "right" : "wrong");
    if (cell !== question.right || !isHeard(question)) say(words);
  }

  useEffect(() => {
    if (isAsking && words) isHeard(question) ? say(words) : stopSaying();
    // The keyboard goes to the board, or a second Enter on Next would give the call up.
    if (question && !document.activeElement?.closest("[role=grid]"))
      document
        .querySelector<HTMLElement>("[role=gridcell][tabindex='0']")
        ?.focus({ preventScroll: true });
    const coming = steps[at + 1];
    if (isQuestion(coming)) prepare(itemOf(coming.symbol, extra).words);
  }, [at]);

  // Stored once it is shown, since hiding the clue again doesn't unsee it.
  const isGivenAway = isAsking && question.task === "listen" && clueOf(session, question).isAnswer;
  useLayoutEffect(() => {
    if (isGivenAway && !question.isHelped) apply((from, me) => [withHelp(from), me]);
  }, [at, isGivenAway]);

  // A picture is a call's clue, so it must not arrive after the call.
  useEffect(() => {
    const timer = setTimeout(fetchPictures, question ? 0 : CARD_HEAD_START_MS, session);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (!movesOn) return;
    const timer = setTimeout(next, PAUSE_MS[isHeard(question) ? "heard" : "read"]);
    return () => clearTimeout(timer);
  }, [at, movesOn]);

  const lesson = kind === "lesson" ? lessonOf(session.lesson) : undefined;
  const title = lesson
    ? t("path.lesson", { number: lesson.index + 1 })
    : t(`path.${kind as "test" | "review" | "story"}`);
  const knows = knowsAt(session);
  const waits = !question || !(isAsking || movesOn);

  function pressOn({ detail: clicks }: MouseEvent) {
    // The second half of a double tap would give a question up, or skip its answer.
    if (question && clicks > 1) return;
    if (waits) next();
    else choose(null);
  }

  return (
    <div class="path-study">
      <header class="bar">
        <Button look="quiet" icon="close" label={t("path.leave")} onClick={onLeave} />
        <Title text={title} />
        <progress
          aria-label={t("path.progress")}
          max={steps.length}
          value={at + (movesOn ? 1 : 0)}
        />
        <SoundKeyButton isCompact />
      </header>
      <main class={question ? "asks" : "shows"}>
        {question ? (
          <>
            <Prompt session={session} question={question} knows={knows} draft={draft} />
            <Board session={session} question={question} draft={draft} onTap={choose} />
          </>
        ) : (
          <div class="contents" aria-live="polite">
            {step && "meet" in step && (
              <Card key={at} thing={step.meet} session={session} knows={knows} />
            )}
          </div>
        )}
        <div class="path-actions">
          {!question && at > 0 && !isQuestion(steps[at - 1]) && (
            <Button
              icon="back"
              label={t("path.back")}
              onClick={() => apply((from, me) => [{ ...from, at: at - 1 }, me])}
            />
          )}
          {!question && at === 0 && lesson?.index === 0 && (
            <Button look="quiet" onClick={() => go("#path", "replace")}>
              {t("path.knowSome")}
            </Button>
          )}
          {isAsking &&
            isHeard(question) &&
            (isUnlocked.value ? (
              <CantHear words={words} />
            ) : (
              <SoundNotice language="th" words={words} isUnderWay />
            ))}
          {/* One element for both, so that the keyboard's focus stays on it. */}
          <Button
            key="step"
            look={waits ? "primary" : "plain"}
            data-testid={waits ? "next" : "reveal"}
            aria-keyshortcuts="N"
            aria-disabled={movesOn}
            onClick={pressOn}
          >
            {t(
              !waits
                ? "path.show"
                : !question && isQuestion(steps[at + 1]) && kind !== "story"
                  ? "path.play"
                  : "path.next",
            )}
          </Button>
        </div>
      </main>
    </div>
  );
}

function fetchPictures({ steps, boards, extra }: Session): void {
  const cards = steps.flatMap((one) => (isQuestion(one) ? [] : one.meet));
  for (const symbol of new Set([...cards, ...boards.flat()])) {
    const { image } = itemOf(symbol, extra).cue;
    if (image) new Image().src = pictureUrl(image);
  }
}

/** In a lesson, what it and those before it teach. Otherwise, what has been passed. */
function knowsAt({ kind, lesson }: Session): Knows {
  const current = kind === "review" ? undefined : lessonOf(lesson);
  const lessons = current ? upTo(current) : passedBy(learner.value);
  return (rule) => lessons.some(({ teaches }) => teaches.includes(rule));
}
