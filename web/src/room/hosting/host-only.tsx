import { useEffect } from "preact/hooks";
import { askHost, hostStatus } from "../../client/hosting";
import { lazy } from "../../ui/lazy";

const Switches = lazy(() => import("./switches"));

/** Nothing, but on the server's own computer. */
export function HostOnly({ place }: { place: "home" | "invite" }) {
  useEffect(() => void askHost(), []);
  return hostStatus.value && <Switches status={hostStatus.value} place={place} />;
}
