/** The path's tables. docs/architecture.md says how to change them. */
import { letterOf } from "../../content/letters";
import { hasPassed, type Learner } from "../../stores/progress/learner";
import lessonTable from "./data/lessons.tsv?raw";
import ruleTable from "./data/rules.tsv?raw";
import twinTable from "./data/twins.tsv?raw";
import { nextIndex } from "./standing";

export type Lesson = {
  id: string;
  index: number;
  /** Letters, rules' ids, and words that are known by sight, in the order that they are met. */
  teaches: string[];
  words: string[];
  /** The percentage of running text that can be sounded out afterwards. */
  share: number;
};
export type Rule = {
  id: string;
  /** "sight" words are learnt whole, "type" is a style of letters, and "use" is how signs put things. */
  about: "tone" | "spelling" | "sight" | "type" | "use";
  examples: Example[];
};
/** `marked` has brackets round the letters in question, and `plain` spells the word as it is said. */
export type Example = { word: string; marked: string; plain?: string };

export const rowsOf = (table: string) =>
  table
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split("\t"));

export const LESSONS: Lesson[] = rowsOf(lessonTable).map(
  ([id = "", teaches = "", words = "", share], index) => ({
    id,
    index,
    teaches: teaches.replaceAll("=", "").split(" "),
    words: words.split(" "),
    share: Number(share),
  }),
);

export const RULES = new Map<string, Rule>(
  rowsOf(ruleTable).map(([id = "", about, examples = ""]) => [
    id,
    { id, about: about as Rule["about"], examples: examples.split(" ").map(exampleOf) },
  ]),
);

function exampleOf(written: string): Example {
  const [marked = "", plain] = written.split("=");
  return { word: marked.replace(/[[\]]/g, ""), marked, plain };
}

/** For a letter, the earlier one that it is most easily taken for. */
export const TWINS = new Map(rowsOf(twinTable) as [string, string][]);

export const lessonOf = (id?: string) => LESSONS.find((lesson) => lesson.id === id);

/** Undefined at the end of the path. */
export const nextLesson = (learner: Learner) => LESSONS[nextIndex(learner)];

/** Someone who began when the lessons had another order may have passed some beyond the next. */
export const canOpen = (learner: Learner, { index }: Lesson) =>
  index <= Math.max(nextIndex(learner), (passedBy(learner).at(-1)?.index ?? -1) + 1);

export const lettersOf = ({ teaches }: Lesson) => teaches.filter((thing) => letterOf(thing));

export const rulesOf = ({ teaches }: Lesson) => teaches.flatMap((thing) => RULES.get(thing) ?? []);

export const passedBy = (learner: Learner) => LESSONS.filter(({ id }) => hasPassed(learner, id));

/** The lessons up to this one, and it. */
export const upTo = ({ index }: Lesson) => LESSONS.slice(0, index + 1);

/** How the consonants that come after the rule on finals end a syllable. */
export const LATE_FINALS = new Map(
  Object.entries({ k: "ฆ", t: "ฎฏฐฑฒธศษ", p: "ภ", n: "ฬ" }).flatMap(([sound, letters]) =>
    [...letters].map((letter) => [letter, sound] as const),
  ),
);
