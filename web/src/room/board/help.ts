/** Whether this screen has given the current call away. Hiding a clue, or a reload, doesn't unsee it. */
import type { View } from "../../base/protocol";
import { load, save } from "../../base/storage";
import { gameKey } from "../../client/view";

const callKey = (view: View) => `${gameKey(view)} ${view.turn}`;

export const noteHelp = (view: View) => void save("helpedCall", callKey(view), "sessionStorage");

export const hadHelp = (view: View) => load("helpedCall", "", "sessionStorage") === callKey(view);
