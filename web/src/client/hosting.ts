/** What only the server's host may ask for. The link that the server gives her holds a secret. */
import { signal } from "@preact/signals";
import type { HostStatus } from "../base/protocol";
import { go, route, siteUrl } from "../base/router";
import { remembered } from "../base/storage";

/** Empty in every browser but the host's. */
export const hostSecret = remembered("host-secret", "");

/** Takes it out of the address, which may be on a projector or be copied to a friend. */
export function takeHostSecret(): void {
  route.subscribe(({ screen, argument }) => {
    if (screen !== "host") return;
    hostSecret.value = argument;
    go("", "replace");
  });
}

/** `fetch` for a route that is the host's alone. Null, with no request, if there is no secret. */
export async function fetchAsHost(path: string, init?: RequestInit): Promise<Response | null> {
  if (!hostSecret.value) return null;
  const headers = new Headers(init?.headers);
  headers.set("Authorization", `Bearer ${hostSecret.value}`);
  return fetch(siteUrl(path), { ...init, headers });
}

export const hostStatus = signal<HostStatus | null>(null);

type Wish = { share?: boolean; address?: string; quit?: true };

let lastAsked = 0;

/** Reads the status, after making a change if one is given. False if the server didn't agree. */
export async function askHost(wish?: Wish): Promise<boolean> {
  const asked = ++lastAsked;
  try {
    const change = wish && { method: "POST", body: JSON.stringify(wish) };
    const response = await fetchAsHost("api/host", change);
    if (!response?.ok) return false;
    const status = await response.json();
    if (asked === lastAsked) hostStatus.value = status;
    return true;
  } catch {
    return false;
  }
}
