/** Right, wrong and unanswered, drawn the same way in the report and in the book. */
import { askedIn, percentOf } from "../../stores/book/marks";
import type { Tally } from "../../stores/book/records";
import { t } from "../../stores/book/strings";
import "./tally.css";

export const OUTCOMES = ["right", "wrong", "unanswered"] as const;
export const SIGNS = { right: "✓", wrong: "×", unanswered: "–" };

export const inWords = (tally: Tally) =>
  [t("book.tally", tally), tally.helped && t("book.helpedCount", { count: tally.helped })]
    .filter(Boolean)
    .join(". ");

export function percentText(tally: Tally): string {
  const share = percentOf(tally);
  return share === null ? "" : `${share}%`;
}

export function TallyBar({ tally }: { tally: Tally }) {
  return (
    <span class="tally-bar" role="img" aria-label={inWords(tally)} title={inWords(tally)}>
      {OUTCOMES.map(
        (outcome) =>
          tally[outcome] > 0 && (
            <span key={outcome} data-outcome={outcome} style={{ flexGrow: tally[outcome] }} />
          ),
      )}
    </span>
  );
}

/** The overall figure. Its counts are also the key to every bar and sign. */
export function Overall({ tally }: { tally: Tally }) {
  return (
    <div class="overall">
      <p>
        <strong>{percentText(tally)}</strong> {t("book.ofAsked", { asked: askedIn(tally) })}
      </p>
      <TallyBar tally={tally} />
      <ul>
        {OUTCOMES.map((outcome) => (
          <li key={outcome}>
            <span data-outcome={outcome} aria-hidden="true">
              {SIGNS[outcome]}
            </span>
            {t(`book.${outcome}`)} <b>{tally[outcome]}</b>
          </li>
        ))}
        {tally.helped && <li>{t("book.helpedCount", { count: tally.helped })}</li>}
      </ul>
    </div>
  );
}
