import { useEffect, useRef, useState } from "preact/hooks";
import { copyFrom } from "../base/clipboard";
import { t } from "../base/i18n";
import type { Invite as InviteData } from "../base/protocol";
import { siteUrl } from "../base/router";
import { isOnline } from "../client/session";
import { Button } from "../ui/button";
import { Code } from "../ui/text";
import { toast } from "../ui/toasts";

const QUIET_ZONE = 3;

/** The server makes the link, since only it knows an address that phones can reach. */
export function useInvite(code: string): InviteData {
  const [invite, setInvite] = useState<InviteData | null>(null);
  const online = isOnline.value;
  useEffect(() => {
    if (invite) return;
    fetch(siteUrl(`api/invite/${code}?origin=${encodeURIComponent(location.origin)}`))
      .then((response) => response.json())
      .then(setInvite, () => {});
  }, [code, online]);
  return invite ?? { url: siteUrl(`r/${code}`), reachable: true, qr: [] };
}

export function Invite({ code }: { code: string }) {
  const invite = useInvite(code);
  return (
    <div class="invite">
      <p class="invite-code">
        <span>{t("setup.code")}</span>
        <Code>{code}</Code>
      </p>
      <QrCode rows={invite.qr} />
      <CopyField label={t("lobby.link")} value={invite.url} />
      {!invite.reachable && <p class="note">{t("lobby.unreachable")}</p>}
    </div>
  );
}

export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    if (field.current) toast((await copyFrom(field.current)) ? "lobby.copied" : "lobby.copyByHand");
  }
  return (
    <div class="copy-field">
      <input ref={field} type="text" readOnly aria-label={label} value={value} translate={false} />
      <Button onClick={copy}>{t("lobby.copy")}</Button>
    </div>
  );
}

export function QrCode({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("lobby.qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}
