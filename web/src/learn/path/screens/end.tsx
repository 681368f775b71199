/** After a session: how it went, what can now be read, and what comes next. Nothing here scolds. */
import { useEffect, useRef } from "preact/hooks";
import { go } from "../../../base/router";
import { feedback } from "../../../sound/feedback";
import { KeepSafe } from "../../../stores/progress/keep-safe";
import { dueSymbols, runOfDays } from "../../../stores/progress/learner";
import { learner } from "../../../stores/progress/store";
import { Button } from "../../../ui/button";
import { Confetti } from "../../../ui/confetti";
import { lessonStudy } from "../deal";
import { LESSONS, lessonOf, nextLesson } from "../lessons";
import { advice } from "../plan";
import { openStudy, type Study } from "../start";
import { t } from "../strings";
import {
  accuracyOf,
  confusions,
  earned,
  firstAnswers,
  PASS_MARK,
  type Session,
  type SessionKind,
} from "../study-state";
import { Days, Figure } from "./figures";
import { ItemButton, itemOf } from "./item";

const MOST_CONFUSIONS = 4;

type Props = { session: Session; returnTo: string; onAgain(study: Study): void };

export function End({ session, returnTo, onAgain }: Props) {
  const { kind, extra } = session;
  const now = Date.now();
  const me = learner.value;
  const passed = lessonOf(earned(session).at(-1));
  const isFirstCelebration = Object.keys(me.lessons).every((id) => earned(session).includes(id));
  const next = nextLesson(me);
  const due = dueSymbols(me, now).length;
  const missed = kind === "test" ? [] : confusions(session).slice(0, MOST_CONFUSIONS);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    if (passed) feedback("win");
  }, []);

  const open = (wanted: SessionKind, study: Study) =>
    wanted === kind ? onAgain(study) : openStudy(wanted, study, "replace");

  function onward(): [label: string, act: () => void] | undefined {
    if (kind === "lesson" && !passed)
      return [t("path.end.again"), () => open("lesson", { lesson: session.lesson })];
    const isOnThePath = returnTo === "#path";
    if (due && (!isOnThePath || advice(me, now) === "review")) {
      const label = t(kind === "review" ? "path.reviewMore" : "path.reviewCount", { count: due });
      return [label, () => open("review", { returnTo })];
    }
    if (next && isOnThePath)
      return [
        t("path.map.start", { number: next.index + 1 }),
        () => open("lesson", lessonStudy(next.id)),
      ];
  }

  const [title, about] = headline();
  function headline(): [string, string?] {
    if (kind === "review") return [t("path.end.reviewed")];
    if (passed === LESSONS.at(-1) || (!next && kind === "test"))
      return [t("path.end.passed"), t("path.end.finished")];
    if (kind === "test")
      return [t("path.end.placed"), t("path.end.placedAbout", { number: (next?.index ?? 0) + 1 })];
    return passed
      ? [t("path.end.passed"), t("path.end.passedAbout", { number: passed.index + 1 })]
      : [t("path.end.notYet"), t("path.end.notYetAbout", { mark: 100 * PASS_MARK })];
  }

  const action = onward();
  const leave = () => go(returnTo, "replace");
  return (
    <div class="page path-end" data-testid="lesson-end" data-passed={Boolean(passed)}>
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
          {passed && <Figure value={`${passed.share}%`} label={t("path.end.share")} />}
        </ul>
        {passed && (
          <section class="card stack">
            <h2>{t("path.end.words")}</h2>
            <div class="path-words">
              {passed.words.map((word) => (
                <ItemButton key={word} item={itemOf(word)} />
              ))}
            </div>
          </section>
        )}
        {missed.length > 0 && (
          <section class="card stack">
            <h2>{t("path.end.confused")}</h2>
            {missed.map(({ symbol, chosen, task }) => (
              <div key={symbol} class="path-sides">
                <ItemButton item={itemOf(symbol, extra)} />
                {chosen && task !== "tone" && (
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
      {passed && <Confetti />}
    </div>
  );
}
