import { OUT_OF_LINE } from "../../base/in-app";
import type { HostStatus } from "../../base/protocol";
import { askHost } from "../../client/hosting";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { Confirm } from "../../ui/dialog";
import { Opener } from "../../ui/opener";
import { toast } from "../../ui/toasts";
import { rich, t } from "./strings";

const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest";
const INSTALLERS: Record<string, string> = { win32: ".msi", darwin: ".pkg" };

export async function change(wish: Parameters<typeof askHost>[0]): Promise<boolean> {
  const isDone = await askHost(wish);
  if (!isDone) toast(t("error.unreachable"));
  return isDone;
}

/** Unless it `standsAlone`, an invitation above it shows the address. */
export function Sharing({ status, standsAlone }: { status: HostStatus; standsAlone?: boolean }) {
  const { share, sharedUrl, system } = status;
  const isOff = share === "off" || share === "missing";
  const stop = () => change({ share: false });
  const download = (
    <a href={DOWNLOADS} target="_blank" rel="noreferrer">
      {t("host.download", { kind: INSTALLERS[system] ?? ".deb, .rpm" })}
    </a>
  );
  return (
    <>
      {standsAlone && sharedUrl && (
        <CopyField label={t("host.address")} value={`${sharedUrl}/${OUT_OF_LINE}`} />
      )}
      <p role="status" class={share === "missing" || share === "failing" ? "note" : "muted"}>
        {rich(`host.share.${share}`, { download })}
      </p>
      {share === "on" ? (
        <Opener
          opens={(close) => (
            <Confirm
              title={t("host.stop")}
              question={t("host.stopAbout")}
              answers={[[t("host.stop"), stop]]}
              onClose={close}
            />
          )}
        >
          {t("host.stop")}
        </Opener>
      ) : (
        <Button
          look={standsAlone && isOff ? "primary" : "plain"}
          icon={isOff ? "globe" : undefined}
          // The second half of a double click would cancel the first.
          onClick={({ detail }) => detail < 2 && change({ share: isOff })}
        >
          {t(isOff ? "host.share" : "cancel")}
        </Button>
      )}
    </>
  );
}
