/** The class book: #book is the chosen class, and #book=ID one of its pupils. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { go, route } from "../../base/router";
import { chooseClass, chosenClass } from "../../stores/book/classes";
import { type Term, useTerm } from "../../stores/book/entries";
import type { SchoolClass } from "../../stores/book/records";
import { classes, revision } from "../../stores/book/store";
import { t } from "../../stores/book/strings";
import { weekOf } from "../../stores/book/sums";
import { Button } from "../../ui/button";
import { Choice, Select } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { LanguageChoice } from "../../ui/page";
import { Backup } from "./backup";
import { ClassChoice } from "./class-choice";
import { ClassTools } from "./class-tools";
import { BookProblem } from "./problem";
import { Progress } from "./progress";
import { PupilPage } from "./pupil";
import { Pupils } from "./pupils";
import { ExportReminder } from "./reminder";
import { Sittings } from "./sittings";
import { Strangers } from "./strangers";
import "./book.css";

const HomeworkList = lazy(() => import("../homework/teacher/homework-list"));

const TABS = ["progress", "pupils", "lessons"] as const;
const PERIODS = [4, 12, 20];
const WEEK_MS = 7 * 24 * 3_600_000;

const tab = signal<(typeof TABS)[number]>("progress");
/** How many weeks are shown, or "" for all. */
const period = signal("");

const startOf = (weeks: number) => weekOf(Date.now() - (weeks - 1) * WEEK_MS);

export default function BookScreen() {
  const pupilId = route.value.argument;
  const owner = classes.value.find(({ pupils }) => pupils.some(({ id }) => id === pupilId));
  const group = owner ?? chosenClass.value ?? classes.value[0];
  return (
    <div class="page wide book">
      <header class="bar">
        <Button
          look="quiet"
          icon="back"
          label={t("book.back")}
          onClick={() => go(owner ? "#book" : "#class")}
        />
        <h1>{t("book.title")}</h1>
      </header>
      <main class="stack">
        <div class="card stack">
          <BookProblem />
          {!owner && <ExportReminder />}
          {revision.value > 0 && !group && <p>{t("book.about")}</p>}
          {group ? <ClassPages group={group} pupilId={pupilId} /> : <Classes classId="" />}
        </div>
        {!owner && <Backup />}
      </main>
      <footer>
        <LanguageChoice />
      </footer>
    </div>
  );
}

function Classes({ classId, children }: { classId: string; children?: ComponentChildren }) {
  return (
    <ClassChoice label={t("book.class")} classId={classId} isNeeded onChange={chooseClass}>
      {children}
    </ClassChoice>
  );
}

function ClassPages({ group, pupilId }: { group: SchoolClass; pupilId: string }) {
  const whole = useTerm(group.id);
  const periods = PERIODS.filter((weeks) => (whole?.results[0]?.at ?? Infinity) < startOf(weeks));
  const weeks = periods.find((each) => String(each) === period.value);
  const since = weeks ? startOf(weeks) : 0;
  const term = useMemo(
    () => whole && { ...whole, results: whole.results.filter(({ at }) => at >= since) },
    [whole, since],
  );
  const pupil = group.pupils.find(({ id }) => id === pupilId);
  const periodChoice = periods.length > 0 && (
    <Select
      label={t("book.period")}
      value={String(weeks ?? "")}
      options={[
        ["", t("book.allWeeks")],
        ...periods.map((count): [string, string] => [`${count}`, t("book.lastWeeks", { count })]),
      ]}
      onChange={(chosen) => {
        period.value = chosen;
      }}
    />
  );
  if (pupil)
    return (
      term && (
        <PupilPage group={group} pupil={pupil} term={term}>
          {periodChoice}
        </PupilPage>
      )
    );
  return (
    <>
      <Classes classId={group.id}>{periodChoice}</Classes>
      {term && <ClassTabs key={group.id} group={group} term={term} />}
    </>
  );
}

function ClassTabs({ group, term }: { group: SchoolClass; term: Term }) {
  return (
    <>
      <Strangers group={group} term={term} />
      <Choice
        legend={t("book.title")}
        hideLegend
        value={tab.value}
        options={TABS.map((name) => [name, t(`book.tab.${name}`)])}
        onChange={(name) => {
          tab.value = name;
        }}
      />
      {tab.value === "lessons" && <HomeworkList classId={group.id} />}
      <Tab group={group} term={term} />
      <ClassTools group={group} term={term} />
    </>
  );
}

function Tab({ group, term }: { group: SchoolClass; term: Term }) {
  if (tab.value === "pupils") return <Pupils group={group} term={term} />;
  if (!term.results.length)
    return (
      <>
        <p>{t("book.empty")}</p>
        <Button
          look="primary"
          onClick={() => {
            chooseClass(group.id);
            go("#class");
          }}
        >
          {t("book.chooseLesson")}
        </Button>
      </>
    );
  if (tab.value === "lessons")
    return (
      <>
        <h2>{t("book.results")}</h2>
        <Sittings group={group} term={term} />
      </>
    );
  return <Progress group={group} term={term} />;
}
