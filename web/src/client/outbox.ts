import { signal } from "@preact/signals";
import { randomId } from "../base/ids";
import type { Ack, EventName, PayloadOf } from "./transport";

/** An intent that has no ack yet. It keeps its request id, so sending it again is harmless. */
export type Unsent = {
  event: EventName;
  payload: Record<string, unknown>;
  /** Of the intents with one key, only the last matters. */
  key: string;
  requestId: string;
  isQuiet: boolean;
  settle(ack: Ack<EventName> | null): void;
};

export const outbox = signal<Unsent[]>([]);

/** Resolves to null if the intent was a double tap, was overtaken or was never sent. */
export function enqueue<E extends EventName>(
  event: E,
  payload: PayloadOf<E>,
  key: string,
  isQuiet: boolean,
) {
  return new Promise<Ack<E> | null>((settle) => {
    const twin = outbox.value.findLast((unsent) => unsent.key === key);
    if (twin?.event === event && JSON.stringify(twin.payload) === JSON.stringify(payload)) {
      return settle(null);
    }
    // The first may be on its way already.
    if (twin && twin !== outbox.value[0]) finish(twin, null);
    const unsent = { event, payload, key, isQuiet, requestId: randomId(), settle } as Unsent;
    outbox.value = [...outbox.value, unsent];
  });
}

export function finish(unsent: Unsent, ack: Ack<EventName> | null): void {
  outbox.value = outbox.value.filter((other) => other !== unsent);
  unsent.settle(ack);
}

export function isUnsent(...events: EventName[]): boolean {
  return outbox.value.some(({ event }) => events.includes(event));
}
