/** One sheet for each child's parents. It names no other child, and compares with none. */

import { Glyph } from "../../content/glyph";
import { LETTERS } from "../../content/letters";
import { usePrinter } from "../../room/paper/print/printer";
import { longDay } from "../../stores/book/dates";
import type { Term } from "../../stores/book/entries";
import type { Pupil, SchoolClass } from "../../stores/book/records";
import { t } from "../../stores/book/strings";
import {
  attendanceIn,
  byPupil,
  byWeek,
  type Standing,
  shareOut,
  sittingsOf,
  standingOf,
  totalOf,
} from "../../stores/book/sums";
import { Button } from "../../ui/button";
import { Name } from "../../ui/text";
import { InSubject, Line, MissedList, Weeks } from "./figures";
import { Overall } from "./tally";
import "./parents.css";

// As much as fits on one A4 or Letter page.
const MOST = { weeks: 12, missed: 6, knownLetters: 60, knownWordsLength: 100, lessons: 4 };

type Props = { group: SchoolClass; pupils: Pupil[]; term: Term };

export function PrintButton({ children, ...props }: Props & { children: string }) {
  const print = usePrinter();
  return <Button onClick={() => print(<Sheets {...props} />, "for-parents")}>{children}</Button>;
}

export function Sheets({ group, pupils, term }: Props) {
  const [own, attendanceOf] = [byPupil(term.results), attendanceIn(term.results)];
  return pupils.map((pupil) => {
    const results = own.get(pupil.id);
    return (
      results && (
        <Sheet
          key={pupil.id}
          {...{ group, pupil }}
          held={attendanceOf(results).held}
          term={{ ...term, results }}
        />
      )
    );
  });
}

type SheetProps = { group: SchoolClass; pupil: Pupil; term: Term; held: number };

function Sheet({ group, pupil, term, held }: SheetProps) {
  const { results } = term;
  const [sittings, standings] = [sittingsOf(results), standingOf(results)];
  const days = new Set([results[0], results.at(-1)].map((result) => longDay(result?.at ?? 0)));
  return (
    <section class="sheet stack">
      <header>
        <h1>
          <Name>{pupil.name}</Name>
        </h1>
        <p>
          <Name>{group.name}</Name> · {[...days].join(" – ")} ·{" "}
          {t("book.tookPart", { count: sittings.length, held })}
        </p>
      </header>
      <p>{t("book.forParents")}</p>
      <Overall tally={totalOf(results)} />
      <h2>{t("book.weeks")}</h2>
      <Weeks weeks={byWeek(results).slice(-MOST.weeks)} />
      <Known standings={standings.filter(({ known }) => known.length)} term={term} />
      <ToPractise standings={standings.filter(({ missed }) => missed.length)} term={term} />
      <h2>{t("book.latest")}</h2>
      <div>
        {sittings.slice(-MOST.lessons).map(({ id, lessonName, kind, at, results: sat }) => (
          <Line
            key={id}
            title={lessonName}
            detail={`${t(`book.${kind}`)} · ${longDay(at)}`}
            tally={totalOf(sat)}
          />
        ))}
      </div>
      <h2 class="comment">{t("book.comment")}</h2>
    </section>
  );
}

type PartProps = { standings: Standing[]; term: Term };

/** Letters in the alphabet's order, and the words that were met last. */
function shownOf({ subject, known }: Standing, room: number): string[] {
  if (subject !== "letters")
    return known.slice(-room).filter((_, at, last) => last.slice(at).join("  ").length <= room);
  const inOrder = LETTERS.map(({ glyph }) => glyph).filter((glyph) => known.includes(glyph));
  return inOrder.slice(0, MOST.knownLetters);
}

function Known({ standings, term }: PartProps) {
  if (!standings.length) return null;
  const room =
    MOST.knownWordsLength / standings.filter((each) => each.subject !== "letters").length;
  return (
    <>
      <h2>{t("book.knows", { count: standings.flatMap(({ known }) => known).length })}</h2>
      <p class="known-symbols">
        {standings.map((standing) => (
          <InSubject key={standing.subject} subject={standing.subject} term={term}>
            {shownOf(standing, room).map((symbol) => (
              <Glyph key={symbol} symbol={symbol} />
            ))}
            {shownOf(standing, room).length < standing.known.length && <span>…</span>}
          </InSubject>
        ))}
      </p>
    </>
  );
}

function ToPractise({ standings, term }: PartProps) {
  const shown = shareOut(
    standings.map(({ missed }) => missed),
    MOST.missed,
  );
  return (
    <>
      <h2>{t("book.practise")}</h2>
      {!standings.length && <p>{t("book.noneMissed")}</p>}
      <div class="to-practise">
        {standings.map(({ subject }, index) => (
          <InSubject key={subject} subject={subject} term={term}>
            <MissedList missed={shown[index] ?? []} />
          </InSubject>
        ))}
      </div>
    </>
  );
}
