/** For the host: who is watching, who has gone, and who is kept out. */
import { send } from "../../client/session";
import { can, playersOf, type ViewProps } from "../../client/view";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Opener } from "../../ui/opener";
import { Name } from "../../ui/text";
import { HandBack } from "../players/hand-back";
import { t } from "../strings";

export function Attendance({ view }: ViewProps) {
  if (!can(view, "manage")) return null;
  const { watchers, keptOut = [] } = view.you;
  return (
    <>
      {watchers && (
        <p class="watchers muted">
          <Icon name="eye" />
          {t("players.watching", { count: watchers })}
        </p>
      )}
      <HandBack view={view} />
      <ClearAbsent view={view} />
      {keptOut.length > 0 && (
        <details class="kept-out">
          <summary>{t("players.keptOut", { count: keptOut.length })}</summary>
          <ul>
            {keptOut.map(([playerId, name]) => (
              <li key={playerId}>
                <Name>{name}</Name>
                <Button
                  aria-label={`${t("players.readmit")}: ${name}`}
                  onClick={() => send("seat:readmit", { playerId }, `readmit ${playerId}`)}
                >
                  {t("players.readmit")}
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function ClearAbsent({ view }: ViewProps) {
  const absent = playersOf(view).filter(({ connected }) => !connected);
  // Only the owner has the key. One who lent the controls is absent too, and is never cleared.
  const count = absent.length - Number(!view.you.screenKey);
  if (count < 1) return null;
  return (
    <Opener
      opens={(close) => (
        <Confirm
          title={t("players.clear", { count })}
          question={t("players.clearAsk")}
          answers={[[t("players.clear", { count }), () => send("seat:clearAbsent", {})]]}
          onClose={close}
        />
      )}
    >
      {t("players.clear", { count })}
    </Opener>
  );
}
