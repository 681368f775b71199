/** Where this site's homework can be done. */

import { deadline } from "../../../base/deadline";
import { isStatic } from "../../../base/edition";
import type { Invite } from "../../../base/protocol";
import { siteUrl } from "../../../base/router";
import { askHost, hostStatus } from "../../../client/hosting";
import { ANY_ROOM, invitePath, siteOf } from "../../../client/use-invite";
import { isTunnel, worksFromHome } from "./addresses";

/** `server` and `class` are this site, as homes can reach it or can't. `site` is a static one. */
export type Way = "server" | "site" | "class";

/** The default is first, and works from home. `here` is this site's lasting address, if it has one. */
export type Ways = { ways: Way[]; here: string | null };

export async function findWays(): Promise<Ways> {
  const here = await lastingAddress();
  if (here && worksFromHome(here))
    return { here, ways: isStatic ? ["server"] : ["server", "site"] };
  return { here, ways: here ? ["site", "class"] : ["site"] };
}

async function lastingAddress(): Promise<string | null> {
  const own = siteUrl("");
  if (isTunnel(own)) return null;
  const invite: Invite | null = isStatic
    ? null
    : await fetch(siteUrl(invitePath(ANY_ROOM)), { signal: deadline(5000) })
        .then((response) => response.json())
        .catch(() => null);
  if (!invite?.url) return own;
  if (!isTunnel(invite.url)) return siteOf(invite.url);
  if (worksFromHome(own)) return own;
  await askHost();
  const nearby = new URL(own);
  nearby.hostname = hostStatus.peek()?.address ?? nearby.hostname;
  return nearby.href;
}
