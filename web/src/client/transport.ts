import type { Failure } from "../base/failure";
import type { ClientEvents, ServerEvents } from "../base/protocol";

export type EventName = keyof ClientEvents;
export type PayloadOf<E extends EventName> = ClientEvents[E][0];
export type Ack<E extends EventName> =
  ({ ok: true } & ClientEvents[E][1]) | { ok: false; error: Failure };

export const UNREACHABLE = { ok: false, error: { code: "unreachable", retryable: true } } as const;

/** The wait before trying again after a refusal that is `retryable`. */
export const RETRY_MS = 1000;

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export type Listener = {
  up(): void;
  down(): void;
  patch(patch: ServerEvents["state:patch"]): void;
  gone(gone: ServerEvents["room:gone"]): void;
  /** The server is about to close this connection. */
  refused(failure: ServerEvents["connection:refused"]): void;
};

/** A way to reach rooms. From `open` until `close` it keeps trying to be up. */
export type Transport = {
  open(): void;
  close(): void;
  /** A request that times out takes the transport down, since it is probably dead. */
  request<E extends EventName>(event: E, payload: PayloadOf<E>, ms?: number): Promise<Ack<E>>;
};

export type MakeTransport = (listener: Listener) => Transport;
