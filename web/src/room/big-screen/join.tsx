import { useInvite } from "../../client/use-invite";
import type { ViewProps } from "../../client/view";
import { Icon } from "../../ui/icon";
import { Code } from "../../ui/text";
import { QrCode } from "../lobby/invite";
import { Fit } from "./fit";
import { t } from "./strings";

/** A ticket that fills half of the lobby, and a corner of every other scene. */
export function Join({ view }: ViewProps) {
  const invite = useInvite(view.code);
  return (
    <section class="show-join show-card" aria-label={t("lobby.invite")}>
      <p class="show-join-cue">{t("show.scan")}</p>
      <QrCode rows={invite.qr} />
      <Fit class="show-code">
        <Code>{view.code}</Code>
      </Fit>
      <Fit class="show-address">
        {view.locked ? (
          <p>
            <Icon name="lock" /> {t("error.room_locked")}
          </p>
        ) : invite.reachable ? (
          <p translate={false}>{invite.typed}</p>
        ) : (
          <p>{t("lobby.unreachable")}</p>
        )}
      </Fit>
    </section>
  );
}
