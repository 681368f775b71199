/** The whole path, with one button for what is best done next. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go } from "../../../base/router";
import { Glyph } from "../../../content/glyph";
import { letterOf } from "../../../content/letters";
import { Picture } from "../../../content/picture";
import { dueSymbols, runOfDays } from "../../../stores/progress/learner";
import { learner } from "../../../stores/progress/store";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { lessonStudy, underWay } from "../deal";
import { LESSONS, type Lesson, lettersOf, rulesOf, WORDS } from "../lessons";
import { advice } from "../plan";
import { nextIndex } from "../standing";
import { openStudy, practise } from "../start";
import { type Key, t } from "../strings";
import { Days, Figure } from "./figures";
import { ItemButton, itemOf } from "./item";
import { Prose } from "./prose";
import "./path.css";
import "./map.css";

/** The lessons that begin a stage. */
const STAGES = ["first", "classes", "o", "otherFinals", "digits"];
/** So many lessons show without scrolling. */
const IN_VIEW = 3;

const nameOf = ({ id }: Lesson) => t(`path.name.${id}` as Key);
const numberOf = ({ index }: Lesson) => ({ number: index + 1 });

const startLesson = ({ id }: Lesson) => openStudy("lesson", lessonStudy(id));

const startLabel = (lesson: Lesson) =>
  t(
    underWay("lesson")?.lesson === lesson.id ? "path.map.carryOn" : "path.map.start",
    numberOf(lesson),
  );

export default function PathMap() {
  const me = learner.value;
  const now = Date.now();
  const reached = nextIndex(me);
  const next = LESSONS[reached];
  const due = dueSymbols(me, now).length;
  const [opened, setOpened] = useState<Lesson>();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (reached >= IN_VIEW)
      list.current?.querySelector("[aria-current=step]")?.scrollIntoView({ block: "center" });
  }, []);
  const isInLesson = next && underWay("lesson")?.lesson === next.id;
  const reviewsFirst = !isInLesson && advice(me, now) === "review";
  const lead = { look: "primary", "data-testid": "next" } as const;
  return (
    <div class="page path-map">
      <header class="bar">
        <Button look="quiet" icon="back" label={t("home")} onClick={() => go("")} />
        <h1>{t("path.title")}</h1>
        <Button look="quiet" icon="book" onClick={() => go("#learn")}>
          {t("path.map.chart")}
        </Button>
      </header>
      <main class="stack">
        {reached > 0 && (
          <ul class="path-figures">
            <Figure value={`${reached}/${LESSONS.length}`} label={t("path.map.count")} />
            <Days count={runOfDays(me, now)} />
            <Figure value={`${LESSONS[reached - 1]?.share}%`} label={t("path.end.share")} />
          </ul>
        )}
        {next && (
          <Button icon="redo" onClick={() => openStudy("test", underWay("test") ? undefined : {})}>
            {t(underWay("test") ? "path.map.carryOnTest" : "path.map.place")}
          </Button>
        )}
        <ol ref={list} class="path-stops">
          {LESSONS.map((lesson) => (
            <li key={lesson.id}>
              {STAGES.includes(lesson.id) && <h2>{t(`path.stage.${lesson.id}` as Key)}</h2>}
              <Stop lesson={lesson} reached={reached} onOpen={() => setOpened(lesson)} />
            </li>
          ))}
        </ol>
        <div class="path-actions">
          {(due > 0 || !next) && (
            <Button {...(reviewsFirst && lead)} onClick={() => practise()}>
              {due ? t("path.reviewCount", { count: due }) : t("path.practise")}
            </Button>
          )}
          {next && (
            <Button {...(!reviewsFirst && lead)} onClick={() => startLesson(next)}>
              {startLabel(next)}
            </Button>
          )}
        </div>
      </main>
      {opened && <Preview lesson={opened} reached={reached} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

type Props = { lesson: Lesson; reached: number };

function Stop({ lesson, reached, onOpen }: Props & { onOpen(): void }) {
  const { index, words } = lesson;
  const state = index < reached ? "passed" : index > reached ? "ahead" : "next";
  const letters = lettersOf(lesson);
  const image = words.map((word) => WORDS.get(word)?.cue.image).find(Boolean);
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

function Preview({ lesson, reached, onClose }: Props & { onClose(): void }) {
  const pass = learner.value.lessons[lesson.id];
  const isOpen = lesson.index <= reached;
  const before = LESSONS[lesson.index - 1]?.id;
  return (
    <Dialog title={`${t("path.lesson", numberOf(lesson))} · ${nameOf(lesson)}`} onClose={onClose}>
      {isOpen ? (
        <Button look="primary" icon="play" onClick={() => startLesson(lesson)}>
          {pass ? t("path.end.again") : startLabel(lesson)}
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
      <div class="path-words">
        {[...lesson.teaches.filter(letterOf), ...lesson.words].map((symbol) => (
          <ItemButton key={symbol} item={itemOf(symbol)} />
        ))}
      </div>
    </Dialog>
  );
}
