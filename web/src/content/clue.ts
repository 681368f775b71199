/**
 * What may be shown of a call before its reveal, on any screen. A clue never shows what the cells
 * show, or what the lesson tests. Where nothing less would do, it says that it gives the answer.
 */
import type { Cue } from "../base/protocol";
import { beginningOf } from "./beginning";
import { letterOf } from "./letters";
import { type Meant, meaningOf } from "./meaning";
import { pictureOf } from "./picture";

/** What the player chooses from. */
export type Choices = {
  cues: [symbol: string, Cue][];
  /** The lesson is on tones, whether or not this call has a twin among `cues`. */
  testsTones?: boolean;
  /** The cells may have pictures beside their writing, as printed ones can. */
  hasPictures?: boolean;
};

export type Clue = {
  picture?: string;
  meant?: Meant;
  roman?: string;
  /** `roman` has lost its tone marks, and so must not be read as a mid tone. */
  hidesTone?: boolean;
  length?: "long" | "short";
  /** The first letters of the word itself. */
  beginning?: string;
  /** An answer given with this clue counts as helped. */
  isAnswer?: boolean;
};

const THAI = /\p{sc=Thai}/u;

/** A call's picture and meaning. */
export function sightOf(cue: Cue, choices: Choices): Clue {
  const picture = pictureOf(cue);
  // The meaning only names the picture, which the cells may have though this device lacks it.
  if ((picture || cue.picture) && choices.hasPictures) return {};
  return { picture, meant: meaningApart(cue, symbolOf(cue, choices)) };
}

/** A call that is shown and not said. If its only meaning spells the word, that must still serve. */
export function shownCall(cue: Cue, choices: Choices): Clue {
  const sight = sightOf(cue, choices);
  if (!isEmpty(sight)) return sight;
  // A teacher's picture that is still on its way is drawn as a question mark.
  return cue.picture && !cue.meaning ? { picture: cue.picture } : { meant: cue, isAnswer: true };
}

/** For a call that is hard to hear. It may not be enough by itself. */
export function hintFor(cue: Cue, choices: Choices): Clue {
  const symbol = symbolOf(cue, choices);
  const clue: Clue = { ...sightOf(cue, choices), length: lengthOf(symbol) };
  if (!cue.roman || spells(cue.roman, symbol)) return clue;
  return choices.testsTones || hasToneTwin(cue, choices)
    ? {
        ...clue,
        roman: cue.roman.normalize("NFD").replace(/[\u0300-\u030c\d]/g, ""),
        hidesTone: true,
      }
    : { ...clue, roman: cue.roman };
}

/** For a call that is not heard at all. It is always enough, and so may give the answer. */
export function clueInPlaceOf(cue: Cue, choices: Choices): Clue {
  const hint = hintFor(cue, choices);
  if (hint.picture || hint.meant || (hint.roman && !hint.hidesTone)) return hint;
  if (cue.roman) return { roman: cue.roman, isAnswer: true };
  const words = choices.cues.map(([word]) => word);
  return { beginning: beginningOf(symbolOf(cue, choices), words), isAnswer: true };
}

export const isEmpty = ({ picture, meant, roman, beginning }: Clue) =>
  !(picture || meant || roman || beginning);

/** A meaning that doesn't spell the symbol out, as ไก่ does ก. English stands in for one that does. */
function meaningApart(cue: Cue, symbol: string): Meant | undefined {
  const { meaning, meanings } = cue;
  const wordings: Meant[] = [{ meaning, meanings }];
  if (meanings && !pictureOf(cue)) wordings.push({ meaning, meanings: {} });
  return wordings.find((meant) => meaningOf(meant) && !spells(meaningOf(meant), symbol));
}

/** A pending call's cue doesn't name its symbol. */
function symbolOf(cue: Cue, { cues }: Choices): string {
  const isIt = ({ spoken, meaning }: Cue) => spoken === cue.spoken && meaning === cue.meaning;
  return cues.find(([, other]) => isIt(other))?.[0] ?? cue.spoken;
}

function spells(text: string, symbol: string): boolean {
  if (letterOf(symbol)) return THAI.test(text);
  if (THAI.test(symbol)) return text.includes(symbol);
  return plainWords(text).includes(plainWords(symbol));
}

/** Without case, accents or punctuation, and with a space at each end of each word. */
function plainWords(text: string): string {
  const bare = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/đ/g, "d");
  return ` ${bare.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
}

function hasToneTwin({ phonemes }: Cue, { cues }: Choices): boolean {
  const toneless = (sounds?: string) => sounds?.replace(/[MLFHR]/g, "");
  return cues.some(
    ([, other]) => other.phonemes !== phonemes && toneless(other.phonemes) === toneless(phonemes),
  );
}

function lengthOf(symbol: string): Clue["length"] {
  const letter = letterOf(symbol);
  return letter?.kind === "vowel" ? (letter.class as Clue["length"]) : undefined;
}
