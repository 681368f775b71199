/** Above the board: the call, and then what there is to learn from the answer. */

import { prefer, preferences } from "../../../base/preferences";
import type { Clue } from "../../../content/clue";
import { letterOf } from "../../../content/letters";
import { Meaning } from "../../../content/meaning";
import { Picture } from "../../../content/picture";
import { Joining, Roman } from "../../../content/reading/syllable";
import { t as content } from "../../../content/strings";
import { ReplayButton } from "../../../sound/replay-button";
import { needsClue } from "../../../sound/speech";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { TWINS } from "../lessons";
import { type Key, t } from "../strings";
import { firstAnswers, isRight, type Question, type Session } from "../study-state";
import { type Knows, LetterNotes, WhyTone } from "./card";
import { clueOf } from "./clue";
import { Gloss, type Item, ItemButton, itemOf, Written } from "./item";
import { Prose } from "./prose";

const RUN_WORTH_A_CHEER = 5;

type Props = { session: Session; question: Question; knows: Knows };

export function Prompt({ session, question, knows }: Props) {
  const item = itemOf(question.symbol, session.extra);
  const state = question.chosen === undefined ? "asked" : isRight(question) ? "right" : "missed";
  return (
    <section class={`card path-prompt ${state}`} aria-live="polite" data-testid="prompt">
      {state === "asked" && <Call item={item} session={session} question={question} />}
      {state === "right" && <Cheer item={item} session={session} question={question} />}
      {state === "missed" && <Explanation session={session} question={question} knows={knows} />}
    </section>
  );
}

function Call({ item, session, question }: { item: Item } & Omit<Props, "knows">) {
  const { task, isRetry } = question;
  const heading = <h2>{t(isRetry ? "path.ask.again" : `path.ask.${task}`)}</h2>;
  if (task !== "listen") {
    return (
      <>
        {heading}
        <p key={item.symbol} class="path-read">
          <span class="glyph-box">
            <Written item={item} aspect={4} />
          </span>
        </p>
      </>
    );
  }
  const mustWrite = needsClue(item.words);
  const { clue } = preferences.value;
  return (
    <>
      {heading}
      <div class="path-named">
        <span key={item.symbol} class={`face ${item.cue.image ? "pictured" : "hidden"}`}>
          {item.cue.image ? <Picture image={item.cue.image} /> : <span aria-hidden="true">?</span>}
        </span>
        <ClueText clue={clueOf(session, question)} />
        <ReplayButton words={item.words} />
      </div>
      {!mustWrite && (
        <Button
          look="quiet"
          icon="eye"
          label={t("path.clue")}
          aria-pressed={clue}
          onClick={() => prefer({ clue: !clue })}
        />
      )}
    </>
  );
}

function ClueText({ clue }: { clue: Clue }) {
  const { roman, hidesTone, meant, beginning, isAnswer } = clue;
  return (
    <p>
      {roman && (
        <strong>
          <Roman>{roman}</Roman>
        </strong>
      )}
      {beginning && <strong lang="th">{beginning}</strong>}
      <Meaning of={meant} />
      {hidesTone && !meant && content("clue.whichTone")}
      {isAnswer && content("clue.helped")}
    </p>
  );
}

function Said({ item }: { item: Item }) {
  return (
    <p>
      <strong>
        <Roman>{item.cue.roman ?? ""}</Roman>
      </strong>
      <Gloss item={item} />
    </p>
  );
}

function Cheer({ item, session, question }: { item: Item } & Omit<Props, "knows">) {
  const answers = firstAnswers(session);
  const run = answers.length - 1 - answers.findLastIndex((one) => !isRight(one));
  const isMilestone = !question.isRetry && !question.isHelped && run % RUN_WORTH_A_CHEER === 0;
  return (
    <>
      <h2>
        <Icon name={isMilestone ? "star" : "check"} />
        {isMilestone ? t("path.rightRun", { count: run }) : t("path.right")}
      </h2>
      <div class="path-named">
        <span class="face shown">
          <Written item={item} />
        </span>
        <Said item={item} />
        <Picture image={item.cue.image} />
      </div>
    </>
  );
}

function Explanation({ session: { extra }, question: { symbol, chosen, task }, knows }: Props) {
  const item = itemOf(symbol, extra);
  const syllables = item.reading?.syllables ?? [];
  const [syllable] = syllables;
  const letter = letterOf(symbol);
  const other = chosen && task !== "tone" ? itemOf(chosen, extra) : undefined;
  const later = [symbol, chosen ?? ""].find((one, at, pair) => TWINS.get(one) === pair[1 - at]);
  const isOnlyTheTone =
    syllables.length === 1 &&
    other?.cue.phonemes?.slice(0, -1) === item.cue.phonemes?.slice(0, -1) &&
    knows("classes");
  return (
    <>
      <div class="path-sides">
        <ItemButton item={item} class="answer" caption={t("path.itWas")} />
        {other && <ItemButton item={other} class="slip" caption={t("path.youChose")} />}
      </div>
      <div class="path-why">
        {later && (
          <p>
            <Prose text={`path.twin.${later}` as Key} />
          </p>
        )}
        {letter && !later && <LetterNotes letter={letter} knows={knows} />}
        {syllable && (task === "tone" || isOnlyTheTone) ? (
          <WhyTone syllable={syllable} knows={knows} />
        ) : syllables.length > 1 ? (
          syllables.map(({ text, roman }, at) => (
            <span key={at} class="path-syllable">
              <b lang="th">{text}</b> <Roman>{roman}</Roman>
            </span>
          ))
        ) : (
          syllable && <Joining syllable={syllable} />
        )}
      </div>
    </>
  );
}
