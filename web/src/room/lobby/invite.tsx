import { useInvite } from "../../client/use-invite";
import { can, type ViewProps } from "../../client/view";
import { CopyField } from "../../ui/copy-field";
import { Code } from "../../ui/text";
import { HostOnly } from "../hosting/host-only";
import { t } from "../strings";

const QUIET_ZONE = 3;

export function Invite({ view }: ViewProps) {
  const { code, locked } = view;
  const invite = useInvite(code, can(view, "manage"));
  return (
    <div class="invite">
      <p class="invite-code">
        <span>{t("setup.code")}</span>
        <Code>{code}</Code>
      </p>
      <QrCode rows={invite.qr} />
      <CopyField label={t("lobby.link")} value={invite.url} />
      {locked && <p class="note">{t("error.room_locked")}</p>}
      {!invite.reachable && <p class="note">{t("lobby.unreachable")}</p>}
      <HostOnly place="invite" />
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
