import { isOnline, leave, seat } from "../client/session";
import { can, hasCompany, type ViewProps } from "../client/view";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Opener } from "../ui/opener";
import { Code } from "../ui/text";
import { Chat, unreadCount } from "./chat/chat";
import { AddBot, SeatTools } from "./host-tools";
import { Invite } from "./invite";
import { LeaveQuestion, Menu } from "./menu";
import { isOneTap } from "./one-tap";
import { Players } from "./players";
import { t } from "./strings";

export function RoomBar({ view }: ViewProps) {
  const { sameScreen, variant } = view.settings;
  const count = Object.keys(view.players).length;
  const unread = unreadCount(view);
  const isUnderWay =
    view.called.length ||
    view.phase === "selecting" ||
    view.you.boards.some((b) => b.marked.length);
  const losesNothing =
    !view.you.id || (!hasCompany(view) && (!isUnderWay || view.phase === "over"));
  const back = { look: "quiet", icon: "back", label: t("room.leave") } as const;
  return (
    <header class="bar">
      {losesNothing ? (
        <Button {...back} onClick={() => leave("room:leave")} />
      ) : (
        <Opener {...back} opens={(close) => <LeaveQuestion view={view} onClose={close} />} />
      )}
      <h1>{sameScreen ? t(`variant.${variant}`) : <Code>{view.code}</Code>}</h1>
      {!(isOneTap(view) && isOnline.value) && <ConnectionBadge />}
      {!isOneTap(view) && (
        <>
          <Opener
            look="quiet"
            icon="text"
            label={
              unread
                ? t("chat.unread", { count: unread })
                : t(sameScreen ? "chat.log" : "chat.title")
            }
            data-unread={unread > 0}
            opens={(close) => (
              <Dialog title={t(sameScreen ? "chat.log" : "chat.title")} onClose={close}>
                <Chat view={view} />
              </Dialog>
            )}
          />
          <Opener
            look="quiet"
            icon="people"
            label={`${t("setup.players")} ${count}`}
            opens={(close) => <PlayersDialog view={view} onClose={close} />}
          >
            {String(count)}
          </Opener>
        </>
      )}
      <Opener
        look="quiet"
        icon="menu"
        label={t("menu")}
        opens={(close) => <Menu view={view} onClose={close} />}
      />
    </header>
  );
}

export function ConnectionBadge() {
  const online = isOnline.value;
  return (
    <span class={`badge ${online ? "online" : "offline"}`} role="status">
      <span>
        {t(
          seat.value?.onDevice
            ? "connection.local"
            : online
              ? "connection.online"
              : "connection.offline",
        )}
      </span>
    </span>
  );
}

function PlayersDialog({ view, onClose }: ViewProps & { onClose(): void }) {
  const manages = can(view, "manage");
  return (
    <Dialog title={t("setup.players")} onClose={onClose}>
      <Players view={view} toolsFor={(id) => manages && <SeatTools view={view} playerId={id} />} />
      {manages && <AddBot view={view} />}
      {!view.settings.sameScreen && <Invite code={view.code} />}
    </Dialog>
  );
}
