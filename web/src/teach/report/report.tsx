import { useEffect, useState } from "preact/hooks";
import type { Report, Score } from "../../base/protocol";
import { send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { DeckProvider, useGlossary } from "../../content/deck";
import { Glyph } from "../../content/glyph";
import { Meaning, meaningOf } from "../../content/meaning";
import { Picture, pictureOf } from "../../content/picture";
import { toneName } from "../../content/reading/explain";
import { Roman } from "../../content/reading/syllable";
import { ToneCurve } from "../../content/reading/tone-curve";
import { playAgain } from "../../room/evening/next-round";
import { percentOf, sumOf, tallyOf } from "../../stores/book/marks";
import type { Tally } from "../../stores/book/records";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { lazy } from "../../ui/lazy";
import { Name } from "../../ui/text";
import { inWords, OUTCOMES, Overall, percentText, SIGNS } from "../book/tally";
import { helpedIn } from "./report-csv";
import { scoresByTone } from "./report-tones";
import { downloadReport } from "./save-report";
import { rich, t } from "./strings";
import "./report.css";

const MOST_TO_REPLAY = 12;

const RoomClass = lazy(() => import("../book/room-class"));

export default function ReportDialog({ view, onClose }: ViewProps & { onClose(): void }) {
  const [report, setReport] = useState<Report | null>(null);
  useEffect(() => {
    send("room:report", {}, `report ${view.turn} ${view.phase}`).then(
      (ack) => ack?.ok && setReport(ack),
    );
  }, [view.turn, view.phase]);
  const mayReplay = can(view, "rematch") || can(view, "start");
  return (
    <Dialog title={t("report.title")} wide onClose={onClose}>
      {report?.players.length === 0 && <p>{t("report.empty")}</p>}
      {report && report.players.length > 0 && (
        <DeckProvider deck={{ language: view.language, glossary: report.glossary ?? [] }}>
          <Overall tally={sumOf(report.players.map(tallyOf))} />
          <div class="row">
            {mayReplay && report.missed.length > 0 && (
              <Button
                look="primary"
                onClick={() => playAgain(view, report.missed.slice(0, MOST_TO_REPLAY))}
              >
                {t("report.playMissed")}
              </Button>
            )}
            <Button onClick={() => downloadReport(view, report)}>{t("report.export")}</Button>
          </div>
          <HeatMap report={report} />
          <p class="muted">{t("report.key")}</p>
          {helpedIn(report) > 0 && <p class="muted">{t("report.helpedKey")}</p>}
          {(view.deck === "tones" || view.deck === "syllables") && <ByTone report={report} />}
          {report.confusions.length > 0 && <h3>{t("report.confusions")}</h3>}
          <ul class="confusions">
            {report.confusions.map(({ symbol, chosen, count }) => (
              <li key={`${symbol} ${chosen}`}>
                {rich("report.confusion", {
                  symbol: <Pictured symbol={symbol} />,
                  chosen: <Pictured symbol={chosen} />,
                  count,
                })}
              </li>
            ))}
          </ul>
          {view.you.hasClassReport && <RoomClass view={view} inReport />}
        </DeckProvider>
      )}
    </Dialog>
  );
}

function Pictured({ symbol }: { symbol: string }) {
  const word = useGlossary().get(symbol);
  return (
    <>
      <Glyph symbol={symbol} />
      {pictureOf(word) && [
        " ",
        <Picture key="picture" image={pictureOf(word)} alt={meaningOf(word)} />,
      ]}
    </>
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

function ByTone({ report }: { report: Report }) {
  const scores = scoresByTone(report);
  if (scores.length < 2) return null;
  return (
    <>
      <h3>{t("report.byTone")}</h3>
      <ul class="by-tone">
        {scores.map(([tone, score]) => (
          <li key={tone}>
            <ToneCurve tone={tone} isNamed />
            {toneName(tone)}
            <strong title={inWords(tallyOf(score))}>{percentText(tallyOf(score))}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}

function HeatMap({ report }: { report: Report }) {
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
              <th scope="col" title={t("report.helped")}>
                <span aria-hidden="true">{SIGNS.right}*</span>
                <span class="unseen">{t("report.helped")}</span>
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
      {Boolean(score.helped) && <abbr title={t("report.helped")}>*</abbr>}
    </td>
  );
}
