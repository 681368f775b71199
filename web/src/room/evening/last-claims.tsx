/** Before lots are drawn, the host asks whether anybody else has won on the same call. */
import { isOnline, send } from "../../client/session";
import type { ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { mayCheck, openCheck } from "../paper/check-button";
import { PlacedWinner } from "../paper/winner";
import { t } from "./strings";
import "./evening.css";

export default function LastClaims({ view, onClose }: ViewProps & { onClose(): void }) {
  const tied = view.winners.filter(({ place }) => place === 1);
  const thenClose = (act: () => void) => () => {
    onClose();
    act();
  };
  return (
    <Dialog title={t("evening.lastClaims")} onClose={onClose}>
      <p>{t("evening.lastClaimsAsk")}</p>
      <ol class="rounds" tabIndex={0} aria-label={t("win.winners")}>
        <li>
          {tied.map((winner) => (
            <p key={winner.playerId}>
              <PlacedWinner winner={winner} />
            </p>
          ))}
        </li>
      </ol>
      <Button
        look="primary"
        icon="dice"
        disabled={!isOnline.value}
        onClick={thenClose(() => send("game:breakTie", {}))}
      >
        {t("evening.drawAmong", { count: tied.length })}
      </Button>
      {mayCheck(view) && (
        <Button icon="paper" onClick={thenClose(() => openCheck(""))}>
          {t("paper.check")}
        </Button>
      )}
    </Dialog>
  );
}
