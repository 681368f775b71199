import { signal } from "@preact/signals";

/**
 * A room is at r/CODE, or at #play=CODE if it runs on this device. Every other screen is a fragment:
 * #screen or #screen=argument.
 */
export type Route = { code: string | null; screen: string; argument: string };

// Read once: a relative <base> would move with the address.
const root = document.baseURI.replace(/[^/]*([?#].*)?$/, "");

function current(): Route {
  const code = location.pathname.match(/\/r\/([^/]+)\/?$/)?.[1];
  const [screen = "", argument = ""] = location.hash.slice(1).split("=");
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
