/** Which release this page is, and whether a server is behind it. */
import { signal } from "@preact/signals";
import type { About } from "./protocol";
import { siteUrl } from "./router";

const meta = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name=${name}]`);
const [id = "", compressed = "", whole = ""] = meta("release")?.content.split(" ") ?? [];

/** An exported site, where every game runs on the device. */
export const isStatic = Boolean(meta("static"));

/** The size is uncompressed on a static host, which may not compress. `id` is empty in development. */
export const release = { id, megabytes: isStatic ? whole : compressed };

/** Keep offline stores each release in a cache of its own. */
export const CACHE_PREFIX = `thaibingo ${siteUrl("")} `;
export const OWN_CACHE = CACHE_PREFIX + id;

/** What the operator has set, or null if the site can't be reached. */
export const about = signal<About | null | undefined>(undefined);

export function askAbout(): void {
  fetch(siteUrl("about.json"))
    .then((response) => response.json())
    .catch(() => null)
    .then((answer) => {
      about.value = answer;
    });
}
