/** The end of homework. Its result is taken at once, without waiting for a tap. */
import { useEffect } from "preact/hooks";
import { go } from "../base/router";
import { leave, send } from "../client/session";
import type { ViewProps } from "../client/view";
import type { Attempt } from "../features/homework/attempts";
import { finish } from "../features/homework/hand-in";
import { t as homeworkText } from "../features/homework/strings";
import { Button } from "../ui/button";
import { useSkin } from "./skin";
import { Winners } from "./win";

type Props = ViewProps & { attempt: Attempt; isDone: boolean };

export default function HomeworkWin({ view, attempt, isDone }: Props) {
  const { shout } = useSkin();
  const needsReport = isDone && !attempt.result;
  async function takeResult(): Promise<boolean> {
    const ack = await send("room:report", {}, "homework's report");
    if (ack?.ok) finish(attempt, ack);
    return Boolean(ack?.ok);
  }
  useEffect(() => {
    if (needsReport) takeResult();
  }, [needsReport]);
  if (!isDone) return null;

  async function close() {
    if (needsReport && !(await takeResult())) return;
    await leave("room:leave");
    go(`#hw=${attempt.link}`, "replace");
  }
  return (
    <section class="win card" role="alert">
      <h2>{view.winners.length ? shout() : homeworkText("homework.allAsked")}</h2>
      <Winners view={view} winners={view.winners} />
      <Button look="primary" aria-busy={needsReport} onClick={close}>
        {homeworkText("homework.finish")}
      </Button>
    </section>
  );
}
