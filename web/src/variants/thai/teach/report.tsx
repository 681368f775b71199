import { useEffect, useState } from "preact/hooks";
import { download } from "../../../base/files";
import type { Report, Score } from "../../../base/protocol";
import { send } from "../../../client/session";
import { can, type ViewProps } from "../../../client/view";
import { Glyph } from "../../../content/glyph";
import { playAgain } from "../../../room/win";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Name } from "../../../ui/text";
import { percent, reportCsv } from "./report-csv";
import { rich, t } from "./strings";
import "./report.css";

const MOST_TO_REPLAY = 12;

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
        <>
          <div class="row">
            {mayReplay && report.missed.length > 0 && (
              <Button
                look="primary"
                onClick={() => playAgain(view, report.missed.slice(0, MOST_TO_REPLAY))}
              >
                {t("report.playMissed")}
              </Button>
            )}
            <Button onClick={() => download(`thai-bingo-${view.code}.csv`, reportCsv(report))}>
              {t("report.export")}
            </Button>
          </div>
          <HeatMap report={report} />
          {report.confusions.length > 0 && <h3>{t("report.confusions")}</h3>}
          <ul class="confusions">
            {report.confusions.map(({ symbol, chosen, count }) => (
              <li key={symbol + chosen}>
                {rich("report.confusion", {
                  symbol: <Glyph symbol={symbol} />,
                  chosen: <Glyph symbol={chosen} />,
                  count,
                })}
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}

function HeatMap({ report: { symbols, players } }: { report: Report }) {
  return (
    <section class="heat-map" tabIndex={0} aria-label={t("report.heatMap")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("report.name")}</th>
            <th scope="col">{t("report.percent")}</th>
            {symbols.map(({ symbol }) => (
              <th key={symbol} scope="col">
                <Glyph symbol={symbol} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.length > 1 && (
            <tr>
              <th scope="row" colSpan={2}>
                {t("report.everyone")}
              </th>
              {symbols.map((score) => (
                <Heat key={score.symbol} score={score} asPercent />
              ))}
            </tr>
          )}
          {players.map((player) => (
            <tr key={player.playerId}>
              <th scope="row">
                <Name>{player.name}</Name>
              </th>
              <Heat score={player} asPercent />
              {player.scores.map((score, index) => (
                <Heat key={index} score={score} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Heat({ score, asPercent }: { score: Score; asPercent?: boolean }) {
  const share = percent(score);
  if (share === null) return <td>{score.asked ? "–" : ""}</td>;
  const mark = { 0: "×", 100: "✓" }[share];
  return (
    <td data-heat={Math.min(3, Math.floor(share / 25))} title={`${score.right}/${score.answered}`}>
      {asPercent || !mark ? share : mark}
    </td>
  );
}
