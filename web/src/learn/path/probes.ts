/** The questions that a lesson is passed on: none can be solved without what it teaches. */
import { letterOf } from "../../content/letters";
import { type Dealer, type Dealt, drills } from "./dealer";
import { FRESH, TRICKY } from "./drills";
import { type Lesson, lettersOf, RULES, type Rule, rulesOf } from "./lessons";
import type { Face } from "./study-state";
import { needsOf, sceneOf } from "./texts";

/** Where a tone that the rule doesn't give comes in, so that no one answer serves for all. */
const CONTRAST_AT = [1, 4, 6];
const TONE_PROBES = 8;

/** The style of letters that a lesson is about. */
export const faceOf = (lesson: Lesson) =>
  rulesOf(lesson).find(({ about }) => about === "type")?.id as Face | undefined;

/** For a letter, a rule or a word known by sight. A lesson or a test asks the first few. */
export function probesOf(thing: string, lesson: Lesson, dealer: Dealer): Dealt[] {
  const rule = RULES.get(thing);
  const dealt = rule ? ruleProbes(rule, lesson, dealer) : symbolProbes(thing, lesson, dealer);
  return dealt.map((one) => ({ ...one, tests: thing }));
}

function symbolProbes(symbol: string, lesson: Lesson, dealer: Dealer): Dealt[] {
  if (letterOf(symbol)?.kind === "tone") return [];
  const fresh = dealer.shuffled(FRESH[symbol] ?? []);
  const isPeer = (other: string) => letterOf(other)?.kind === letterOf(symbol)?.kind;
  const others = dealer.shuffled([...lettersOf(lesson), ...lesson.words].filter(isPeer));
  return [
    ...dealer.sound(symbol),
    ...drills(fresh.flatMap((syllable) => dealer.sound(syllable))),
    ...others.filter((other) => other !== symbol).flatMap((other) => dealer.sound(other)),
  ];
}

function ruleProbes({ id, about, examples }: Rule, lesson: Lesson, dealer: Dealer): Dealt[] {
  if (about === "tone") return toneProbes(id, dealer);
  if (about === "type") {
    const letters = dealer.shuffled(examples).flatMap(({ word }) => dealer.sound(word));
    return letters.map((one) => ({ ...one, face: id as Face, isDrill: true }));
  }
  const tricky = dealer.shuffled(Object.entries(TRICKY[id] ?? {}));
  if (tricky.length) return drills(tricky.flatMap(([word, wrong]) => dealer.sound(word, wrong)));
  return sceneProbes(lesson, dealer);
}

function toneProbes(rule: string, dealer: Dealer): Dealt[] {
  const syllables = dealer.shuffled(FRESH[rule] ?? []).slice(0, TONE_PROBES - CONTRAST_AT.length);
  const earlier = dealer.taught.slice(0, -1).flatMap(({ teaches }) => teaches);
  const contrasts = dealer
    .shuffled(earlier.flatMap((thing) => FRESH[thing] ?? []))
    .filter((other) => syllables.every((own) => dealer.toneOf(own) !== dealer.toneOf(other)));
  for (const at of CONTRAST_AT) syllables.splice(at, 0, ...contrasts.splice(0, 1));
  return drills(syllables.flatMap((syllable) => dealer.tone(syllable)));
}

/** A line to find, what a person would need, and then prices and more lines in turn. */
export function sceneProbes(lesson: Lesson, dealer: Dealer): Dealt[] {
  const scene = sceneOf(lesson);
  const needs = needsOf(lesson.id).flatMap((need) => dealer.need(need));
  const lines = dealer.shuffled(scene).filter(({ thai }) => !needs.some((n) => n.right === thai));
  const [first, ...rest] = lines.flatMap((line, at) =>
    at % 2 && line.look === "menu" ? dealer.price(line, scene) : dealer.find(line, scene),
  );
  return first ? [first, ...needs, ...rest].map((one) => ({ ...one, face: faceOf(lesson) })) : [];
}
