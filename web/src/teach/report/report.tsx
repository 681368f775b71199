import { useEffect, useState } from "preact/hooks";
import type { Report } from "../../base/protocol";
import { send } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { DeckProvider, useGlossary } from "../../content/deck";
import { Glyph } from "../../content/glyph";
import { meaningOf } from "../../content/meaning";
import { Picture, pictureOf } from "../../content/picture";
import { toneName } from "../../content/reading/explain";
import { ToneCurve } from "../../content/reading/tone-curve";
import { playAgain } from "../../room/evening/next-round";
import { sumOf, tallyOf } from "../../stores/book/marks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { lazy } from "../../ui/lazy";
import { inWords, Overall, percentText } from "../book/tally";
import { HeatMap } from "./heat-map";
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
