/** Teach: her class, her lessons, the ready-made ones, and the homework that she has set. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { remembered } from "../../base/storage";
import { ownName, rememberName } from "../../client/own-name";
import { unpackLesson } from "../../room/settings/lesson";
import { chosenClass } from "../../stores/book/classes";
import { revision } from "../../stores/book/store";
import { NeedsServer } from "../../stores/offline/needs-server";
import { OpenLesson } from "../../stores/recordings/lesson-file";
import { Button } from "../../ui/button";
import { Choice, TextField } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { Page } from "../../ui/page";
import { toast } from "../../ui/toasts";
import ClassPicker from "../book/class-picker";
import { BookProblem } from "../book/problem";
import { t } from "../strings";
import { adopt, edit, show, shownId } from "./actions";
import { LessonList } from "./list";
import { readyLesson, SHELVES, type Shelf } from "./ready";
import { type Lesson, savedLesson, savedLessons, titleOf, unreadableCount } from "./saved";
import { LessonSheet } from "./sheet";
import "./teach.css";

const HomeworkList = lazy(() => import("../homework/teacher/homework-list"));

const SHOWN_AT_FIRST = 6;

const lastShelf = remembered<Shelf>("teachShelf", "topics");

/** `rooms` lists the rooms that she has open. */
export default function TeachHome({ rooms }: { rooms: ComponentChildren }) {
  useEffect(() => () => show(null), []);
  const id = shownId.value;
  const shown = id ? (savedLesson(id) ?? readyLesson(id)) : undefined;
  return (
    <Page wide title={t("class.title")}>
      {revision.value > 0 && (
        <div class="teach stack">
          {rooms}
          <NeedsServer>{null}</NeedsServer>
          <BookProblem />
          <ClassPicker />
          <OwnLessons />
          <HomeworkList classId={chosenClass.value?.id} />
          <ReadyLessons />
          <div class="teach-foot">
            <TextField
              label={t("teach.yourName")}
              name="name"
              placeholder={t("book.teacher")}
              value={ownName.value}
              onChange={rememberName}
            />
            <OpenLesson onOpen={openFile} />
          </div>
        </div>
      )}
      {shown && <LessonSheet lesson={shown} onClose={() => show(null)} />}
    </Page>
  );
}

function openFile(packed: string, name: string): void {
  const settings = unpackLesson(packed);
  if (settings) adopt(settings, name);
  else toast(t("teach.badFile"));
}

const plain = (text: string) => text.normalize("NFC").toLowerCase().trim();

const mentions = (lesson: Lesson, sought: string) =>
  [
    titleOf(lesson),
    ...(lesson.settings.words ?? []).flatMap((w) => [w.word, w.meaning ?? ""]),
  ].some((text) => plain(text).includes(sought));

function OwnLessons() {
  const [sought, setSought] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const all = savedLessons.value;
  const found = all.filter((lesson) => mentions(lesson, plain(sought)));
  const shown = showsAll ? found : all.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="stack" aria-label={t("teach.mine")}>
      <div class="teach-head">
        <h2>{t("teach.mine")}</h2>
        <Button icon="plus" look={all.length ? "plain" : "primary"} onClick={() => edit()}>
          {t("teach.new")}
        </Button>
      </div>
      {!all.length && <p class="muted">{t("teach.none")}</p>}
      {showsAll && (
        <TextField label={t("teach.find")} autofocus value={sought} onChange={setSought} />
      )}
      <LessonList lessons={shown} leads={all[0]} />
      {showsAll && !found.length && <p role="status">{t("teach.notFound")}</p>}
      {!showsAll && all.length > SHOWN_AT_FIRST && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {t("teach.all", { count: all.length })}
        </Button>
      )}
      {unreadableCount.value > 0 && (
        <p class="note">{t("teach.unreadable", { count: unreadableCount.value })}</p>
      )}
    </section>
  );
}

function ReadyLessons() {
  const shelf = lastShelf.value in SHELVES ? lastShelf.value : "topics";
  return (
    <section class="stack" aria-label={t("teach.ready")}>
      <div class="teach-head">
        <h2>{t("teach.ready")}</h2>
        <Choice<Shelf>
          legend={t("teach.ready")}
          hideLegend
          value={shelf}
          options={[
            ["letters", t("lesson.kind.letters")],
            ["syllables", t("lesson.kind.syllables")],
            ["topics", t("lesson.kind.topic")],
            ["signs", t("path.scenes")],
            ["path", t("path.title")],
          ]}
          onChange={(chosen) => {
            lastShelf.value = chosen;
          }}
        />
      </div>
      <LessonList lessons={SHELVES[shelf]()} />
    </section>
  );
}
