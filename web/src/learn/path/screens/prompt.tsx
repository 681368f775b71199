/** Above the board: the call, and then what there is to learn from the answer. */

import { prefer, preferences } from "../../../base/preferences";
import type { Clue } from "../../../content/clue";
import { letterOf } from "../../../content/letters";
import { Meaning } from "../../../content/meaning";
import { Picture } from "../../../content/picture";
import { Joining, Roman } from "../../../content/reading/syllable";
import { type Key as ContentKey, t as content } from "../../../content/strings";
import { ReplayButton } from "../../../sound/replay-button";
import { needsClue } from "../../../sound/speech";
import { isThai } from "../../../stores/progress/learner";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { RULES, TWINS } from "../lessons";
import { type Key, t } from "../strings";
import { firstAnswers, isRight, type Question, type Session } from "../study-state";
import { type Knows, LetterNotes, WhyTone } from "./card";
import { clueOf } from "./clue";
import { Gloss, type Item, ItemButton, itemOf, Written } from "./item";
import { Prose } from "./prose";
import { isAboutText, TextAnswer, TextCall } from "./text-prompt";
import { type Draft, TilesCall } from "./tiles";
import { WrittenCall } from "./written-call";

const RUN_WORTH_A_CHEER = 5;

type Asked = { session: Session; question: Question };
type Props = Asked & { knows: Knows };

export function Prompt({ session, question, knows, draft }: Props & { draft: Draft }) {
  const { task, chosen, isRetry } = question;
  const item = itemOf(question.symbol, session.extra);
  const asked = { session, question };
  const state = chosen === undefined ? "asked" : isRight(question) ? "right" : "missed";

  function body() {
    if (state !== "asked") {
      if (isAboutText(question)) return <TextAnswer {...asked} />;
      return state === "right" ? (
        <Cheer item={item} {...asked} />
      ) : (
        <Explanation {...asked} knows={knows} />
      );
    }
    if (task === "listen") return <HeardCall item={item} {...asked} />;
    if (task === "build" || task === "split") return <TilesCall {...asked} draft={draft} />;
    return isAboutText(question) ? <TextCall {...asked} /> : <WrittenCall {...asked} />;
  }

  return (
    <section
      class={`card path-prompt ${state} ${isAboutText(question) ? "on-text" : ""}`}
      aria-live="polite"
      data-testid="prompt"
      data-task={task}
    >
      {state === "asked" && (
        <h2>
          {isRetry && <Icon name="redo" />}
          {isRetry && <span class="unseen">{t("path.ask.again")}: </span>}
          {t(`path.ask.${task}`)}
        </h2>
      )}
      {body()}
    </section>
  );
}

function HeardCall({ item, session, question }: { item: Item } & Asked) {
  const mustWrite = needsClue(item.words);
  const { clue } = preferences.value;
  return (
    <>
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

function Cheer({ item, session, question }: { item: Item } & Asked) {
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

function Explanation({ session: { extra }, question, knows }: Props) {
  const { symbol, chosen, task, tests = "" } = question;
  const item = itemOf(symbol, extra);
  const syllables = item.reading?.syllables ?? [];
  const [syllable] = syllables;
  const letter = letterOf(symbol);
  const other = chosen && isThai(chosen) ? itemOf(chosen, extra) : undefined;
  const later = [symbol, chosen ?? ""].find((one, at, pair) => TWINS.get(one) === pair[1 - at]);
  const isOnlyTheTone =
    syllables.length === 1 &&
    other?.cue.phonemes?.slice(0, -1) === item.cue.phonemes?.slice(0, -1) &&
    knows("classes");

  function why() {
    if (task === "class") return <b>{content(`letter.${question.right}` as ContentKey)}</b>;
    if (later)
      return (
        <p>
          <Prose text={`path.twin.${later}` as Key} />
        </p>
      );
    if (letter) return <LetterNotes letter={letter} knows={knows} />;
    if (syllable && (task === "tone" || isOnlyTheTone))
      return <WhyTone syllable={syllable} knows={knows} />;
    const isRespelled = RULES.get(tests)?.examples.some(({ plain }) => plain);
    if (isRespelled) return <b>{t(`path.rule.${tests}` as Key)}</b>;
    if (syllable && syllables.length === 1) return <Joining syllable={syllable} />;
    return syllables.map(({ text, roman }, at) => (
      <span key={at} class="path-syllable">
        <b lang="th">{text}</b> <Roman>{roman}</Roman>
      </span>
    ));
  }

  return (
    <>
      <div class="path-sides">
        <ItemButton item={item} class="answer" caption={t("path.itWas")} />
        {other && <ItemButton item={other} class="slip" caption={t("path.youChose")} />}
      </div>
      <div class="path-why">{why()}</div>
    </>
  );
}
