import { download } from "../../../base/files";
import type { View } from "../../../base/protocol";
import { send } from "../../../client/session";
import { reportCsv } from "./report-csv";

export default async function saveReport(view: View): Promise<boolean> {
  const ack = await send("room:report", {}, "report to save");
  if (ack?.ok) download(`thai-bingo-${view.code}.csv`, reportCsv(ack));
  return Boolean(ack?.ok);
}
