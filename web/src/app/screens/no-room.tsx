import { t } from "../../base/i18n";
import { go } from "../../base/router";
import { tabSeat } from "../../client/seats";
import { type Ending, ending, seat as ownSeat, resume } from "../../client/session";
import { NeedsServer } from "../../features/offline/needs-server";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";

export function Rejoining() {
  return (
    <Page title={t("title")}>
      <p role="status">{t("connection.rejoining")}</p>
      {!ownSeat.value?.onDevice && <NeedsServer>{null}</NeedsServer>}
    </Page>
  );
}

export function Ended({ reason }: { reason: Ending }) {
  const seat = tabSeat();
  const joinAgain = () => {
    ending.value = null;
  };
  return (
    <Page title={t("title")}>
      <p role="alert">{t(`room.ended.${reason}`)}</p>
      {(reason === "replaced" || reason === "failed") && seat && (
        <Button onClick={() => resume(seat)}>
          {t(reason === "failed" ? "mic.again" : "room.playHere")}
        </Button>
      )}
      {reason === "lost" && <Button onClick={joinAgain}>{t("room.joinAgain")}</Button>}
      <Button look="primary" onClick={() => go("")}>
        {t("home")}
      </Button>
    </Page>
  );
}
