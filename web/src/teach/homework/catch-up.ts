import { withStrings } from "../../base/i18n";
import { load } from "../../base/storage";
import { attempts } from "./pupil/attempts";

/** On any page: sends a result that is still waiting, and fetches those that a teacher awaits. */
export function catchUpOnHomework(): void {
  // What fails to load now is tried on the next visit.
  const later = () => {};
  if (attempts.peek().some(({ delivery }) => delivery === "waiting"))
    import("./pupil/hand-in").then(({ sendWaiting }) => sendWaiting(), later);
  if (load("homeworkAwaited", false))
    withStrings(import("./teacher/collect")).then(({ collect }) => collect(), later);
}
