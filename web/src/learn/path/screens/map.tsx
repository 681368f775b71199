/** The whole path, with one button for what is best done next. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go } from "../../../base/router";
import { Glyph } from "../../../content/glyph";
import { Picture } from "../../../content/picture";
import { dueSymbols, hasPassed, runOfDays } from "../../../stores/progress/learner";
import { learner } from "../../../stores/progress/store";
import { WhoIsLearning } from "../../../stores/progress/who";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { advice } from "../advice";
import "../all-tables";
import { pathWord } from "../drills";
import { canOpen, LESSONS, type Lesson, lettersOf, passedBy, rulesOf } from "../lessons";
import { nextIndex } from "../standing";
import { begun, openStudy, practise, storedStudy } from "../start";
import { type Key, t } from "../strings";
import { Days, Figure, Reach } from "./figures";
import { WordList } from "./item";
import { labelOf } from "./labels";
import { Prose } from "./prose";
import { Shelf } from "./shelf";
import { Title } from "./title";
import "./path.css";
import "./map.css";

/** The lessons that begin a stage. */
const STAGES = ["first", "classes", "o", "otherFinals", "rare", "noodles"];
/** So many lessons show without scrolling. */
const IN_VIEW = 3;

const nameOf = ({ id }: Lesson) => t(`path.name.${id}` as Key);
const numberOf = ({ index }: Lesson) => ({ number: index + 1 });

const startLesson = ({ id }: Lesson) => openStudy("lesson", { lesson: id });

export default function PathMap() {
  const me = learner.value;
  const now = Date.now();
  const reached = nextIndex(me);
  const next = LESSONS[reached];
  const due = dueSymbols(me, now).length;
  const [opened, setOpened] = useState<Lesson>();
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (reached >= IN_VIEW)
      list.current
        ?.querySelector("[aria-current=step], .path-shelf")
        ?.scrollIntoView({ block: "center" });
  }, []);
  const isInLesson = next && begun("lesson", { lesson: next.id });
  const isInReview = begun("review");
  const best = advice(me, now);
  const reviewsFirst = !isInLesson && (Boolean(isInReview) || best.kind === "review");
  const onward = best.id && !isInLesson ? best : next && ({ kind: "lesson", id: next.id } as const);
  const test = storedStudy("test");
  const isInTest = begun("test", test);
  const lead = { look: "primary", "data-testid": "next" } as const;
  return (
    <div class="page path-map">
      <header class="bar">
        <Button look="quiet" icon="back" label={t("home")} onClick={() => go("")} />
        <Title text={t("path.title")} />
        <Button look="quiet" icon="book" onClick={() => go("#learn")}>
          {t("path.map.chart")}
        </Button>
      </header>
      <main ref={list} class="stack">
        <WhoIsLearning />
        {reached > 0 && (
          <>
            <ul class="path-figures">
              <Figure
                value={`${passedBy(me).length}/${LESSONS.length}`}
                label={t("path.map.count")}
              />
              <Days count={runOfDays(me, now)} />
            </ul>
            <Reach learner={me} now={now} />
          </>
        )}
        {next && (
          <Button icon="redo" onClick={() => openStudy("test", isInTest ? test : {})}>
            {t(isInTest ? "path.map.carryOnTest" : "path.map.place")}
          </Button>
        )}
        <ol class="path-stops">
          {LESSONS.map((lesson) => (
            <li key={lesson.id}>
              {STAGES.includes(lesson.id) && <h2>{t(`path.stage.${lesson.id}` as Key)}</h2>}
              <Stop lesson={lesson} reached={reached} onOpen={() => setOpened(lesson)} />
            </li>
          ))}
        </ol>
        <Shelf />
        <div class="path-actions">
          {(due > 0 || isInReview || !next) && (
            <Button {...(reviewsFirst && lead)} onClick={() => practise()}>
              {isInReview
                ? t("path.map.carryOnReview")
                : t(due ? "path.reviewCount" : "path.practise", { count: due })}
            </Button>
          )}
          {onward && (
            <Button
              {...(!reviewsFirst && lead)}
              onClick={() => openStudy(onward.kind, { lesson: onward.id })}
            >
              {labelOf(onward.kind, onward.id)}
            </Button>
          )}
        </div>
      </main>
      {opened && <Preview lesson={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

type Props = { lesson: Lesson };

function Stop({ lesson, reached, onOpen }: Props & { reached: number; onOpen(): void }) {
  const { index, words } = lesson;
  const state = hasPassed(learner.value, lesson.id) ? "passed" : index > reached ? "ahead" : "next";
  const letters = lettersOf(lesson);
  const image = words.map((word) => pathWord(word)?.cue.image).find(Boolean);
  return (
    <button
      type="button"
      class={`path-stop ${state}`}
      style={{ "--sway": Math.abs(((index + 2) % 4) - 2) }}
      aria-current={state === "next" ? "step" : undefined}
      onClick={onOpen}
    >
      <span class="path-disc">
        <Picture image={image} />
        {state === "passed" && <Icon name="check" />}
      </span>
      <span>
        <strong>
          {index + 1}. {nameOf(lesson)}
        </strong>
        <span class="path-glyphs" aria-hidden="true">
          {(letters.length ? letters : words.slice(0, 3)).map((symbol) => (
            <Glyph key={symbol} symbol={symbol} />
          ))}
        </span>
        {state !== "next" && <span class="unseen">, {t(`path.map.${state}`)}</span>}
      </span>
    </button>
  );
}

function Preview({ lesson, onClose }: Props & { onClose(): void }) {
  const pass = learner.value.lessons[lesson.id];
  const isOpen = canOpen(learner.value, lesson);
  const before = LESSONS[lesson.index - 1]?.id;
  return (
    <Dialog title={`${t("path.lesson", numberOf(lesson))} · ${nameOf(lesson)}`} onClose={onClose}>
      {isOpen ? (
        <Button look="primary" icon="play" onClick={() => startLesson(lesson)}>
          {pass && !begun("lesson", { lesson: lesson.id })
            ? t("path.end.again")
            : labelOf("lesson", lesson.id)}
        </Button>
      ) : (
        <Button look="primary" onClick={() => openStudy("test", { lesson: before })}>
          {t("path.map.jump")}
        </Button>
      )}
      <p class="muted">
        {pass?.testedOut && t("path.map.testedOut")}
        {pass &&
          !pass.testedOut &&
          t("path.map.best", { accuracy: Math.round(100 * pass.accuracy) })}
        {!pass && t("path.map.share", { share: lesson.share })}
      </p>
      {rulesOf(lesson).map(({ id }) => (
        <p key={id}>
          <strong>{t(`path.rule.${id}` as Key)}.</strong>{" "}
          <Prose text={`path.rule.${id}.text` as Key} />
        </p>
      ))}
      <WordList symbols={[...lettersOf(lesson), ...lesson.words]} />
    </Dialog>
  );
}
