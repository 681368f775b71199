import { SETTINGS } from "../../../base/protocol";
import { letterOf } from "../../../content/letters";
import type { Chosen } from "../../../room/settings/chosen";
import { type Source, sourceOf } from "./source";

/** Whether every symbol has a picture or a meaning that can stand for it. */
const CAN_BE_SHOWN: Record<Source, (settings: Chosen) => boolean> = {
  mode: ({ mode }) => mode === "consonants",
  letters: ({ letters }) => letters.every((letter) => letterOf(letter)?.image),
  syllables: () => false,
  tones: () => false,
  topic: () => true,
  words: ({ words = [] }) => words.every(({ meaning, picture }) => meaning?.trim() || picture),
};

export const tasksFor = (settings: Chosen): readonly Chosen["task"][] =>
  CAN_BE_SHOWN[sourceOf(settings)](settings) ? SETTINGS.task.values : ["listen"];
