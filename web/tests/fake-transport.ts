import { vi } from "vitest";
import type { Failure } from "../src/base/failure";
import { type Listener, type Transport, UNREACHABLE } from "../src/client/transport";

type Request = { event: string; payload: Record<string, unknown>; answer(ack: object): void };

/** Runs every promise that is ready. The test must be using fake timers. */
export const settle = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** The test plays the network and the room: nothing happens until it says so. */
export class FakeTransport {
  isOpen = false;
  isUp = false;
  /** Requests that have no answer yet, oldest first. */
  waiting: Request[] = [];
  listener!: Listener;

  make = (listener: Listener): Transport => {
    this.listener = listener;
    return {
      open: () => {
        this.isOpen = true;
      },
      close: () => {
        this.isOpen = false;
        this.down();
      },
      request: this.request,
    };
  };

  request = (event: string, payload: object) =>
    new Promise<object>((answer) => {
      if (this.isUp) this.waiting.push({ event, payload: { ...payload }, answer });
      else answer(UNREACHABLE);
    }) as Promise<never>;

  get events(): string[] {
    return this.waiting.map(({ event }) => event);
  }

  async up() {
    await settle();
    if (!this.isOpen) throw new Error("Nobody opened the transport");
    this.isUp = true;
    this.listener.up();
    await settle();
  }

  down() {
    if (!this.isUp) return;
    this.isUp = false;
    this.listener?.down();
    for (const { answer } of this.waiting.splice(0)) answer(UNREACHABLE);
  }

  accept = (fields: object = {}) => this.answer({ ok: true, ...fields });

  refuse = (code: Failure["code"], retryable?: boolean) =>
    this.answer({ ok: false, error: { code, retryable } });

  /** Answers the oldest request, and returns it. */
  private async answer(ack: object): Promise<Request> {
    const request = this.waiting.shift();
    if (!request) throw new Error("Nothing was sent");
    request.answer(ack);
    await settle();
    return request;
  }
}
