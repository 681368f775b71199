/** After a session: how it went, what can now be read, and what comes next. Nothing here scolds. */
import { useEffect, useRef } from "preact/hooks";
import { go } from "../../../base/router";
import { Meaning } from "../../../content/meaning";
import { feedback } from "../../../sound/feedback";
import { KeepSafe } from "../../../stores/progress/keep-safe";
import { dueSymbols, isThai, runOfDays } from "../../../stores/progress/learner";
import { learner } from "../../../stores/progress/store";
import { Button } from "../../../ui/button";
import { Confetti } from "../../../ui/confetti";
import { advice } from "../advice";
import { LESSONS, lessonOf, nextLesson, RULES } from "../lessons";
import { openStudy, type Study } from "../start";
import { type Key, t } from "../strings";
import {
  accuracyOf,
  confusions,
  earned,
  firstAnswers,
  mendingOf,
  PASS_MARK,
  type Session,
  type SessionKind,
} from "../study-state";
import { storyOf } from "../texts";
import { Days, Figure, Reach } from "./figures";
import { ItemButton, itemOf, WordList } from "./item";
import { labelOf, storyName } from "./labels";
import { isTranslated } from "./sense";

const MOST_CONFUSIONS = 4;

type Props = { session: Session; returnTo: string; onAgain(study: Study): void };

export default function End({ session, returnTo, onAgain }: Props) {
  const { kind, extra } = session;
  const now = Date.now();
  const me = learner.value;
  const won = earned(session);
  const passed = lessonOf(won.at(-1));
  const story = storyOf(session.lesson);
  const mending = mendingOf(session);
  const isFirstCelebration = Object.keys(me.lessons).every((id) => won.includes(id));
  const next = nextLesson(me);
  const due = dueSymbols(me, now).length;
  const missed = kind === "test" ? [] : confusions(session).slice(0, MOST_CONFUSIONS);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    if (won.length) feedback("win");
  }, []);

  const open = (wanted: SessionKind, study: Study) =>
    wanted === kind ? onAgain(study) : openStudy(wanted, study, "replace");

  function onward(): [label: string, act: () => void] | undefined {
    if (session.lesson && kind !== "test" && !won.length)
      return [
        t(mending ? "path.end.mend" : "path.end.again"),
        () => open(kind, { lesson: session.lesson }),
      ];
    const best = advice(me, now);
    const isOnThePath = returnTo === "#path";
    if (due && (!isOnThePath || best.kind === "review")) {
      const label = t(kind === "review" ? "path.reviewMore" : "path.reviewCount", { count: due });
      return [label, () => open("review", { returnTo })];
    }
    if (best.id && isOnThePath)
      return [labelOf(best.kind, best.id), () => open(best.kind, { lesson: best.id })];
  }

  const [title, about] = headline();
  function headline(): [string, string?] {
    if (kind === "review") return [t("path.end.reviewed")];
    if (story)
      return won.length ? [t("path.end.passed"), storyName(story)] : [t("path.end.notYet")];
    if (!next && (passed === LESSONS.at(-1) || kind === "test"))
      return [t("path.end.passed"), t("path.end.finished")];
    if (kind === "test")
      return [t("path.end.placed"), t("path.end.placedAbout", { number: (next?.index ?? 0) + 1 })];
    if (passed)
      return [t("path.end.passed"), t("path.end.passedAbout", { number: passed.index + 1 })];
    if (!mending)
      return [t("path.end.notYet"), t("path.end.notYetAbout", { mark: 100 * PASS_MARK })];
    const what = mending.things
      .map((thing) =>
        RULES.has(thing) ? `“${t(`path.rule.${thing}` as Key)}”` : t(`path.weak.${thing}` as Key),
      )
      .join(", ");
    return [t("path.end.notYet"), t("path.end.weakAbout", { what })];
  }

  const action = onward();
  const leave = () => go(returnTo, "replace");
  return (
    <div class="page path-end" data-testid="lesson-end" data-passed={won.length > 0}>
      <main class="stack">
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {about && <p>{about}</p>}
        </header>
        <ul class="path-figures">
          <Figure
            value={`${Math.round(100 * accuracyOf(firstAnswers(session)))}%`}
            label={t("path.end.accuracy")}
          />
          <Days count={runOfDays(me, now)} />
        </ul>
        {passed && <Reach learner={me} now={now} />}
        {story && won.length > 0 && isTranslated() && (
          <p class="card">
            <Meaning of={story} />
          </p>
        )}
        {passed && (
          <section class="card stack">
            <h2>{t("path.end.words")}</h2>
            <WordList symbols={passed.words} />
          </section>
        )}
        {missed.length > 0 && (
          <section class="card stack">
            <h2>{t("path.end.confused")}</h2>
            {missed.map(({ symbol, chosen }) => (
              <div key={symbol} class="path-sides">
                <ItemButton item={itemOf(symbol, extra)} />
                {chosen && isThai(chosen) && (
                  <>
                    <small class="muted">{t("path.end.takenFor")}</small>
                    <ItemButton item={itemOf(chosen, extra)} />
                  </>
                )}
              </div>
            ))}
          </section>
        )}
        <KeepSafe onlyIfUnsaved={isFirstCelebration} />
        <div class="path-actions">
          <Button look={action ? "plain" : "primary"} data-testid="done" onClick={leave}>
            {t("path.end.done")}
          </Button>
          {action && (
            <Button look="primary" data-testid="onward" onClick={action[1]}>
              {action[0]}
            </Button>
          )}
        </div>
      </main>
      {won.length > 0 && <Confetti />}
    </div>
  );
}
