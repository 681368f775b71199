/** The server's own switches, which only a browser on its computer is given. */
import { signal } from "@preact/signals";
import { isStatic } from "../base/edition";
import type { HostStatus } from "../base/protocol";
import { siteUrl } from "../base/router";

export const hostStatus = signal<HostStatus | null>(null);

type Wish = { share?: boolean; address?: string; quit?: true };

let lastAsked = 0;

/** Reads the status, after making a change if one is given. False if the server didn't agree. */
export async function askHost(wish?: Wish): Promise<boolean> {
  // A name other than localhost could be a proxy's.
  if (isStatic || !/^(localhost|[\d.]+|\[::1\])$/.test(location.hostname)) return false;
  const asked = ++lastAsked;
  try {
    const headers = { "Content-Type": "application/json" };
    const change = wish && { method: "POST", headers, body: JSON.stringify(wish) };
    const response = await fetch(siteUrl("api/host"), change);
    if (!response.ok) return false;
    const status = await response.json();
    if (asked === lastAsked) hostStatus.value = status;
    return true;
  } catch {
    return false;
  }
}
