/**
 * What stands for a word or a text that is being asked: its meaning. Someone who uses the Thai page
 * needs no translation and knows it once it is said, so there its sound stands for it.
 */
import { language } from "../../../base/i18n";
import { Meaning, meaningOf } from "../../../content/meaning";
import { Roman } from "../../../content/reading/syllable";
import { lineOf, sentenceOf } from "../texts";
import { type Item, itemOf } from "./item";

export const isTranslated = () => language.value !== "th";

const romanOf = ({ symbol, cue }: Item) =>
  cue.roman ??
  symbol
    .split(" ")
    .flatMap((word) => itemOf(word).cue.roman ?? [])
    .join(" ");

const soundFor = (item: Item) => (isTranslated() ? "" : romanOf(item));

/** A sign of one word may mean more than the word alone does. */
const meantBy = ({ symbol, cue }: Item, isText?: boolean) =>
  isText ? (sentenceOf(symbol) ?? lineOf(symbol)) : cue;

export const senseOf = (item: Item, isText?: boolean) =>
  soundFor(item) || meaningOf(meantBy(item, isText));

export function Sense({ item, isText }: { item: Item; isText?: boolean }) {
  const sound = soundFor(item);
  return sound ? <Roman>{sound}</Roman> : <Meaning of={meantBy(item, isText)} />;
}
