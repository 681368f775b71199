import { withStrings } from "../../base/i18n";
import { load } from "../../base/storage";
import { hostSecret } from "../../client/hosting";
import { isHomeworkAwaited } from "../../stores/book/awaited";
import { attempts } from "./pupil/attempts";

/** On any page: sends a result that is still waiting, and brings a teacher's book up to date. */
export function catchUpOnHomework(): void {
  // What fails to load now is tried on the next visit.
  const later = () => {};
  if (attempts.peek().some(({ delivery }) => delivery === "waiting"))
    import("./pupil/hand-in").then(({ sendWaiting }) => sendWaiting(), later);
  const teacher = () => withStrings(import("./teacher/upkeep"));
  if (load("bookWaiting", []).length) teacher().then((loaded) => loaded.addWaitingGames(), later);
  isHomeworkAwaited.subscribe((is) => is && teacher().then((loaded) => loaded.collect(), later));
  hostSecret.subscribe((is) => is && teacher().then((loaded) => loaded.followBook(), later));
}
