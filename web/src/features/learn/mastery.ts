/** What this device's learner knows, from the answers given on it. */

import type { View } from "../../base/protocol";
import { load, remembered, save } from "../../base/storage";
import { latestCall, ownBoard } from "../../client/view";
import { letterOf } from "../../content/letters";

/** `streak` counts right answers since the last miss. */
export type Knowledge = { right: number; missed: number; streak: number };

export const MASTERED_AT = 3;
const MOST_IN_FOCUS = 6;

export const mastery = remembered<Record<string, Knowledge>>("mastery", {});

let picked: string | undefined;

/** A letter that the learner picked to call is known in advance, so its answer is not counted. */
export function notePick(symbol: string | undefined): void {
  picked = symbol;
}

export function learnFrom(now: View, before: View | null): void {
  const symbol = latestCall(now);
  const result = ownBoard(now)?.result;
  if (before?.phase !== "selecting" || before.turn !== now.turn || !symbol || !result) return;
  if (result === "unanswered" || symbol === picked || before.you.pending || !letterOf(symbol))
    return;
  const { right, missed, streak } = mastery.value[symbol] ?? { right: 0, missed: 0, streak: 0 };
  const known =
    result === "right"
      ? { right: right + 1, missed, streak: streak + 1 }
      : { right, missed: missed + 1, streak: 0 };
  mastery.value = { ...mastery.value, [symbol]: known };
}

/** Of these letters, those that were missed and are not mastered yet, weakest first. */
export function weakLetters(among: string[]): string[] {
  return Object.entries(mastery.value)
    .filter(
      ([symbol, { missed, streak }]) => missed && streak < MASTERED_AT && among.includes(symbol),
    )
    .sort(([, a], [, b]) => a.streak - b.streak || b.missed - a.missed)
    .slice(0, MOST_IN_FOCUS)
    .map(([symbol]) => symbol);
}

type Practice = { code: string; letters: string[] };

export const notePractice = (practice: Practice) => save("practice", practice);

/** The next game's focus, if this room is a practice. */
export function practiceFocus(view: View): string[] | undefined {
  const practice = load<Practice | null>("practice", null);
  return practice?.code === view.code ? weakLetters(practice.letters) : undefined;
}
