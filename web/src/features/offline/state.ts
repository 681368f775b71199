import { signal } from "@preact/signals";
import { siteUrl } from "../../base/router";

export type Problem = "insecure" | "unsupported" | "noRoom" | "interrupted";

/** Whether this release is stored on the device. A number is the percentage downloaded. */
export const keeping = signal<"no" | "ready" | number | Problem>("no");

export const CACHE_PREFIX = `thaibingo ${siteUrl("")} `;
