/** The end of homework. Its result is taken at once, without waiting for a tap. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { go } from "../../../base/router";
import { leave, send } from "../../../client/session";
import type { ViewProps } from "../../../client/view";
import { WinNews } from "../../../room/game/win";
import { Button } from "../../../ui/button";
import { t as homeworkText } from "../strings";
import { type Attempt, justPlayed } from "./attempts";
import { finish } from "./hand-in";

export const HomeworkNews = ({ view }: ViewProps) => (
  <WinNews view={view} winners={view.winners} ifNobody={homeworkText("homework.allAsked")} />
);

/** `children` is the news, where it has room for a card. */
type Props = { attempt: Attempt; isDone: boolean; children: ComponentChildren };

export default function HomeworkWin({ attempt, isDone, children }: Props) {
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
    justPlayed.value = attempt.id;
    go(`#hw=${attempt.link}`, "replace");
  }
  return (
    <section class={children ? "win card" : "win"}>
      {children}
      <Button look="primary" aria-busy={needsReport} onClick={close}>
        {homeworkText("homework.finish")}
      </Button>
    </section>
  );
}
