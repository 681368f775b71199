import { signal } from "@preact/signals";
import type { Failure } from "../base/failure";
import { randomId } from "../base/ids";
import {
  type Ack,
  type EventName,
  type PayloadOf,
  pause,
  RETRY_MS,
  UNREACHABLE,
} from "./transport";

/** An intent that has no ack yet. It keeps its request id, so sending it again is harmless. */
export type Unsent = {
  event: EventName;
  payload: Record<string, unknown>;
  /** Of the intents with one key, only the last matters. */
  key: string;
  requestId: string;
  /** Its sender shows a refusal, so the outbox doesn't report one. */
  isQuiet: boolean;
  settle(ack: Ack<EventName> | null): void;
};

type Options = {
  canSend(): boolean;
  request(event: EventName, payload: PayloadOf<EventName>): Promise<Ack<EventName>>;
  onRefusal(failure: Failure): void;
};

/** Sends intents one at a time, so their order survives a reconnection and a backlog isn't rate-limited. */
export class Outbox {
  readonly unsent = signal<Unsent[]>([]);
  private isSending = false;

  constructor(private readonly options: Options) {}

  /** Resolves to null if the intent was a double tap, was replaced by a later one or was cleared. */
  send<E extends EventName>(event: E, payload: PayloadOf<E>, key: string = event, isQuiet = false) {
    return new Promise<Ack<E> | null>((settle) => {
      const earlier = this.unsent.peek().findLast((unsent) => unsent.key === key);
      if (earlier?.event === event && JSON.stringify(earlier.payload) === JSON.stringify(payload)) {
        return settle(null);
      }
      // The first in the queue may be on its way already.
      if (earlier && earlier !== this.first) this.finish(earlier, null);
      const unsent = { event, payload, key, isQuiet, requestId: randomId(), settle } as Unsent;
      this.unsent.value = [...this.unsent.peek(), unsent];
      this.flush();
    });
  }

  async flush(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    const { canSend, request, onRefusal } = this.options;
    for (let next = this.first; next && canSend(); next = this.first) {
      const ack = await request(next.event, { ...next.payload, requestId: next.requestId });
      if (ack === UNREACHABLE) continue;
      if (!ack.ok && !next.isQuiet) onRefusal(ack.error);
      if (!ack.ok && ack.error.retryable) await pause(RETRY_MS);
      else this.finish(next, ack);
    }
    this.isSending = false;
  }

  clear(): void {
    for (const unsent of this.unsent.peek()) this.finish(unsent, null);
  }

  private get first(): Unsent | undefined {
    return this.unsent.peek()[0];
  }

  private finish(unsent: Unsent, ack: Ack<EventName> | null): void {
    this.unsent.value = this.unsent.peek().filter((other) => other !== unsent);
    unsent.settle(ack);
  }
}
