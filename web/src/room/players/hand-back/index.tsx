import { can, playersOf, type ViewProps } from "../../../client/view";
import { onDemand } from "../../../ui/lazy";

const offer = onDemand(() => import("./offer"));

/** For the host, while a seat is empty. With `onlyIfLikely`, only when its name has joined again. */
export function HandBack({ view, onlyIfLikely }: ViewProps & { onlyIfLikely?: boolean }) {
  const isNeeded = can(view, "manage") && playersOf(view).some(({ connected }) => !connected);
  const Offer = isNeeded && offer();
  return Offer && Offer !== "failed" ? <Offer view={view} onlyIfLikely={onlyIfLikely} /> : null;
}
