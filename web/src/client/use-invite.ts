import { useEffect, useState } from "preact/hooks";
import { isStatic } from "../base/edition";
import { OUT_OF_LINE } from "../base/in-app";
import type { Invite } from "../base/protocol";
import { siteUrl } from "../base/router";
import { hostStatus } from "./hosting";
import { isOnline } from "./session";

const ASK_AGAIN_MS = 5000;

/** For asking the address that other devices can reach, which is the same for every room. */
export const ANY_ROOM = "BCGH";

export const invitePath = (code: string) =>
  `api/invite/${code}?origin=${encodeURIComponent(location.origin)}`;

/** The site's root, from a link to one of its rooms. */
export const siteOf = (link: string) => link.replace(/r\/[^/]+$/, "");

/**
 * The server makes the link, since only it knows an address that phones can reach. A shared address
 * can change, so a screen that people scan `follows` it. `typed` is the link for a reader to type.
 */
export function useInvite(code: string, follows = true): Invite & { typed: string } {
  const [invite, setInvite] = useState<Invite | null>(null);
  const { sharedUrl, address } = hostStatus.value ?? {};
  useEffect(() => {
    let isWanted = true;
    const ask = () =>
      fetch(siteUrl(invitePath(code)))
        .then((response) => response.json())
        .then(
          (now: Invite) => isWanted && setInvite((old) => (old?.url === now.url ? old : now)),
          () => {},
        );
    ask();
    const timer = follows && !isStatic ? setInterval(ask, ASK_AGAIN_MS) : undefined;
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [code, follows, isOnline.value, sharedUrl, address]);
  const known = invite ?? { url: siteUrl(`r/${code}${OUT_OF_LINE}`), reachable: true, qr: [] };
  return { ...known, typed: known.url.replace(OUT_OF_LINE, "") };
}
