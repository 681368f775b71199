import { Button } from "../components/button";
import { Page } from "../components/page";
import { go } from "../device/router";
import { t } from "../i18n";
import { tabSeat } from "../net/seats";
import { type Ending, ending, resume } from "../net/session";

export function Rejoining() {
  return (
    <Page title={t("title")}>
      <p role="status">{t("connection.rejoining")}</p>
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
      {reason === "replaced" && seat && (
        <Button onClick={() => resume(seat)}>{t("room.playHere")}</Button>
      )}
      {reason === "lost" && <Button onClick={joinAgain}>{t("room.joinAgain")}</Button>}
      <Button look="primary" onClick={() => go("")}>
        {t("home")}
      </Button>
    </Page>
  );
}
