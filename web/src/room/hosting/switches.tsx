import { useEffect, useState } from "preact/hooks";
import type { HostStatus } from "../../base/protocol";
import { askHost } from "../../client/hosting";
import { Confirm, Dialog } from "../../ui/dialog";
import { Select } from "../../ui/fields";
import { Opener } from "../../ui/opener";
import { change, Sharing } from "./sharing";
import { t } from "./strings";
import "./hosting.css";

const WHILE_STARTING_MS = 500;
const OTHERWISE_MS = 3000;

type Props = { status: HostStatus; place: "home" | "invite" };

export default function Switches({ status, place }: Props) {
  const [hasQuit, setQuit] = useState(false);
  useEffect(() => {
    if (hasQuit) return;
    const pause = status.share === "starting" ? WHILE_STARTING_MS : OTHERWISE_MS;
    const timer = setInterval(() => askHost(), pause);
    return () => clearInterval(timer);
  }, [status.share, hasQuit]);

  if (hasQuit)
    return (
      <Dialog title={t("host.hasQuit")} onClose={() => setQuit(false)}>
        <p>{t("host.hasQuitAbout")}</p>
      </Dialog>
    );
  if (place === "invite")
    return (
      <div class="hosting stack">
        <Sharing status={status} />
        <Network {...status} />
      </div>
    );
  return (
    <div class="hosting-foot">
      <Opener
        icon="globe"
        opens={(close) => (
          <Dialog title={t("host.share")} onClose={close}>
            <Sharing status={status} standsAlone />
          </Dialog>
        )}
      >
        {t(status.share === "on" ? "host.shared" : "host.share")}
      </Opener>
      {status.canQuit && (
        <Opener
          opens={(close) => (
            <Confirm
              title={t("host.quit")}
              question={t("host.quitAbout")}
              answers={[[t("host.quit"), () => change({ quit: true }).then(setQuit)]]}
              onClose={close}
            />
          )}
        >
          {t("host.quit")}
        </Opener>
      )}
    </div>
  );
}

function Network({ networks, address, sharedUrl }: HostStatus) {
  // Opened at one of its addresses, the page invites to that one.
  const isLocal = /^(localhost|127\.|\[)/.test(location.hostname);
  if (networks.length < 2 || !address || sharedUrl || !isLocal) return null;
  return (
    <details>
      <summary>{t("host.wrongNetwork")}</summary>
      <Select
        label={t("host.network")}
        value={address}
        options={networks.map((each) => [each.address, `${each.address} · ${each.adapter}`])}
        onChange={(chosen) => change({ address: chosen })}
      />
    </details>
  );
}
