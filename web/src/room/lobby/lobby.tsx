import { isUnsent } from "../../client/session";
import { can, type ViewProps } from "../../client/view";
import { RoomBar } from "../room-bar";
import { GuestLobby } from "./guest-lobby";
import { HostLobby } from "./host-lobby";

export function Lobby({ view }: ViewProps) {
  // A same-screen game starts by itself, and its lobby would only flash.
  if (isUnsent("game:start") && view.settings.sameScreen) return <RoomBar view={view} />;
  return (
    <div class="room">
      <RoomBar view={view} />
      {can(view, "start") || can(view, "manage") ? (
        <HostLobby view={view} />
      ) : (
        <GuestLobby view={view} />
      )}
    </div>
  );
}
