import type { ComponentChildren } from "preact";
import { isOnline, seat } from "../client/session";
import { can, type ViewProps } from "../client/view";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Opener } from "../ui/opener";
import { Code, Name } from "../ui/text";
import { Chat, unreadCount } from "./chat/chat";
import { isOneTap } from "./game/one-tap";
import { LeaveButton } from "./leaving";
import { Attendance } from "./lobby/attendance";
import { Invite } from "./lobby/invite";
import { Menu } from "./menu";
import { AddBot, SeatTools } from "./players/host-tools";
import { useIsTeacher } from "./players/is-teacher";
import { OwnLooks } from "./players/looks/own-looks";
import { Players } from "./players/players";
import { t } from "./strings";
import { homework } from "./teaching";

/** A `notice` takes the title's place, where it covers nothing and moves nothing. */
export function RoomBar({ view, notice }: ViewProps & { notice?: ComponentChildren }) {
  const { sameScreen, variant } = view.settings;
  const count = Object.values(view.players).filter(({ connected }) => connected).length;
  // A guest's lobby lists them, and she has nothing to do to them.
  const hasPlayersButton = view.phase !== "lobby" || can(view, "manage");
  const unread = unreadCount(view);
  return (
    <header class={isOnline.value ? "bar" : "bar offline"}>
      <LeaveButton view={view} />
      <h1 class={notice ? "unseen" : view.locked ? "with-lock" : undefined}>
        {homework.value ? (
          <Name>{homework.value.title}</Name>
        ) : sameScreen ? (
          t(`variant.${variant}`)
        ) : (
          <Code>{view.code}</Code>
        )}
        {view.locked && <Locked />}
      </h1>
      {notice}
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
          {hasPlayersButton && (
            <Opener
              look="quiet"
              icon="people"
              label={`${t("setup.players")} ${count}`}
              opens={(close) => <PlayersDialog view={view} onClose={close} />}
            >
              {String(count)}
            </Opener>
          )}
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

function Locked() {
  return (
    <span
      class="locked"
      role="img"
      aria-label={t("error.room_locked")}
      title={t("error.room_locked")}
    >
      <Icon name="lock" />
    </span>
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
  const isTeacher = useIsTeacher(view);
  const manages = can(view, "manage");
  return (
    <Dialog title={t("setup.players")} onClose={onClose}>
      <Players view={view} toolsFor={(id) => manages && <SeatTools view={view} playerId={id} />} />
      {!isTeacher && <OwnLooks view={view} />}
      <Attendance view={view} />
      {manages && !isTeacher && <AddBot view={view} />}
      {!view.settings.sameScreen && <Invite view={view} />}
      {manages && isTeacher && (
        <details>
          <summary>{t("setup.more")}</summary>
          <AddBot view={view} />
        </details>
      )}
    </Dialog>
  );
}
