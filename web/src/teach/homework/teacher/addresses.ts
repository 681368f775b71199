/** Which addresses a pupil can open from home. */

const PRIVATE_IPV4 =
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
const PRIVATE_NAME = /^[^.]+$|\.(local|localhost|lan|home|internal|localdomain|home\.arpa)\.?$/;

export function isPublic(site: string): boolean {
  const { hostname } = new URL(site);
  // Public IPv6 addresses are 2000::/3.
  if (hostname.startsWith("[")) return /^\[[23][0-9a-f]{3}:/.test(hostname);
  return !PRIVATE_IPV4.test(hostname) && !PRIVATE_NAME.test(hostname);
}

export const isOwnComputer = (site: string) =>
  /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(new URL(site).hostname);

/** It ends when sharing stops, and comes back as another. */
export const isTunnel = (site: string) => /\.trycloudflare\.com\.?$/.test(new URL(site).hostname);

export const worksFromHome = (site: string) => isPublic(site) && !isTunnel(site);

/** A site's root from what was typed or pasted, or null if that is no web address. */
export function siteFrom(typed: string): string | null {
  const text = typed.trim();
  const hasScheme = text.includes("://");
  try {
    const url = new URL(hasScheme ? text : `https://${text}`);
    const isAddress = !/\s/.test(text) && !url.username && (hasScheme || url.host.includes("."));
    if (!isAddress || !/^https?:$/.test(url.protocol)) return null;
    return `${url.origin}${url.pathname.replace(/\/(index\.html)?$/, "")}/`;
  } catch {
    return null;
  }
}
