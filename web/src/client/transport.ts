import type { ClientEvents, ErrorCode, ServerEvents } from "../base/protocol";

export type EventName = keyof ClientEvents;
export type PayloadOf<E extends EventName> = ClientEvents[E][0];
/** The codes that are not the server's are the page's own. */
export type Failure = {
  code: ErrorCode | "unreachable" | "bad_count" | "engine_failed";
  retryable?: boolean;
  facts?: Record<string, number>;
};
export type Ack<E extends EventName> =
  ({ ok: true } & ClientEvents[E][1]) | { ok: false; error: Failure };

export const UNREACHABLE = { ok: false, error: { code: "unreachable", retryable: true } } as const;

export type Listener = {
  up(): void;
  down(): void;
  patch(patch: ServerEvents["state:patch"]): void;
  gone(gone: ServerEvents["room:gone"]): void;
};

/** A way to reach rooms. From `open` until `close` it keeps trying to be up. */
export type Transport = {
  open(): void;
  close(): void;
  /** A request that times out takes the transport down, since it is probably dead. */
  request<E extends EventName>(event: E, payload: PayloadOf<E>, ms?: number): Promise<Ack<E>>;
};
