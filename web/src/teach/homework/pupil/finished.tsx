/** The pupil's last screen. */

import { useEffect } from "preact/hooks";
import type { Chosen } from "../../../room/settings/chosen";
import { startSameScreen } from "../../../room/start-here";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useRequest } from "../../../ui/fields";
import { Icon } from "../../../ui/icon";
import { Opener } from "../../../ui/opener";
import { Name } from "../../../ui/text";
import { useAwaited } from "../../../ui/use-awaited";
import { Samples } from "../../lessons/chooser/samples";
import { usePreview } from "../../lessons/chooser/use-preview";
import { type HandIn, resultLink, totalsOf } from "../formats";
import { ShareLink } from "../share-link";
import { rich, t } from "../strings";
import type { Attempt } from "./attempts";
import { isHeldUp, sendWaiting } from "./hand-in";
import { alone } from "./open";

type Props = { attempt: Attempt; result: HandIn };

/** There is no `lesson` once the homework has closed, or while the server can't be reached. */
export function Finished({ attempt, result, lesson }: Props & { lesson?: Chosen }) {
  return (
    <>
      <div class="homework-done">
        <Icon name="star" />
        <h2>{rich("homework.wellDone", { name: <Name>{attempt.name}</Name> })}</h2>
        <strong>{t("homework.score", totalsOf(result))}</strong>
        <p class="muted">
          <Name>{attempt.sheet.title}</Name>
        </p>
      </div>
      <Delivery attempt={attempt} result={result} />
      {lesson && <Practise lesson={lesson} attempt={attempt} />}
      {lesson && <Missed lesson={lesson} result={result} />}
    </>
  );
}

/** Whether the teacher has it, and the way to send it if not. It shows no score. */
export function Delivery({ attempt, result }: Props) {
  const { delivery } = attempt;
  useEffect(() => {
    sendWaiting();
  }, []);
  const isStuck = delivery === "waiting" && isHeldUp.value;
  return (
    <>
      <p class={delivery === "sent" ? "homework-sent" : "note"} role="status">
        {delivery === "sent" && <Icon name="check" />}
        {delivery === "sent" && t("homework.sent")}
        {delivery === "waiting" && t(isStuck ? "homework.heldUp" : "homework.sending")}
        {delivery === "byLink" && t("homework.oneMoreStep")}
      </p>
      {(delivery === "byLink" || isStuck) && (
        <Opener
          look={isStuck ? "plain" : "primary"}
          opens={(close) => (
            <Dialog title={t("homework.send")} onClose={close}>
              <Send attempt={attempt} result={result} />
            </Dialog>
          )}
        >
          {t("homework.send")}
        </Opener>
      )}
    </>
  );
}

/** Only the device on which a child played knows her level, so no classmate learns it here. */
export function Practise({ lesson, attempt }: { lesson: Chosen; attempt?: Attempt }) {
  const { run, busy, problem } = useRequest();
  const start = () =>
    startSameScreen([t("setup.me")], alone(lesson), [], { isEasier: attempt?.isEasier });
  return (
    <>
      <Button icon="redo" aria-busy={busy} onClick={() => run(start)}>
        {t("homework.practise")}
      </Button>
      {problem}
    </>
  );
}

function Missed({ lesson, result }: { lesson: Chosen; result: HandIn }) {
  const { deck } = usePreview(lesson);
  const missed = result.scores.flatMap(([symbol, right, , asked]) => (right < asked ? symbol : []));
  const symbols = deck?.symbols.filter(([symbol]) => missed.includes(symbol)) ?? [];
  if (!deck || !symbols.length) return null;
  return (
    <Samples
      heading={t("homework.lookAgain")}
      settings={lesson}
      preview={{ deck: { ...deck, symbols }, isBusy: false }}
    />
  );
}

function Send({ attempt: { sheet, name }, result }: Props) {
  const link = useAwaited(() => resultLink(sheet.book, result), [result.id]);
  return (
    <>
      <p>{t("homework.sendHow")}</p>
      {link && (
        <ShareLink label={t("homework.resultLink")} link={link} text={`${name}: ${sheet.title}`} />
      )}
    </>
  );
}
