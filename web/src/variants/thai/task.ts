/** What a lesson asks of a pupil, and so what may be said or shown, and when. */
import type { View } from "../../base/protocol";
import { isSpelled } from "../../content/reading/spell";
import { isOneTap } from "../../room/game/one-tap";

type Lesson = Pick<View, "deck" | "settings">;

/** For strings that name what is called. */
export const nounOf = ({ deck }: Lesson) => (deck === "letters" ? "letter" : "word");

/** Saying a call that is to be seen or read would give the answer away. */
export const isCalledAloud = ({ settings }: Lesson) => settings.task === "listen";

/** Whether a reveal explains how its word is read. */
export const hasReadings = ({ deck, language }: View) => deck !== "letters" && language === "th";

/** Unasked, where spelling is the lesson, and on a screen that nobody can tap. */
export function spellsReveal(view: View): boolean {
  const { reading, deck, you } = view;
  const movesOn = isOneTap(view) && you.boards[0]?.result === "right";
  if (!reading || !isSpelled(reading) || movesOn) return false;
  return deck === "syllables" || deck === "tones" || Boolean(you.screen);
}

/** Whether this change revealed a call. A reload doesn't, nor does ending a game during one. */
export const isReveal = (now: View, before: View | null) =>
  before?.phase === "selecting" &&
  now.phase !== "selecting" &&
  (now.called.length > before.called.length || (now.phase !== "over" && now.repeated !== null));
