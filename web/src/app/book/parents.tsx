/** One sheet for each child's parents. It names no other child, and compares with none. */
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Glyph } from "../../content/glyph";
import { longDay } from "../../features/book/dates";
import type { Term } from "../../features/book/entries";
import type { Pupil, Result, SchoolClass } from "../../features/book/records";
import { t } from "../../features/book/strings";
import { byPupil, byWeek, sittingsOf, standingOf, totalOf } from "../../features/book/sums";
import { Overall } from "../../features/book/tally";
import { fontsLoadedFor } from "../../room/print/fonts";
import { Button } from "../../ui/button";
import { Name } from "../../ui/text";
import { InSubject, Line, MissedList, Weeks } from "./figures";
import "../../room/print/print.css";
import "./parents.css";

// As much as fits on one A4 or Letter page.
const MOST = { weeks: 12, missed: 6, known: 30, lessons: 5 };

type Props = { group: SchoolClass; pupils: Pupil[]; term: Term };

export function PrintButton({ children, ...props }: Props & { children: string }) {
  const [sheets] = useState(() => document.createElement("div"));
  useEffect(() => () => sheets.remove(), []);
  async function print() {
    sheets.className = "sheets for-parents";
    render(<Sheets {...props} />, sheets);
    document.body.append(sheets);
    await fontsLoadedFor(sheets.textContent ?? "");
    window.print();
  }
  return <Button onClick={print}>{children}</Button>;
}

function Sheets({ group, pupils, term }: Props) {
  const own = byPupil(term.results);
  return pupils.map((pupil) => {
    const results = own.get(pupil.id);
    return results && <Sheet key={pupil.id} {...{ group, pupil, term, results }} />;
  });
}

type SheetProps = { group: SchoolClass; pupil: Pupil; term: Term; results: Result[] };

function Sheet({ group, pupil, term, results }: SheetProps) {
  const [sittings, standings] = [sittingsOf(results), standingOf(results)];
  const days = new Set([results[0], results.at(-1)].map((result) => longDay(result?.at ?? 0)));
  const troubled = standings.filter(({ missed }) => missed.length);
  const learnt = standings.filter(({ known }) => known.length);
  const knownCount = learnt.flatMap(({ known }) => known).length;
  const held = sittingsOf(term.results).length;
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
      <Overall tally={totalOf(results)} />
      <h2>{t("book.weeks")}</h2>
      <Weeks weeks={byWeek(results).slice(-MOST.weeks)} />
      {knownCount > 0 && <h2>{t("book.knows", { count: knownCount })}</h2>}
      <p class="known-symbols">
        {learnt.map(({ subject, known }) => (
          <InSubject key={subject} subject={subject} term={term}>
            {known.slice(-Math.floor(MOST.known / learnt.length)).map((symbol) => (
              <Glyph key={symbol} symbol={symbol} />
            ))}
          </InSubject>
        ))}
        {learnt.some(({ known }) => known.length > MOST.known / learnt.length) && "…"}
      </p>
      <h2>{t("book.practise")}</h2>
      {!troubled.length && <p>{t("book.noneMissed")}</p>}
      <div class="to-practise">
        {troubled.map(({ subject, missed }) => (
          <InSubject key={subject} subject={subject} term={term}>
            <MissedList missed={missed.slice(0, Math.floor(MOST.missed / troubled.length))} />
          </InSubject>
        ))}
      </div>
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
