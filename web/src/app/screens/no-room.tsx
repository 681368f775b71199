import { goHome, shownGame } from "../../base/router";
import { type Ending, keepsSeat } from "../../client/connection-state";
import { tabSeat } from "../../client/seats";
import { dismissEnding, seat as ownSeat, resume } from "../../client/session";
import { NeedsServer } from "../../stores/offline/needs-server";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { t } from "../strings";

export function Rejoining() {
  return (
    <Page title={t(`variant.${shownGame.value}`)}>
      <p role="status">{t("connection.rejoining")}</p>
      {!ownSeat.value?.onDevice && <NeedsServer>{null}</NeedsServer>}
    </Page>
  );
}

export function Ended({ reason }: { reason: Ending }) {
  const seat = tabSeat();
  return (
    <Page title={t(`variant.${shownGame.value}`)}>
      <p role="alert">{t(`room.ended.${reason}`)}</p>
      {keepsSeat(reason) && seat && (
        <Button onClick={() => resume(seat)}>
          {t(reason === "failed" ? "tryAgain" : "room.playHere")}
        </Button>
      )}
      {reason === "cleared" && (
        <Button look="primary" onClick={dismissEnding}>
          {t("room.joinAgain")}
        </Button>
      )}
      <Button look={reason === "cleared" ? "plain" : "primary"} onClick={() => goHome()}>
        {t("home")}
      </Button>
    </Page>
  );
}
