import type { Report, Score } from "../../base/protocol";
import { useGlossary } from "../../content/deck";
import { Glyph } from "../../content/glyph";
import { Meaning } from "../../content/meaning";
import { Picture, pictureOf } from "../../content/picture";
import { Roman } from "../../content/reading/syllable";
import { percentOf, sumOf, tallyOf } from "../../stores/book/marks";
import type { Tally } from "../../stores/book/records";
import { Name } from "../../ui/text";
import { inWords, OUTCOMES, percentText, SIGNS } from "../book/tally";
import { helpedIn } from "./report-csv";
import { t } from "./strings";

export function HeatMap({ report }: { report: Report }) {
  const { symbols, players } = report;
  const helped = helpedIn(report);
  return (
    <section class="heat-map" tabIndex={0} aria-label={t("report.heatMap")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("report.name")}</th>
            <th scope="col">{t("book.percent")}</th>
            {OUTCOMES.map((outcome) => (
              <th key={outcome} scope="col" title={t(`book.${outcome}`)}>
                <span aria-hidden="true">{SIGNS[outcome]}</span>
                <span class="unseen">{t(`book.${outcome}`)}</span>
              </th>
            ))}
            {helped > 0 && (
              <th scope="col" title={t("book.helped")}>
                <span aria-hidden="true">{SIGNS.right}*</span>
                <span class="unseen">{t("book.helped")}</span>
              </th>
            )}
            {symbols.map(({ symbol }) => (
              <th key={symbol} scope="col">
                <Heading symbol={symbol} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.length > 1 && (
            <tr>
              <th scope="row">{t("book.everyone")}</th>
              <Totals tally={sumOf(players.map(tallyOf))} />
              {helped > 0 && <td>{helped}</td>}
              {symbols.map((score) => (
                <Share key={score.symbol} tally={tallyOf(score)} />
              ))}
            </tr>
          )}
          {players.map((player) => (
            <tr key={player.playerId}>
              <th scope="row">
                <Name>{player.name}</Name>
              </th>
              <Totals tally={tallyOf(player)} />
              {helped > 0 && <td>{player.helped ?? 0}</td>}
              {player.scores.map((score, index) => (
                <Marks key={index} score={score} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Totals({ tally }: { tally: Tally }) {
  return (
    <>
      <Share tally={tally} />
      {OUTCOMES.map((outcome) => (
        <td key={outcome}>{tally[outcome]}</td>
      ))}
    </>
  );
}

function heatOf(tally: Tally) {
  const share = percentOf(tally);
  return share === null ? undefined : Math.min(3, Math.floor(share / 25));
}

const Share = ({ tally }: { tally: Tally }) => (
  <td data-heat={heatOf(tally)} title={inWords(tally)}>
    {percentText(tally)}
  </td>
);

/** A sign for each time that a pupil was asked. */
function Marks({ score }: { score: Score }) {
  const tally = tallyOf(score);
  const [only, other] = OUTCOMES.filter((outcome) => tally[outcome]);
  if (!only) return <td />;
  const look = other ? { "data-heat": heatOf(tally) } : { "data-outcome": only };
  return (
    <td {...look} title={inWords(tally)}>
      {OUTCOMES.map((outcome) => SIGNS[outcome].repeat(tally[outcome])).join("")}
      {Boolean(score.helped) && <abbr title={t("book.helped")}>*</abbr>}
    </td>
  );
}

function Heading({ symbol }: { symbol: string }) {
  const word = useGlossary().get(symbol);
  return (
    <span class="heading">
      <Picture image={pictureOf(word)} />
      <Glyph symbol={symbol} />
      {word && (
        <small>{word.meaning ? <Meaning of={word} /> : <Roman>{word.roman ?? ""}</Roman>}</small>
      )}
    </span>
  );
}
