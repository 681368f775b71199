/** A lesson in a few words. A room shows it too, so it leaves the chooser's strings alone. */
import type { Chosen } from "../../../room/settings/chosen";
import { type Key, t } from "../../../room/settings/strings";
import { type Source, sourceOf } from "./source";

const MOST_NAMED = 5;

const few = (symbols: string[]) =>
  symbols.slice(0, MOST_NAMED).join(" ").replaceAll("-", "◌") +
  (symbols.length > MOST_NAMED ? "…" : "");

const NAMES: Record<Source, (settings: Chosen) => string> = {
  mode: ({ mode }) => t(`settings.mode.${mode}`),
  letters: ({ letters }) => t("lesson.letterCount", { count: letters.length }),
  syllables: ({ syllables: { initials, vowels } }) =>
    `${t("lesson.kind.syllables")}: ${few(initials)} × ${few(vowels)}`,
  tones: ({ tones }) => `${t("lesson.kind.tones")}: ${few(tones)}`,
  topic: ({ topic }) => t(`lesson.topic.${topic}` as Key),
  words: ({ wordCount }) => t("lesson.wordCount", { count: wordCount }),
};

export const lessonName = (settings: Chosen) => NAMES[sourceOf(settings)](settings);

export function taskName(settings: Chosen): string {
  const source = sourceOf(settings);
  const isPictured =
    source === "topic" || (source === "words" && settings.words?.every(({ picture }) => picture));
  const of = isPictured ? "topic" : source === "words" ? source : "letters";
  return t(settings.task === "listen" ? "lesson.listen" : `lesson.${settings.task}.${of}`);
}
