import { useEffect } from "preact/hooks";
import { askHost, hostSecret, hostStatus } from "../../client/hosting";
import { lazy } from "../../ui/lazy";

const Switches = lazy(() => import("./switches"));

/** Nothing, but in the host's browser. */
export function HostOnly({ place }: { place: "home" | "invite" }) {
  useEffect(() => void askHost(), [hostSecret.value]);
  return hostStatus.value && <Switches status={hostStatus.value} place={place} />;
}
