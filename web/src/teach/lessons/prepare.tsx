/**
 * A lesson's editor, at #prepare=ID, which saves each change as it is made.
 * Until the first one, #prepare=ID.READY says what the lesson starts from.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { go, route } from "../../base/router";
import { CLASS_SETTINGS } from "../../room/settings/chosen";
import { SettingsFields } from "../../room/settings/form";
import { revision } from "../../stores/book/store";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/fields";
import { Page } from "../../ui/page";
import { BookProblem } from "../book/problem";
import { t } from "../strings";
import { show } from "./actions";
import { keepDraftsIn } from "./chooser/drafts";
import { EditedLesson } from "./chooser/edited-lesson";
import { lessonName } from "./chooser/summary";
import { readyLesson } from "./ready";
import { areSame, keepLesson, type Lesson, moveToBook, savedLesson } from "./saved";
import "./teach.css";

const LONGEST_NAME = 80;

/** What “Undo all” has just taken back or, after a redo, what it would go back to. */
type Undoing = { undone?: Lesson; origin?: Lesson };

export default function Prepare() {
  const [id, from] = route.value.argument.split(".");
  const isSound = id && /^\w{1,64}$/.test(id);
  // A lesson that is replaced whole starts the fields afresh, since some hold what was typed.
  const [start, setStart] = useState<Undoing & { count: number }>({ count: 0 });
  const restart = (undoing?: Undoing) => setStart({ count: start.count + 1, ...undoing });
  return (
    <Page title={t("lesson.title")} back={{ to: "#class", label: t("class.title") }}>
      <BookProblem />
      {!isSound && <p class="problem">{t("lesson.broken")}</p>}
      {isSound && revision.value > 0 && (
        <Editor key={`${id} ${start.count}`} {...{ id, from, restart }} {...start} />
      )}
    </Page>
  );
}

type EditorProps = Undoing & { id: string; from?: string; restart(undoing?: Undoing): void };

const areAlike = (one: Lesson, other?: Lesson) =>
  one === other || (one.name === other?.name && areSame(one.settings, other.settings));

function Editor({ id, from, undone, origin, restart }: EditorProps) {
  const [before] = useState(() => savedLesson(id));
  const [first] = useState<Lesson>(
    () => before ?? { name: "", settings: CLASS_SETTINGS, ...readyLesson(from), id },
  );
  const [lesson, setLesson] = useState(first);
  const [aside] = useState({ ...first.aside });
  useLayoutEffect(() => keepDraftsIn(aside), []);

  // Another tab has changed it, so the next change here must start from that.
  const known = useRef(before);
  useLayoutEffect(() => {
    // Read again: a field may have saved during this render, and that is no other tab's change.
    const stored = savedLesson(id);
    if (stored && !areAlike(stored, known.current)) restart();
  }, [savedLesson(id)]);

  function keep(next: Lesson) {
    keepLesson(next);
    known.current = savedLesson(id);
  }

  function change(changed: Partial<Lesson>) {
    const next = { ...lesson, ...changed, aside };
    setLesson(next);
    keep(next);
  }

  function replace(next: Lesson, undoing: Undoing) {
    keep(next);
    restart(undoing);
  }

  async function finish() {
    if (!savedLesson(id)) keepLesson(lesson);
    await moveToBook();
    show(id);
    go("#class", "replace");
    return null;
  }

  // A new lesson has nothing to go back to.
  const earlier = origin?.id === id ? origin : lesson !== first && before;
  return (
    <Form action={t("teach.finish")} submit={finish}>
      <TextField
        label={t("teach.name")}
        placeholder={lessonName(lesson.settings)}
        maxLength={LONGEST_NAME}
        value={lesson.name}
        onChange={(name) => change({ name })}
      />
      <EditedLesson.Provider value={{ id, name: lesson.name }}>
        <SettingsFields settings={lesson.settings} onChange={(settings) => change({ settings })} />
      </EditedLesson.Provider>
      <p class="teach-kept muted">
        {t("teach.kept")}
        {earlier && (
          <Button look="quiet" icon="undo" onClick={() => replace(earlier, { undone: lesson })}>
            {t("teach.undo")}
          </Button>
        )}
        {undone?.id === id && lesson === first && (
          <Button look="quiet" icon="redo" onClick={() => replace(undone, { origin: first })}>
            {t("teach.redo")}
          </Button>
        )}
      </p>
    </Form>
  );
}
