import { drawn } from "../../content/glyph";
import { Picture, pictureOf } from "../../content/picture";
import type { Chosen } from "../../room/settings/chosen";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { Name } from "../../ui/text";
import { t } from "../strings";
import { play, show } from "./actions";
import { sourceOf } from "./chooser/source";
import { TOPIC_PICTURES } from "./chooser/topics";
import { aboutStep } from "./ready";
import { type Lesson, titleOf } from "./saved";

const MOST_HINTED = 14;
const OF_MODE = {
  consonants: [..."กขคงจฉช"],
  vowels: ["-า", "-ะ", "-ิ", "-ี", "-ุ", "-ู", "เ-"],
  mixed: ["ก", "-า", "ข", "-ี", "ค", "-ู"],
};

/** `leads` is the one that she most likely came for. */
export function LessonList({ lessons, leads }: { lessons: Lesson[]; leads?: Lesson }) {
  if (!lessons.length) return null;
  return (
    <ul class="lesson-list">
      {lessons.map((lesson) => (
        <Row key={lesson.id} lesson={lesson} leads={lesson === leads} />
      ))}
    </ul>
  );
}

/** Enough of it to know it by. A topic's words are the rules' to list, and its picture says it. */
function someOf(settings: Chosen): string[] {
  const { mode, letters, syllables, tones, words = [] } = settings;
  return {
    mode: OF_MODE[mode],
    letters,
    syllables: [...syllables.initials, ...syllables.vowels],
    tones,
    topic: [],
    words: words.map(({ word }) => word),
  }[sourceOf(settings)];
}

function pictureFor({ topic, wordCount, words }: Chosen): string | undefined {
  if (topic !== "none") return TOPIC_PICTURES[topic];
  return wordCount ? (pictureOf(words?.find(({ picture }) => picture)) ?? "pencil") : undefined;
}

function Row({ lesson, leads }: { lesson: Lesson; leads: boolean }) {
  const { run, busy, problem } = useRequest();
  const step = aboutStep(lesson);
  const title = titleOf(lesson);
  const hints = (step?.taught ?? someOf(lesson.settings)).slice(0, MOST_HINTED).map(drawn);
  const image = step?.image ?? pictureFor(lesson.settings);
  return (
    <li>
      <button type="button" aria-haspopup="dialog" onClick={() => show(lesson.id)}>
        <span class="lesson-art" lang="th" translate={false} aria-hidden="true">
          {image ? <Picture image={image} /> : hints[0]}
        </span>
        <span>
          <Name>{title}</Name>
          {hints.length > 0 && (
            <small aria-hidden="true">
              <Name>{hints.join("\u2002")}</Name>
            </small>
          )}
        </span>
        <Icon name="more" />
      </button>
      <Button
        icon="play"
        look={leads ? "primary" : "plain"}
        label={`${t("teach.play")}: ${title}`}
        aria-busy={busy}
        onClick={() => run(() => play(lesson))}
      >
        {leads && t("teach.play")}
      </Button>
      {problem}
    </li>
  );
}
