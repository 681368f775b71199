/** In a room with a list of words, the host's device sends its pictures and the others fetch them. */
import { isStatic } from "../../base/edition";
import { LARGEST_POOL, type View } from "../../base/protocol";
import type { Seat } from "../../client/seats";
import { view as current, seat, send } from "../../client/session";
import { pause } from "../../client/transport";
import { can } from "../../client/view";
import { toast } from "../../ui/toasts";
import { picturesIn } from "./names";
import { fetchPictures, picturesOf, sendPictures } from "./server";
import { t } from "./strings";

/** The host may still be sending, and a classroom's network comes and goes. */
const PAUSES_SECONDS = [1, 2, 4, 8, 15, 30, 60, 60, 120, 240];

let latest = "";
let questions = 0;
/** The rooms that this page has sent pictures to, or tried to, and what it was told. */
const told = new Map<string, string | undefined>();

const ownerOf = ({ code, token }: Seat) => ({ path: `rooms/${code}`, token });

/** `isChanging` ends with a change of settings, since new pictures change nothing in the view. */
export default function followPictures(view: View, isChanging: boolean): void {
  const { code, settings, pool, you } = view;
  const own = seat.peek();
  const isWatched = !settings.sameScreen || Boolean(you.watchers);
  const sender = own && !own.onDevice && isWatched && can(view, "manage") ? own : null;
  const key = JSON.stringify([code, settings, pool, Boolean(sender), isChanging]);
  if (key === latest || isStatic) return;
  latest = key;
  if (isChanging) return;

  async function persist(attempt: () => Promise<boolean>) {
    for (const seconds of PAUSES_SECONDS) {
      if (latest !== key || current.peek()?.code !== code || (await attempt())) return;
      await pause(seconds * 1000);
    }
    if (latest === key) latest = "";
  }
  if (sender) persist(() => supply(sender));
  // A game on one screen may be homework, and may go on with no network.
  if (pool.length) persist(() => fetchPictures(picturesIn(view.glossary), settings.sameScreen));
  else if (own && !sender && !settings.sameScreen) fetchAhead(own);
}

/** False if it is worth another try. */
async function supply(host: Seat): Promise<boolean> {
  const list = await send("room:words", {}, `pictures ${++questions}`, true);
  if (!list?.ok) return false;
  const names = picturesIn(list.words);
  if (!names.length && !told.has(host.code)) return true;
  const failure = await sendPictures(ownerOf(host), names);
  if (failure === "unreachable") return false;
  if (failure && names.length && failure !== told.get(host.code)) toast(t(`pictures.${failure}`));
  told.set(host.code, failure);
  return true;
}

/** While the class is still joining. Of a long list, a game would use too few. */
async function fetchAhead(player: Seat): Promise<void> {
  const names = await picturesOf(ownerOf(player));
  if (names.length <= LARGEST_POOL) await fetchPictures(names, false);
}
