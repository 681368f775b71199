import { signal } from "@preact/signals";
import type { SettingsView } from "./protocol";

/**
 * A room is at r/CODE, or at #play=CODE if it runs on this device. Lô tô's door is at loto.
 * Every other screen is a fragment: #screen or #screen=argument.
 */
export type Route = { code: string | null; screen: string; argument: string };

export type Game = SettingsView["variant"];

const root = document.baseURI.replace(/[^/]*([?#].*)?$/, "");
const base = document.querySelector("base");
/** On a static site, whose <base> is relative, the door is a folder. */
export const LOTO_PATH = base?.getAttribute("href") === "/" ? "loto" : "loto/";
// A relative <base> would move with the address.
base?.setAttribute("href", root);

function current(): Route {
  const code = location.pathname.match(/\/r\/([^/]+)\/?$/)?.[1];
  const [named = "", argument = ""] = location.hash.slice(1).split("=");
  const screen = named || (location.href.startsWith(`${root}loto`) ? "loto" : "");
  const room = screen === "play" ? argument : code;
  return { code: room ? decode(room).toUpperCase() : null, screen, argument };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const route = signal(current());

/** Whose name and look the page wears. At a room's address it stays until the room says. */
export const shownGame = signal<Game>(
  document.documentElement.dataset.game === "loto" ? "loto" : "thai",
);

route.subscribe(({ code, screen }) => {
  if (!code) shownGame.value = screen.startsWith("loto") ? "loto" : "thai";
});

addEventListener("popstate", () => {
  route.value = current();
});

export function siteUrl(path: string): string {
  return root + path;
}

export function go(path: string, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", siteUrl(path));
  route.value = current();
  scrollTo(0, 0);
}

export const homePath = () => (shownGame.value === "loto" ? LOTO_PATH : "");

export const goHome = (how?: "replace") => go(homePath(), how);
