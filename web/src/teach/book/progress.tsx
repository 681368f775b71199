import { useMemo, useState } from "preact/hooks";
import { meaningOf } from "../../content/meaning";
import type { Term } from "../../stores/book/entries";
import type { Pupil, SchoolClass } from "../../stores/book/records";
import { reviewOf } from "../../stores/book/review";
import { t } from "../../stores/book/strings";
import { byWeek, type Standing, standingOf, totalOf } from "../../stores/book/sums";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { InSubject, MissedList, Weeks } from "./figures";
import { startReview } from "./start-review";
import { Overall } from "./tally";

const SHOWN_AT_FIRST = 6;

type Props = { group: SchoolClass; pupil?: Pupil; term: Term };

/** How a class or a pupil is doing. `term` holds only their rows. */
export function Progress(props: Props) {
  const { results } = props.term;
  const [total, weeks, standings] = useMemo(
    () => [totalOf(results), byWeek(results), standingOf(results)] as const,
    [results],
  );
  const troubled = standings.filter(({ missed }) => missed.length);
  return (
    <>
      <Overall tally={total} />
      <h2>{t("book.weeks")}</h2>
      <Weeks weeks={weeks} />
      <h2>{t("book.missed")}</h2>
      <p class="muted">{t(troubled.length ? "book.missedAbout" : "book.noneMissed")}</p>
      {troubled.map((standing, index) => (
        <InSubject key={standing.subject} subject={standing.subject} term={props.term}>
          {troubled.length > 1 && <h3>{t(`book.subject.${standing.subject}`)}</h3>}
          <StillMissed {...props} standing={standing} isFirst={index === 0} />
        </InSubject>
      ))}
    </>
  );
}

function StillMissed(props: Props & { standing: Standing; isFirst: boolean }) {
  const { group, pupil, term, standing, isFirst } = props;
  const [showsAll, setShowsAll] = useState(false);
  const { run, busy, problem } = useRequest();
  const review = reviewOf(standing, new Map(term.glossary), meaningOf);
  const missed = showsAll ? standing.missed : standing.missed.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <MissedList missed={missed} ofClass={!pupil} />
      {missed.length < standing.missed.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {t("book.showAll", { count: standing.missed.length })}
        </Button>
      )}
      {problem}
      {review ? (
        <Button
          look={isFirst ? "primary" : "plain"}
          icon="play"
          aria-busy={busy}
          onClick={() => run(() => startReview(review, group, pupil))}
        >
          {t("book.review")}
        </Button>
      ) : (
        <p class="note">{t("book.tooFewToReview")}</p>
      )}
    </>
  );
}
