/** One lesson: what it calls, and all that can be done with it. */

import { printedFor } from "../../room/paper/printed";
import { chosenClass } from "../../stores/book/classes";
import RecordLesson from "../../stores/recordings/record-lesson";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Choice, useRequest } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import MissingPictures from "../book/levels/missing-pictures";
import { MeetButton } from "../meet/meet-button";
import { t } from "../strings";
import { copy, edit, justCall, play, show } from "./actions";
import { problemText } from "./chooser/advice";
import LessonLink from "./chooser/link";
import { Samples } from "./chooser/samples";
import { taskName } from "./chooser/summary";
import { usePreview } from "./chooser/use-preview";
import { waysToPlay } from "./ready";
import { type Lesson, removeLesson, savedLesson, titleOf } from "./saved";

const PrintLesson = lazy(() => import("./print-lesson"));
const SetHomework = lazy(() => import("../homework/teacher/set-homework"));

export function LessonSheet({ lesson, onClose }: { lesson: Lesson; onClose(): void }) {
  const { id, settings } = lesson;
  const name = titleOf(lesson);
  const preview = usePreview(settings);
  const { deck } = preview;
  const { run, busy, problem } = useRequest();
  const obstacle = problemText(settings, preview);
  const disabled = Boolean(obstacle);
  const ways = waysToPlay(id);
  const { size, goal } = settings;
  const about = [taskName(settings), t(`settings.size.${size}`), t(`settings.goal.${goal}`)];
  return (
    <Dialog class="lesson-dialog" title={name} onClose={onClose}>
      {ways && (
        <Choice
          legend={t("lesson.what")}
          hideLegend
          value={id}
          options={[
            [ways.words.id, t("teach.words")],
            [ways.letters.id, t("lesson.kind.letters")],
          ]}
          onChange={show}
        />
      )}
      <div class="lesson-sheet stack">
        <p class="muted">{about.join(" · ")}</p>
        <Samples settings={settings} preview={preview} />
        <MissingPictures settings={settings} />
        {obstacle ? <p class="problem">{obstacle}</p> : problem}
        <Button
          look="primary"
          icon="play"
          disabled={disabled}
          aria-busy={busy}
          onClick={() => run(() => play(lesson))}
        >
          {t("teach.play")}
        </Button>
        <MeetButton settings={settings} disabled={disabled} />
        {printedFor(settings) && (
          <Button icon="paper" disabled={disabled} onClick={() => run(() => justCall(lesson))}>
            {t("teach.justCall")}
          </Button>
        )}
        <div class="lesson-actions">
          <Opener
            icon="print"
            disabled={disabled}
            opens={(close) => <PrintLesson name={name} settings={settings} onClose={close} />}
          >
            {t("print.title")}
          </Opener>
          <Opener
            icon="house"
            disabled={disabled}
            opens={(close) => (
              <SetHomework
                {...{ name, settings, lessonId: id }}
                classId={chosenClass.value?.id}
                onClose={close}
              />
            )}
          >
            {t("teach.homework")}
          </Opener>
          <Button icon="pencil" onClick={() => edit(lesson)}>
            {t("teach.edit")}
          </Button>
          <Button icon="copy" onClick={() => copy(lesson)}>
            {t("teach.copy")}
          </Button>
        </div>
        <div class="lesson-extras">
          {deck && deck.deck !== "letters" && settings.task === "listen" && (
            <RecordLesson deck={deck} />
          )}
          <Opener
            look="quiet"
            icon="link"
            label={t("lesson.link")}
            opens={(close) => <LessonLink name={name} settings={settings} onClose={close} />}
          />
          {savedLesson(id) && <Delete lesson={lesson} />}
        </div>
      </div>
    </Dialog>
  );
}

function Delete({ lesson }: { lesson: Lesson }) {
  return (
    <Opener
      look="quiet"
      icon="bin"
      label={t("teach.delete")}
      opens={(close) => (
        <Confirm
          title={t("teach.delete")}
          question={t("teach.deleteAsk", { name: titleOf(lesson) })}
          answers={[[t("teach.delete"), () => removeLesson(lesson.id)]]}
          onClose={close}
        />
      )}
    />
  );
}
