import type { Chosen } from "../../room/settings/chosen";

/** How many more letters or words a board of this size needs. The server checks this too. */
export function shortfall({ size, wordCount, letters }: Chosen): number {
  const count = wordCount || letters.length;
  return count ? Math.max(0, size * size - (size % 2) - count) : 0;
}
