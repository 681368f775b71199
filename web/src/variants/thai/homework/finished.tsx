/** The pupil's last screen. */
import { useEffect } from "preact/hooks";
import type { Attempt } from "../../../features/homework/attempts";
import { type HandIn, resultLink, totalsOf } from "../../../features/homework/formats";
import { isHeldUp, sendWaiting } from "../../../features/homework/hand-in";
import { ShareLink, useAwaited } from "../../../features/homework/share-link";
import { rich, t } from "../../../features/homework/strings";
import { Dialog } from "../../../ui/dialog";
import { Icon } from "../../../ui/icon";
import { Opener } from "../../../ui/opener";
import { Name } from "../../../ui/text";

type Props = { attempt: Attempt; result: HandIn };

export function Finished({ attempt, result }: Props) {
  const { delivery, name, sheet } = attempt;
  useEffect(() => {
    sendWaiting();
  }, []);
  const isStuck = delivery === "waiting" && isHeldUp.value;
  return (
    <>
      <div class="homework-done">
        <Icon name="star" />
        <h2>{rich("homework.wellDone", { name: <Name>{name}</Name> })}</h2>
        <strong>{t("homework.score", totalsOf(result))}</strong>
        <p class="muted">
          <Name>{sheet.title}</Name>
        </p>
      </div>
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
