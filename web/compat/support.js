/** What MDN's compatibility data says of the oldest browsers. */
import { createRequire } from "node:module";
import { oldest } from "./browsers.js";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const asNumber = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** The oldest browsers that lack a feature. A prefix will do, since the build adds them. */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = ([name, version]) =>
    [support[name.replace("ios_saf", "safari_ios")]]
      .flat()
      .some(({ version_added, flags }) => !flags && asNumber(version_added) <= asNumber(version));
  return Object.entries(oldest)
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(" "));
}
