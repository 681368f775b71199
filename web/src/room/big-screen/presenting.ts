/** The host's own screen as the big screen, for a laptop that is mirrored to a projector. */
import { signal } from "@preact/signals";
import type { View } from "../../base/protocol";
import { load, save } from "../../base/storage";

// Kept over a reload, which would otherwise show the class the answer.
const presentedRoom = signal(load("presenting", "", "sessionStorage"));

export function present(code: string): void {
  presentedRoom.value = code;
  save("presenting", code, "sessionStorage");
}

/** Only the owner has the key. Boards that share this screen need it for themselves. */
export const mayPresent = ({ you, settings }: View) =>
  Boolean(you.screenKey) && !(settings.sameScreen && settings.hostPlays);

export const isOnShow = (view: View) =>
  Boolean(view.you.screen) || (presentedRoom.value === view.code && mayPresent(view));

/** What a big screen would have been sent, with the host's right to act. */
export function asShown(view: View): View {
  if (view.you.screen) return view;
  const { pending: _answer, needsClue: _own, ...you } = view.you;
  return { ...view, you: { ...you, boards: [], screen: true, speaks: true } };
}
