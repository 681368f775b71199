import type { ComponentChildren } from "preact";
import type { View } from "../../base/protocol";
import { hasCompany } from "../../client/view";
import { PlayerName } from "../players/player-name";
import { rich, t } from "../strings";

/** For whom the game waits, unless this viewer still has an answer to give like the others. */
export function waitingNews(view: View): ComponentChildren {
  const { waitingFor, you, settings } = view;
  if (!waitingFor) return null;
  const { reason, playerIds } = waitingFor;
  const isMe = !you.screen && playerIds.some((id) => id === you.id);
  const name = playerIds.map((id, at) => [
    at > 0 && ", ",
    <PlayerName key={id} view={view} id={id} />,
  ]);
  if (reason === "sound") {
    if (settings.sound === "screen") return t("waiting.screenSound");
    return isMe ? t("waiting.yourSound") : rich("waiting.sound", { name });
  }
  if (!isMe) return rich("waiting.answer", { name });
  return playerIds.length === 1 && hasCompany(view) ? t("waiting.you") : null;
}
