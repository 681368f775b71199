/** The oldest browsers, from `browserslist` in package.json. */
import { join } from "node:path";
import browserslist from "browserslist";

/** Each browser's oldest version, by its browserslist name. */
export const oldest = Object.fromEntries(
  // Newest come first, so the oldest is the entry that stays.
  browserslist(undefined, { path: join(import.meta.dirname, "..") }).map((browser) => {
    const [name, versions] = browser.split(" ");
    return [name, versions.split("-")[0]];
  }),
);

export const buildTarget = Object.entries(oldest).map(
  ([name, version]) => name.replace("ios_saf", "ios") + version,
);
