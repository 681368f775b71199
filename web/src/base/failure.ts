import type { ErrorCode } from "./protocol";

/** Why a request failed. Each code has an `error.*` string; the last three are the page's own. */
export type Failure = {
  code: ErrorCode | "unreachable" | "bad_count" | "engine_failed";
  retryable?: boolean;
  facts?: Record<string, number>;
};
