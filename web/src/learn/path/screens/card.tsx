/** Meeting something new: a letter, a word that is known by sight, a rule, or a lesson's words. */
import { useEffect, useState } from "preact/hooks";
import type { SyllableView } from "../../../base/protocol";
import { Glyph } from "../../../content/glyph";
import { type Letter, letterOf } from "../../../content/letters";
import { Picture } from "../../../content/picture";
import { toneName } from "../../../content/reading/explain";
import { FinalSound, Joining, Reason, Roman } from "../../../content/reading/syllable";
import { ToneCurve } from "../../../content/reading/tone-curve";
import { type Key as ContentKey, t as content } from "../../../content/strings";
import { ReplayButton } from "../../../sound/replay-button";
import { say } from "../../../sound/speech";
import { lazy } from "../../../ui/lazy";
import { OwnSentence } from "../../read/own-sentence";
import { type Example, LATE_FINALS, lessonOf, RULES, type Rule, TWINS } from "../lessons";
import { type Key, t } from "../strings";
import { NEW_WORDS, type Session } from "../study-state";
import { storyOf } from "../texts";
import { Gloss, hasGloss, type Item, itemOf, WordList, Written } from "./item";
import { Prose } from "./prose";

const StoryCard = lazy(() => import("./story"));

/** Whether a rule has been taught by now, so that its terms may be used. */
export type Knows = (rule: string) => boolean;

type Props = { thing: string; session: Session; knows: Knows };

export function Card({ thing, session, knows }: Props) {
  const rule = RULES.get(thing);
  const story = storyOf(thing);
  if (story) return <StoryCard story={story} />;
  if (rule) return <RuleCard rule={rule} knows={knows} />;
  if (thing !== NEW_WORDS) return <SymbolCard item={itemOf(thing, session.extra)} knows={knows} />;
  return (
    <section class="card path-card" data-testid="introduction">
      <h2>{t("path.new.words")}</h2>
      <WordList symbols={lessonOf(session.lesson)?.words ?? []} />
    </section>
  );
}

function SymbolCard({ item, knows }: { item: Item; knows: Knows }) {
  const { symbol, cue, words } = item;
  const letter = letterOf(symbol);
  const twin = TWINS.get(symbol);
  const syllables = item.reading?.syllables ?? [];
  const said = syllables.some((one) => one.said);
  useEffect(() => void say(words), []);
  const group = letter?.class && (letter.kind === "vowel" || knows("classes")) && letter.class;
  return (
    <section class="card path-card" data-testid="introduction">
      <h2>{t(`path.new.${letter?.kind ?? "word"}` as Key)}</h2>
      <div class="path-hero">
        <span class="face shown">
          <Written item={item} />
        </span>
        <Picture image={cue.image} />
      </div>
      <div class="path-named">
        <p>
          {letter && (
            <strong lang="th" translate={false}>
              {letter.name}
            </strong>
          )}
          <span>
            <Roman>{cue.roman ?? ""}</Roman>
            {hasGloss(item) && [" · ", <Gloss key="gloss" item={item} />]}
          </span>
          {group && <small class="muted">{content(`letter.${group}` as ContentKey)}</small>}
        </p>
        <ReplayButton words={words} />
      </div>
      <OwnSentence word={symbol} />
      {letter && <LetterNotes letter={letter} knows={knows} />}
      {!said && syllables.map((one, at) => <FinalSound key={at} syllable={one} />)}
      {said && <p class="path-note">{t("path.bySight")}</p>}
      {said && syllables.map((one, at) => <Reason key={at} syllable={one} showsSaid />)}
      {twin && <Twins symbol={symbol} twin={twin} />}
    </section>
  );
}

export function LetterNotes({ letter, knows }: { letter: Letter; knows: Knows }) {
  return (
    <p class="path-note">
      {notesOn(letter, knows).map((text) => [<Prose key={text} text={text} />, " "])}
    </p>
  );
}

function notesOn({ kind, glyph, ipa, obsolete }: Letter, knows: Knows): Key[] {
  const notes: Key[] = [];
  const sound = kind === "vowel" ? ipa.replace(/[ːʔ]/g, "") : ipa;
  if (sound) notes.push(`path.sound.${sound}` as Key);
  const final = knows("otherFinals") && LATE_FINALS.get(glyph);
  if (final) notes.push(`path.final.${final}` as Key);
  if (kind === "tone") notes.push("path.mark");
  else if (glyph.includes("-")) notes.push(glyph.startsWith("-") ? "path.carrier" : "path.before");
  if (obsolete === "yes") notes.push("path.obsolete");
  return notes;
}

function Twins({ symbol, twin }: { symbol: string; twin: string }) {
  return (
    <div class="path-twins">
      {[symbol, twin].map((one) => (
        <button
          key={one}
          type="button"
          class="cell"
          lang="th"
          aria-label={letterOf(one)?.name}
          onClick={() => say(itemOf(one).words)}
        >
          <Glyph symbol={one} />
        </button>
      ))}
      <p>
        <Prose text={`path.twin.${symbol}` as Key} />
      </p>
    </div>
  );
}

function RuleCard({ rule, knows }: { rule: Rule; knows: Knows }) {
  const examples = rule.examples.map(({ word }) => itemOf(word));
  const [at, setAt] = useState(0);
  const shown = examples[at] as Item;
  const syllables = shown.reading?.syllables ?? [];
  const toned =
    rule.about === "tone" ? syllables[0] : syllables.find((one) => one.reason.via === "borrowed");
  useEffect(() => {
    const phrases = examples.flatMap(({ words }) => words.phrases);
    say({ language: "th", phrases }, "normal", setAt);
  }, []);
  return (
    <section class="card path-card rule" data-testid="introduction">
      <h2>{t("path.new.rule")}</h2>
      <h3>{t(`path.rule.${rule.id}` as Key)}</h3>
      <p class="path-note">
        <Prose text={`path.rule.${rule.id}.text` as Key} />
      </p>
      {examples.length > 1 && (
        <div class="path-examples">
          {examples.map((example, index) => (
            <button
              key={example.symbol}
              type="button"
              class="button"
              aria-pressed={index === at}
              onClick={() => {
                setAt(index);
                say(example.words);
              }}
            >
              <Written item={example} />
            </button>
          ))}
        </div>
      )}
      <div key={at} class="path-worked" aria-live="off" data-alone={examples.length === 1}>
        <Working rule={rule} example={rule.examples[at] as Example} syllables={syllables} />
        <div class="path-named">
          <Picture image={shown.cue.image} />
          <p>
            <strong>
              <Roman>{shown.cue.roman ?? ""}</Roman>
            </strong>
            <Gloss item={shown} />
          </p>
          <ReplayButton words={shown.words} />
        </div>
        {toned && <WhyTone syllable={toned} knows={knows} />}
      </div>
    </section>
  );
}

type WorkingProps = { rule: Rule; example: Example; syllables: SyllableView[] };

/** A sum of sounds would hide a rule about spelling, so there the letters in question stand out. */
function Working({ rule, example: { word, marked, plain }, syllables }: WorkingProps) {
  const isSum = !plain && (rule.about === "tone" || rule.about === "spelling");
  if (isSum) return syllables.map((syllable, at) => <Joining key={at} syllable={syllable} />);
  const parts = marked
    .split(/[[\]]/)
    .map((part, at) => (at % 2 ? <mark key={at}>{part}</mark> : part));
  return (
    <p class="path-respelled" lang="th" translate={false}>
      <span>{parts}</span>
      {(plain || rule.about === "type") && [
        <small key="sign">→</small>,
        <span key="other" data-face={rule.id}>
          {plain ?? word}
        </span>,
      ]}
    </p>
  );
}

/** Until live and dead syllables have been met, the class is the whole reason. */
export function WhyTone({ syllable, knows }: { syllable: SyllableView; knows: Knows }) {
  if (knows("dead")) return <Reason syllable={syllable} showsSaid />;
  return (
    <span class="reason" data-tone={syllable.tone}>
      <ToneCurve tone={syllable.tone} isNamed />
      <span>
        {content(`letter.${syllable.consonantClass}`)} <b>→ {toneName(syllable.tone)}</b>
      </span>
    </span>
  );
}
