/** The lessons that come with the game. They are named in the page's language, so call these in a render. */
import { SETTINGS, type WordChoice } from "../../base/protocol";
import { LETTERS, type Letter } from "../../content/letters";
import { meaningOf } from "../../content/meaning";
import { pictureOf } from "../../content/picture";
import { TONE_SETS } from "../../content/tone-sets";
import { LESSONS, lettersOf, type Lesson as Step, upTo } from "../../learn/path/lessons";
import { sceneOf, unspaced } from "../../learn/path/texts";
import { WORDS } from "../../learn/path/words";
import { type Chosen, CLASS_SETTINGS } from "../../room/settings/chosen";
import { type Key, t } from "../strings";
import type { Lesson } from "./saved";

/** A step's own words or letters are too few for a game, so those just before it fill the board. */
const WORDS_IN_A_STEP = 16;
const LETTERS_IN_A_STEP = 9;
const LINES_IN_A_SCENE = 8;

const ready = (id: string, name: string, settings: Partial<Chosen>): Lesson => ({
  id,
  name,
  settings: { ...CLASS_SETTINGS, ...settings },
});

/** The largest board that repeats few of them. */
const sizeFor = ({ length }: { length: number }) => (length < 12 ? 3 : length < 24 ? 4 : 5);

const ofLetters = (letters: string[]) => ({ letters, size: sizeFor(letters) }) as const;

const ofThose = (isWanted: (letter: Letter) => boolean) =>
  ofLetters(
    LETTERS.filter((each) => each.obsolete === "no" && isWanted(each)).map(({ glyph }) => glyph),
  );

const latest = (step: Step, taught: (step: Step) => string[], most: number) =>
  [...new Set(upTo(step).reverse().flatMap(taught))].slice(0, most);

function choiceOf(word: string): WordChoice {
  const cue = WORDS.get(word)?.cue;
  return {
    word,
    meaning: meaningOf(cue),
    ...(cue && cue.spoken !== word && { spoken: cue.spoken }),
    ...(pictureOf(cue) && { picture: pictureOf(cue) }),
  };
}

const stepName = ({ id, index }: Step) => `${index + 1}. ${t(`path.name.${id}` as Key)}`;

function stepWords(step: Step): Lesson {
  const words = latest(step, (each) => each.words, WORDS_IN_A_STEP).map(choiceOf);
  const settings = { words, wordCount: words.length, size: sizeFor(words) } as const;
  return ready(`path-${step.id}`, stepName(step), settings);
}

const stepLetters = (step: Step) =>
  ready(
    `path-${step.id}-letters`,
    t("teach.stepLetters", { name: stepName(step) }),
    ofLetters(latest(step, lettersOf, LETTERS_IN_A_STEP)),
  );

/** A step's menu or signs, each line called as a word. */
function stepScene(step: Step): Lesson[] {
  const words = sceneOf(step).map((line) => ({
    word: unspaced(line.thai),
    meaning: meaningOf(line),
  }));
  const settings = { words, wordCount: words.length, size: sizeFor(words) } as const;
  const name = t(`path.name.${step.id}` as Key);
  return words.length < LINES_IN_A_SCENE ? [] : [ready(`scene-${step.id}`, name, settings)];
}

/** The easiest first. Each is [initials, vowels, finals, marks]. */
const SYLLABLE_SETS = {
  first: ["ก ด ต ป", "-า -ี -ู"],
  mid: ["ก จ ด ต บ ป", "-า -ี -ู เ- โ-"],
  low: ["ง น ม ย ร ล", "-า -ี -ู แ-"],
  high: ["ข ฉ ถ ผ ส ห", "-า -ี -ู แ-"],
  length: ["ก ด ต ป", "-ะ -า -ิ -ี -ุ -ู"],
  live: ["ก ด ต บ", "-า -ิ", "ง น ม"],
  dead: ["ก ด ต บ", "-า -ิ", "ก ด บ"],
  marks: ["ก ต ป", "-า -ู", "", "-่ -้ -๊ -๋"],
};

function ofSyllables([name, parts]: [string, string[]]): Lesson {
  const [initials = [], vowels = [], finals = [], marks = []] = parts.map((part) =>
    part.split(" ").filter(Boolean),
  );
  const count = initials.length * vowels.length * (finals.length || 1) * (marks.length || 1);
  return ready(`syllables-${name}`, t(`teach.ready.syllables.${name}` as Key), {
    syllables: { initials, vowels, finals, marks },
    size: sizeFor({ length: count }),
  });
}

const CLASSES = ["mid", "high", "low"] as const;

export const SHELVES = {
  letters: () => [
    ...(["consonants", "vowels"] as const).map((mode) => ready(mode, "", { mode })),
    ...CLASSES.map((name) =>
      ready(
        name,
        t(`teach.ready.${name}`),
        ofThose((letter) => letter.class === name),
      ),
    ),
    ready(
      "digits",
      t("teach.ready.digits"),
      ofThose(({ kind }) => kind === "digit"),
    ),
    ...Object.entries(TONE_SETS).map(([set, tones]) => {
      const name = `${t("lesson.kind.tones")}: ${t(`lesson.tones.${set}` as Key)}`;
      return ready(`tones-${set}`, name, { tones });
    }),
  ],
  syllables: () => Object.entries(SYLLABLE_SETS).map(ofSyllables),
  topics: () =>
    SETTINGS.topic.values.flatMap((topic) =>
      topic === "none" ? [] : ready(`topic-${topic}`, "", { topic }),
    ),
  signs: () => LESSONS.flatMap(stepScene),
  path: () => LESSONS.map(stepWords),
} satisfies Record<string, () => Lesson[]>;

export type Shelf = keyof typeof SHELVES;

const stepOf = (id: string) => LESSONS.find((step) => step.id === id.match(/^path-(\w+)/)?.[1]);

/** A step that brings new letters can be played with its words, or with those. */
export function waysToPlay(id: string): { words: Lesson; letters: Lesson } | undefined {
  const step = stepOf(id);
  if (!step || !lettersOf(step).length) return undefined;
  return { words: stepWords(step), letters: stepLetters(step) };
}

export function readyLesson(id = ""): Lesson | undefined {
  const candidates = stepOf(id)
    ? [...SHELVES.path(), ...Object.values(waysToPlay(id) ?? {})]
    : [...SHELVES.letters(), ...SHELVES.syllables(), ...SHELVES.topics(), ...SHELVES.signs()];
  return candidates.find((lesson) => lesson.id === id);
}

/** A step's drawing, and what is new in it. */
export function aboutStep({
  id,
  settings,
}: Lesson): { image?: string; taught: string[] } | undefined {
  const step = stepOf(id.replace(/^scene-/, "path-"));
  if (!step) return undefined;
  const image = step.words.map((word) => WORDS.get(word)?.cue.image).find(Boolean);
  const lines = settings.words?.map(({ word }) => word) ?? [];
  return { image, taught: stepOf(id) ? [...lettersOf(step), ...step.words] : lines };
}
