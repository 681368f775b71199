/** A lesson's editor, at #prepare=ID. Until it is first kept, #prepare=ID.READY says what it starts from. */
import { useLayoutEffect, useState } from "preact/hooks";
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
import { GivenName } from "./chooser/given-name";
import { lessonName } from "./chooser/summary";
import { readyLesson } from "./ready";
import { keepLesson, type Lesson, moveToBook, removeLesson, savedLesson } from "./saved";
import "./teach.css";

const LONGEST_NAME = 80;

export default function Prepare() {
  const [id, from] = route.value.argument.split(".");
  const isSound = id && /^\w{1,64}$/.test(id);
  // Undoing starts the fields afresh, since some of them hold what was typed.
  const [attempt, setAttempt] = useState(0);
  return (
    <Page title={t("lesson.title")} back={{ to: "#class", label: t("class.title") }}>
      <BookProblem />
      {!isSound && <p class="problem">{t("lesson.broken")}</p>}
      {isSound && revision.value > 0 && (
        <Editor key={attempt} id={id} from={from} onUndone={() => setAttempt(attempt + 1)} />
      )}
    </Page>
  );
}

function Editor({ id, from, onUndone }: { id: string; from?: string; onUndone(): void }) {
  const [before] = useState(() => savedLesson(id));
  const [first] = useState<Lesson>(
    () => before ?? { name: "", settings: CLASS_SETTINGS, ...readyLesson(from), id },
  );
  const [lesson, setLesson] = useState(first);
  const [aside] = useState({ ...first.aside });
  useLayoutEffect(() => keepDraftsIn(aside), []);

  function change(changed: Partial<Lesson>) {
    const next = { ...lesson, ...changed, aside };
    setLesson(next);
    keepLesson(next);
  }

  async function undo() {
    if (before) keepLesson(before);
    else await removeLesson(id);
    onUndone();
  }

  async function save() {
    if (!savedLesson(id)) keepLesson(lesson);
    await moveToBook();
    show(id);
    go("#class", "replace");
    return null;
  }

  return (
    <Form action={t("teach.save")} submit={save}>
      <TextField
        label={t("teach.name")}
        placeholder={lessonName(lesson.settings)}
        maxLength={LONGEST_NAME}
        value={lesson.name}
        onChange={(name) => change({ name })}
      />
      <GivenName.Provider value={lesson.name}>
        <SettingsFields
          isLesson
          settings={lesson.settings}
          onChange={(settings) => change({ settings })}
        />
      </GivenName.Provider>
      {lesson !== first && (
        <p class="teach-kept muted">
          {t("teach.kept")}
          <Button look="quiet" icon="undo" onClick={undo}>
            {t("teach.undo")}
          </Button>
        </p>
      )}
    </Form>
  );
}
