/** A syllable's reading, put into words. */

import type { SyllableView } from "../../base/protocol";
import { type Key, t } from "./strings";
import type { Tone } from "./tones";

export type Part = { role: "leader" | "initial" | "vowel" | "final" | "mark"; symbol: string };

const MARK_NAMES: Record<string, Key> = {
  "-่": "reading.mark.first",
  "-้": "reading.mark.second",
  "-๊": "reading.mark.third",
  "-๋": "reading.mark.fourth",
};

/** "low tone", for where the name stands alone. */
export const toneName = (tone: Tone) => t("reading.toneNamed", { tone: t(`reading.tone.${tone}`) });

/** In the order that schools spell them. */
export function partsOf(syllable: SyllableView): Part[] {
  // ฤ is a whole syllable by itself.
  if (syllable.text === syllable.vowel) return [{ role: "vowel", symbol: syllable.vowel }];
  return (["leader", "initial", "vowel", "final", "mark"] as const).flatMap((role) => {
    const symbol = syllable[role];
    return symbol ? [{ role, symbol }] : [];
  });
}

/** "mid class + dead syllable": what decides the tone. */
export function causeOf({ consonantClass, leader = "", mark = "", reason }: SyllableView): string {
  const slots = { class: t(`letter.${consonantClass}`), leader };
  const group = leader
    ? t("reading.via.leader", slots)
    : reason.via === "borrowed"
      ? t("reading.via.borrowed", slots)
      : slots.class;
  const rule = reason.rule === "mark" ? MARK_NAMES[mark] : (`reading.rule.${reason.rule}` as const);
  return rule ? `${group} + ${t(rule)}` : group;
}
