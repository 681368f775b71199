import { signal } from "@preact/signals";

export type Problem = "insecure" | "unsupported" | "noRoom" | "interrupted" | "noEngine";

/** Whether this release is stored on the device, and runs there. A number is the percentage downloaded. */
export const keeping = signal<"no" | "ready" | number | Problem>("no");
