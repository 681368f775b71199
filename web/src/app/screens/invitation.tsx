import type { CheckAck } from "../../base/protocol";
import { shownGame } from "../../base/router";
import { Animal } from "../../content/animal";
import { lazy } from "../../ui/lazy";
import { Name } from "../../ui/text";
import { t } from "../strings";
import "./invitation.css";

const TopicName = lazy(() => import("./topic-name"));

/** What a room is for. Its place is kept while the room is asked, so the form never moves. */
export function Invitation({ room }: { room?: CheckAck }) {
  const game = t(`variant.${shownGame.value}`);
  return (
    <div class="invitation">
      <div class="invitation-host">
        <Animal of={room?.host} />
      </div>
      <p class="muted">{t("invitation.to")}</p>
      <h2>{room?.title ? <Name>{room.title}</Name> : game}</h2>
      <p>
        {room?.title && game}
        {room?.title && room.variant === "thai" && " · "}
        {room?.variant === "thai" && <Lesson room={room} />}
      </p>
    </div>
  );
}

function Lesson({ room: { deck, mode, topic } }: { room: CheckAck }) {
  if (topic) return <TopicName topic={topic} />;
  return <>{t(mode ? `settings.mode.${mode}` : `saved.kind.${deck}`)}</>;
}
