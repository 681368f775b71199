/** Running Thai: sentences, menus, signs and stories. The tables put a space between words. */
import type { Meant } from "../../content/meaning";
import { hasPassed, type Learner } from "../../stores/progress/learner";
import questionTable from "./data/questions.tsv?raw";
import sceneTable from "./data/scenes.tsv?raw";
import sentenceTable from "./data/sentences.tsv?raw";
import storyTable from "./data/stories.tsv?raw";
import { type Lesson, lessonOf, rowsOf } from "./lessons";

export type Text = Meant & { lesson: string; thai: string };
/** A dish with its price as the `figure`, a sign, or a handwritten note. */
export type Line = Text & { look: "menu" | "sign" | "handwritten"; figure: string };
/** `id` is what progress is stored under. It opens once the lesson `after` is passed. */
export type Story = Meant & { id: string; after: Lesson; image: string; sentences: string[] };
/** About a lesson's scene or a story. The first choice is right. */
export type Need = Meant & { about: string; choices: string[] };

/** From this lesson on, a sentence is shown as Thai is written. */
const FIRST_UNSPACED = "o";

const meant = (meaning = "", vi = "") => ({ meaning, meanings: { vi } });

const SENTENCES: Text[] = rowsOf(sentenceTable).map(([lesson = "", thai = "", en, vi]) => ({
  lesson,
  thai,
  ...meant(en, vi),
}));

const LINES: Line[] = rowsOf(sceneTable).map(
  ([lesson = "", look, thai = "", figure = "", en, vi]) => ({
    lesson,
    look: look as Line["look"],
    thai,
    figure,
    ...meant(en, vi),
  }),
);

export const STORIES: Story[] = rowsOf(storyTable).map(
  ([id, after, image = "", thai = "", en, vi]) => ({
    id: `story.${id}`,
    after: lessonOf(after) as Lesson,
    image,
    sentences: thai.split(" / "),
    ...meant(en, vi),
  }),
);

const NEEDS: Need[] = rowsOf(questionTable).map(
  ([about = "", choices = "", meaning, vi = "", th = ""]) => ({
    about,
    choices: choices.split("|"),
    meaning,
    meanings: { vi, th },
  }),
);

export const sentenceOf = (thai: string) => SENTENCES.find((one) => one.thai === thai);
export const lineOf = (thai: string) => LINES.find((one) => one.thai === thai);
export const storyOf = (id?: string) => STORIES.find((story) => story.id === id);
export const sentencesOf = ({ id }: Lesson) => SENTENCES.filter(({ lesson }) => lesson === id);
export const sceneOf = ({ id }: Lesson) => LINES.filter(({ lesson }) => lesson === id);
export const needsOf = (id?: string) => NEEDS.filter(({ about }) => about === id);

export const isOpenTo = (learner: Learner, { after }: Story) => hasPassed(learner, after.id);

export const unspaced = (thai: string) => thai.replaceAll(" ", "");

export const isSpaced = ({ lesson }: Text) =>
  (lessonOf(lesson)?.index ?? 0) < (lessonOf(FIRST_UNSPACED)?.index ?? 0);

export const inArabicDigits = (figure: string) =>
  figure.replace(/[๐-๙]/g, (digit) => `${"๐๑๒๓๔๕๖๗๘๙".indexOf(digit)}`);

/** Without the word for baht. */
export const priceOf = ({ figure }: Line) => inArabicDigits(figure).replace(/\D/g, "");
