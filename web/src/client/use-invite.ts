import { useEffect, useState } from "preact/hooks";
import type { Invite } from "../base/protocol";
import { siteUrl } from "../base/router";
import { isOnline } from "./session";

/** The server makes the link, since only it knows an address that phones can reach. */
export function useInvite(code: string): Invite {
  const [invite, setInvite] = useState<Invite | null>(null);
  const online = isOnline.value;
  useEffect(() => {
    if (invite) return;
    fetch(siteUrl(`api/invite/${code}?origin=${encodeURIComponent(location.origin)}`))
      .then((response) => response.json())
      .then(setInvite, () => {});
  }, [code, online]);
  return invite ?? { url: siteUrl(`r/${code}`), reachable: true, qr: [] };
}
