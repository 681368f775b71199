/** A letter or a word to be read. Nothing beside it says how it sounds or what it means. */
import { signal } from "@preact/signals";
import { drawn } from "../../../content/glyph";
import { letterOf } from "../../../content/letters";
import { say } from "../../../sound/speech";
import { learner } from "../../../stores/progress/store";
import { Button } from "../../../ui/button";
import { bareNameOf } from "../spelling";
import { t } from "../strings";
import type { Question, Session } from "../study-state";
import { itemOf, Written } from "./item";
import { isTranslated } from "./sense";

type Props = { session: Session; question: Question };

/** The cell whose sound is being said. */
export const beingSaid = signal<string | undefined>(undefined);

export function WrittenCall({ session, question }: Props) {
  const { symbol, face, task } = question;
  const sentence = task === "read" && learner.value.items[symbol]?.sentence;
  return (
    <>
      <div class="path-call">
        <p key={symbol} class="path-read">
          {face ? (
            <span class="path-faced" lang="th" translate={false} data-face={face}>
              {drawn(symbol)}
            </span>
          ) : (
            <span class="glyph-box">
              <Written item={itemOf(symbol, session.extra)} aspect={4} />
            </span>
          )}
        </p>
        {sentence && (
          <small lang="th" translate={false}>
            {sentence}
          </small>
        )}
      </div>
      <HearChoices session={session} question={question} />
    </>
  );
}

/** Wherever the choices are sounds, for someone who doesn't read the romanisation. */
export function HearChoices({ session, question: { task, board } }: Props) {
  const isMeaning = task === "read" || task === "sentence";
  if (isMeaning ? isTranslated() : task !== "sound" && task !== "pair") return null;
  async function hear() {
    const phrases = (session.boards[board] ?? []).flatMap((cell) => {
      const letter = letterOf(cell);
      const own = letter ? [bareNameOf(letter)] : itemOf(cell, session.extra).words.phrases;
      return own.map((phrase) => ({ cell, phrase }));
    });
    await say({ language: "th", phrases: phrases.map(({ phrase }) => phrase) }, "normal", (at) => {
      beingSaid.value = phrases[at]?.cell;
    });
    beingSaid.value = undefined;
  }
  return <Button look="quiet" icon="speaker" label={t("path.hearChoices")} onClick={hear} />;
}
