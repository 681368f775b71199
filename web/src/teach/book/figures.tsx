/** The parts of a record that are both on the screen and on a page for parents. */
import type { ComponentChildren } from "preact";
import { language } from "../../base/i18n";
import { DeckProvider, useCue } from "../../content/deck";
import { Glyph } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { meaningOf } from "../../content/meaning";
import { shortDay } from "../../stores/book/dates";
import type { Term } from "../../stores/book/entries";
import type { Tally } from "../../stores/book/records";
import { rich, t } from "../../stores/book/strings";
import type { Missed, Subject } from "../../stores/book/sums";
import { Name } from "../../ui/text";
import { percentText, TallyBar } from "./tally";

export function Weeks({ weeks }: { weeks: { week: number; tally: Tally }[] }) {
  return (
    <section class="weeks" aria-label={t("book.weeks")} tabIndex={0}>
      <ol>
        {weeks.map(({ week, tally }) => (
          <li key={week}>
            <b>{percentText(tally)}</b>
            <TallyBar tally={tally} />
            <small>{shortDay(week)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

type InSubjectProps = { subject: Subject; term: Term; children: ComponentChildren };

export function InSubject({ subject, term: { glossary }, children }: InSubjectProps) {
  const deck = { language: subject === "letters" ? "th" : subject, glossary } as const;
  return <DeckProvider deck={deck}>{children}</DeckProvider>;
}

export function MissedList({ missed, ofClass }: { missed: Missed[]; ofClass?: boolean }) {
  return (
    <ul class="still-missed">
      {missed.map((each) => (
        <MissedCard key={each.symbol} missed={each} ofClass={ofClass} />
      ))}
    </ul>
  );
}

function MissedCard({ missed, ofClass }: { missed: Missed; ofClass?: boolean }) {
  const { symbol, pupils, takenFor } = missed;
  const cue = useCue(symbol);
  const letter = letterOf(symbol);
  // Parents abroad may not read a letter's Thai name.
  const name = letter && (language.value === "th" ? letter.name : letter.roman);
  const about = name ?? [cue.roman, meaningOf(cue)].filter(Boolean).join(" · ");
  return (
    <li>
      <Glyph symbol={symbol} />
      {about && (
        <small class="muted">
          <Name>{about}</Name>
        </small>
      )}
      {ofClass && <b>{t("book.pupilCount", { count: pupils })}</b>}
      {takenFor.slice(0, 2).map(([chosen, count]) => (
        <small key={chosen}>
          {rich("book.takenFor", { chosen: <Glyph symbol={chosen} />, count })}
        </small>
      ))}
    </li>
  );
}

/** A line of a list: what it is, and how it went. */
export function Line({ title, detail, tally }: { title: string; detail: string; tally: Tally }) {
  return (
    <span class="book-line">
      <span>
        <Name>{title}</Name>
        <small class="muted">{detail}</small>
      </span>
      <TallyBar tally={tally} />
      <b>{percentText(tally)}</b>
    </span>
  );
}
