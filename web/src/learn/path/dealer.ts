/** Makes each kind of question, with the choices that go with it. */

import type { Cue, ReadWord } from "../../base/protocol";
import { LETTERS, letterOf } from "../../content/letters";
import { TONES, toneOf } from "../../content/reading/tones";
import { confusedWith, type Learner, symbolsOf } from "../../stores/progress/learner";
import { PAIRS, readOf, SPLITTABLE, WRONG } from "./drills";
import { LESSONS, type Lesson, lettersOf, TWINS } from "./lessons";
import { letterWith, soundOf, stacksOf } from "./spelling";
import type { Question } from "./study-state";
import { isSpaced, type Line, type Need, priceOf, sentencesOf, type Text } from "./texts";

export type Context = { learner: Learner; now: number; random(): number };
/** Questions that hold the same `cells` share a board. */
export type Dealt = Omit<Question, "board"> & { cells: string[] };

const CLASSES = ["mid", "high", "low"];
/** For a call that is heard: the first size that can be filled, and that holds all its calls. */
const HEARD_SIZES = { letters: [9, 6, 4], words: [6, 4, 8] };
const CHOICES = { sounds: 6, words: 4, sentences: 3, lines: 5, tiles: 8 };
const LONGEST = { built: 6, split: 18 };

export const unique = <T>(items: T[]) => [...new Set(items)];

/** Two words that share one of these could be taken for each other's meaning. */
const sensesOf = ({ meaning = "", meanings, image = "" }: Cue) =>
  [meaning, meanings?.vi ?? ""]
    .flatMap((text) => text.replace(/\(.*?\)|\bto\b/g, "").split(/[;,]/))
    .map((sense) => sense.trim().toLowerCase())
    .concat(image)
    .filter(Boolean);

/** A method gives no question where the symbol doesn't allow its kind. */
export class Dealer {
  readonly letters: string[];
  readonly words: string[];

  /** Only what the `taught` lessons hold is shown beside a question. */
  constructor(
    private readonly context: Context,
    readonly taught: Lesson[],
    private readonly extra: ReadWord[] = [],
  ) {
    const shown = taught.length ? taught : LESSONS.slice(0, 2);
    // Before any lesson, a review draws on the letters of the games, if they fill a board.
    const met = taught.length ? [] : symbolsOf(context.learner, "letter").filter(letterOf);
    this.letters = met.length >= CHOICES.words ? met : shown.flatMap(lettersOf);
    this.words = unique(shown.flatMap((lesson) => lesson.words));
  }

  knows(rule: string): boolean {
    return this.taught.some(({ teaches }) => teaches.includes(rule));
  }

  shuffled<T>(items: T[]): T[] {
    const mixed: T[] = [];
    for (const item of items)
      mixed.splice(Math.floor(this.context.random() * (mixed.length + 1)), 0, item);
    return mixed;
  }

  /** The questions of the first `count` items, in a random order, that allow any. */
  some<T>(count: number, items: T[], ask: (item: T) => Dealt[]): Dealt[] {
    const dealt: Dealt[] = [];
    for (const item of this.shuffled(items)) if (dealt.length < count) dealt.push(...ask(item));
    return dealt;
  }

  /** Undefined for a word of several syllables. */
  toneOf(word: string): string | undefined {
    return toneOf(this.cueOf(word).phonemes);
  }

  /** Hear each of these letters, or these words, and find it on one board. */
  listen(calls: string[]): Dealt[] {
    const kinds = calls.map((symbol) => letterOf(symbol)?.kind);
    const fillers = kinds[0] ? this.letters : this.words;
    const offered = [
      ...calls,
      ...calls.flatMap((symbol) => this.mistakenFor(symbol)).filter((s) => fillers.includes(s)),
      ...this.shuffled(fillers.filter((symbol) => kinds.includes(letterOf(symbol)?.kind))),
      ...this.shuffled(fillers),
    ];
    const heard = (one: string) => letterOf(one)?.spoken ?? this.cueOf(one).phonemes ?? one;
    const sizes = kinds[0] ? HEARD_SIZES.letters : HEARD_SIZES.words;
    const fit = distinct(offered, (one) => [heard(one)], Math.max(...sizes));
    const size = sizes.find((count) => count <= fit.length && count >= calls.length);
    const cells = this.shuffled(fit.slice(0, size));
    return calls.map((symbol) => ({ task: "listen", symbol, right: symbol, cells }));
  }

  /** See a letter or a word, and choose how it sounds. */
  sound(symbol: string, wrong = WRONG[symbol]): Dealt[] {
    if (letterOf(symbol)) return this.letterSound(symbol);
    const romanOf = (word: string) => [this.cueOf(word).roman ?? ""];
    if (!this.cueOf(symbol).roman) return [];
    const others = wrong?.length ? wrong.map(([, roman]) => roman) : this.shuffled(this.words);
    return this.choice("sound", symbol, distinct([symbol, ...others], romanOf, CHOICES.words));
  }

  consonantClass(symbol: string): Dealt[] {
    const letter = letterOf(symbol);
    if (letter?.kind !== "consonant" || !this.knows("classes")) return [];
    return [{ task: "class", symbol, right: letter.class, cells: [...CLASSES] }];
  }

  tone(symbol: string): Dealt[] {
    const right = this.toneOf(symbol);
    return right && this.knows("classes")
      ? [{ task: "tone", symbol, right, cells: [...TONES] }]
      : [];
  }

  /** The words that have a twin in all but tone or length, and can be read by now. */
  get paired(): string[] {
    return PAIRS.flatMap((family) => this.readableIn(family));
  }

  pair(symbol: string): Dealt[] {
    const family = this.readableIn(PAIRS.find((one) => symbol in one) ?? {});
    if (!family.includes(symbol)) return [];
    const cells = unique([symbol, ...this.shuffled(family)]).slice(0, CHOICES.words);
    return this.choice("pair", symbol, cells);
  }

  /** See a word, and choose what it means. */
  read(symbol: string, favourites: string[] = []): Dealt[] {
    if (!this.cueOf(symbol).meaning) return [];
    const offered = [symbol, ...this.shuffled(favourites), ...this.shuffled(this.words)];
    const cells = distinct(offered, (word) => sensesOf(this.cueOf(word)), CHOICES.words);
    return this.choice("read", symbol, cells);
  }

  /** No spare tile sounds like one of the word's own, so its sound allows one spelling. */
  build(symbol: string): Dealt[] {
    if (symbol.length > LONGEST.built || !this.words.includes(symbol)) return [];
    const own = unique([...symbol]);
    const sounds = own.map((tile) => letterWith(tile)?.ipa);
    const alike = own.flatMap((tile) => this.mistakenFor(letterWith(tile)?.glyph ?? tile));
    const spare = [...alike, ...this.shuffled(this.letters)]
      .filter((glyph) => this.letters.includes(glyph) && letterOf(glyph)?.kind !== "digit")
      .filter((glyph) => !sounds.includes(letterOf(glyph)?.ipa || "none"))
      .map((glyph) => glyph.replace("-", ""))
      .filter((tile) => tile.length === 1);
    const tiles = unique([...own, ...spare]).slice(0, own.length > 4 ? CHOICES.tiles : 6);
    return this.choice("build", symbol, tiles);
  }

  split(text: Text): Dealt[] {
    const { thai } = text;
    const cells = stacksOf(thai);
    if (isSpaced(text) || !SPLITTABLE.has(thai) || cells.length > LONGEST.split) return [];
    return [{ task: "split", symbol: thai, right: thai, cells, isDrill: true }];
  }

  /** The wrong meanings are those of the sentences that share most of its words. */
  sentence({ thai }: Text): Dealt[] {
    const shared = (other: string) =>
      other.split(" ").filter((word) => thai.split(" ").includes(word)).length;
    const all = this.shuffled(this.taught.flatMap(sentencesOf).map((one) => one.thai));
    const cells = unique([thai, ...all.sort((a, b) => shared(b) - shared(a))]);
    return drills(this.choice("sentence", thai, cells.slice(0, CHOICES.sentences)));
  }

  /** Be told what is wanted, and find it on the menu or among the signs. */
  find(line: Line, scene: Line[]): Dealt[] {
    const cells = unique([line, ...this.shuffled(scene)]).slice(0, CHOICES.lines);
    const lines = cells.map(({ thai }) => thai);
    return drills(this.choice("find", line.thai, lines));
  }

  price(line: Line, scene: Line[]): Dealt[] {
    if (line.look !== "menu") return [];
    const menu = this.shuffled(unique([line, ...this.shuffled(scene)]).slice(0, CHOICES.words));
    const cells = menu.map(priceOf).sort((a, b) => Number(a) - Number(b));
    const shown = menu.map(({ thai }) => thai);
    return drills([{ task: "price", symbol: line.thai, right: priceOf(line), cells, shown }]);
  }

  need({ about, choices }: Need, task: "need" | "story" = "need"): Dealt[] {
    return drills(this.choice(task, choices[0] ?? "", choices)).map((one) => ({ ...one, about }));
  }

  private letterSound(symbol: string): Dealt[] {
    const kind = letterOf(symbol)?.kind;
    if (kind === "tone") return [];
    const partner = letterOf(symbol)?.other_length ?? "";
    const alike = [partner, ...this.mistakenFor(symbol)].filter((s) => this.letters.includes(s));
    const offered = [
      symbol,
      ...alike,
      ...this.shuffled(this.letters),
      ...LESSONS.flatMap(lettersOf),
    ]
      .flatMap((glyph) => letterOf(glyph) ?? [])
      .filter((letter) => letter.kind === kind);
    const cells = distinct(offered, (letter) => [soundOf(letter)], CHOICES.sounds);
    const glyphs = cells.map(({ glyph }) => glyph);
    return this.choice("sound", symbol, glyphs);
  }

  private choice(task: Dealt["task"], symbol: string, cells: string[]): Dealt[] {
    return [{ task, symbol, right: symbol, cells: this.shuffled(cells) }];
  }

  private readableIn(family: Record<string, number>): string[] {
    const reached = this.taught.at(-1)?.index ?? -1;
    const words = Object.keys(family).filter((word) => (family[word] ?? 0) <= reached);
    return words.length > 1 ? words : [];
  }

  private cueOf(word: string): Cue {
    return readOf(word, this.extra)?.cue ?? { spoken: word };
  }

  private mistakenFor(symbol: string): string[] {
    const shape = letterOf(symbol)?.shape;
    const sameShape = LETTERS.filter((letter) => shape && letter.shape === shape);
    return [
      ...confusedWith(this.context.learner, symbol),
      TWINS.get(symbol) ?? symbol,
      ...sameShape.map(({ glyph }) => glyph),
    ];
  }
}

export const drills = (dealt: Dealt[]) => dealt.map((one) => ({ ...one, isDrill: true }));

/** Up to `most`, without any that shares a key with an earlier one: it would be right too. */
function distinct<T>(items: T[], keysOf: (item: T) => string[], most: number): T[] {
  const taken = new Set<string>();
  const kept: T[] = [];
  for (const item of unique(items)) {
    if (kept.length === most) break;
    const keys = keysOf(item);
    if (keys.some((key) => taken.has(key))) continue;
    for (const key of keys) taken.add(key);
    kept.push(item);
  }
  return kept;
}
