import { download } from "../../base/files";
import type { Report, View } from "../../base/protocol";
import { send } from "../../client/session";
import { noteReportSaved } from "../../room/report-offer";
import { reportCsv } from "./report-csv";

export function downloadReport(view: View, report: Report): void {
  download(`thai-bingo-${view.code}.csv`, reportCsv(report));
  noteReportSaved(view);
}

export default async function saveReport(view: View): Promise<boolean> {
  const ack = await send("room:report", {}, "report to save");
  if (ack?.ok) downloadReport(view, ack);
  return Boolean(ack?.ok);
}
