import { useState } from "preact/hooks";
import { randomId } from "../../base/ids";
import { view } from "../../client/session";
import type { Chosen } from "../../room/settings/chosen";
import { noteOf, noteRoom } from "../../stores/book/rooms";
import { revision } from "../../stores/book/store";
import { Button } from "../../ui/button";
import { Name } from "../../ui/text";
import { sourceOf } from "./chooser/source";
import { rich, t } from "./chooser/strings";
import { areSame, keepLesson, savedLesson, savedLessons, titleOf } from "./saved";

/** Takes a lesson that was made or changed away from Teach into her saved ones. */
export default function KeepLesson({ settings }: { settings: Chosen }) {
  const [keptId, setKeptId] = useState<string>();
  if (!revision.value || settings.variant !== "thai") return null;
  const same = savedLessons.value.find((lesson) => areSame(lesson.settings, settings));
  if (same && !keptId) return null;
  if (same)
    return (
      <p class="note" role="status">
        {rich("lesson.kept", { name: <Name>{titleOf(same)}</Name> })}
      </p>
    );
  const room = view.value;
  const origin = savedLesson(keptId ?? (room ? noteOf(room)?.lessonId : undefined));
  // Another kind, or another list altogether, is another lesson and must not replace this one.
  const own = origin && isEditOf(origin.settings, settings) ? origin : undefined;
  function keep() {
    const lesson = { id: randomId(), name: "", ...own, settings };
    keepLesson(lesson);
    setKeptId(lesson.id);
    // The book files the room's games under this lesson, once the room has these settings.
    const named = { lessonId: lesson.id, lessonName: titleOf(lesson) };
    if (room) noteRoom({ ...room, settings }, noteOf(room)?.classId ?? "", named);
  }
  return (
    <Button icon="star" onClick={keep}>
      <span>
        {own ? rich("lesson.keepIn", { name: <Name>{titleOf(own)}</Name> }) : t("lesson.keep")}
      </span>
    </Button>
  );
}

function isEditOf(before: Chosen, now: Chosen): boolean {
  const had = new Set(before.words?.map(({ word }) => word));
  const sharesWords = !had.size || Boolean(now.words?.some(({ word }) => had.has(word)));
  return sourceOf(before) === sourceOf(now) && sharesWords;
}
