import { randomId } from "../base/ids";
import {
  type Ack,
  type EventName,
  type Listener,
  type MakeTransport,
  type PayloadOf,
  pause,
  type Transport,
  UNREACHABLE,
} from "./transport";

export type Transports = { server: MakeTransport; loadDevice(): Promise<MakeTransport> };

const ASK_FOR_MS = 12000;
const ASK_AGAIN_MS = 25;

/** The transport in use, the server's or this device's, and whether it is up. */
export class Link {
  private status: "closed" | "opening" | "up" = "closed";
  private readonly listener: Listener;
  private readonly server: Transport;
  private device: Transport | undefined;
  private current: Transport;
  private work = new AbortController();

  constructor(
    private readonly transports: Transports,
    listener: Listener,
  ) {
    this.listener = {
      ...listener,
      up: () => {
        this.status = "up";
        listener.up();
      },
      down: () => {
        if (this.status === "up") this.status = "opening";
        listener.down();
      },
    };
    this.server = this.current = transports.server(this.listener);
  }

  get isUp(): boolean {
    return this.status === "up";
  }

  get isOnDevice(): boolean {
    return this.current !== this.server;
  }

  /** Aborted by the next change of transport. Work that began before it must then stop. */
  get signal(): AbortSignal {
    return this.work.signal;
  }

  open(): void {
    if (this.status !== "closed") return;
    this.status = "opening";
    this.current.open();
  }

  /** Skips the wait before the next attempt to connect. */
  retryNow(): void {
    if (this.status === "opening") this.current.open();
  }

  close(): void {
    this.status = "closed";
    this.current.close();
  }

  /** Closes the link and abandons its requests. It next opens to the server. */
  reset(): void {
    this.switchTo(this.server);
  }

  /** False if the device's engine couldn't be loaded, or the link was reset meanwhile. */
  async switchToDevice(): Promise<boolean> {
    const { signal } = this;
    const makeDevice = await this.transports.loadDevice().catch(() => null);
    if (signal.aborted || !makeDevice) return false;
    this.device ??= makeDevice(this.listener);
    this.switchTo(this.device);
    return true;
  }

  /** One attempt. The request gets an id unless it has one. */
  request<E extends EventName>(event: E, payload: PayloadOf<E>, ms?: number): Promise<Ack<E>> {
    return this.current.request(event, { requestId: randomId(), ...payload }, ms);
  }

  /** Opens the link, and repeats the request under one id until it is answered or time is up. */
  async ask<E extends EventName>(event: E, payload: PayloadOf<E>): Promise<Ack<E>> {
    const request = { ...payload, requestId: randomId() };
    const { signal } = this;
    for (const deadline = Date.now() + ASK_FOR_MS; !signal.aborted && Date.now() < deadline; ) {
      this.open();
      const ack = await this.request(event, request);
      if (ack !== UNREACHABLE) return ack;
      await pause(ASK_AGAIN_MS);
    }
    return UNREACHABLE;
  }

  private switchTo(transport: Transport): void {
    this.work.abort();
    this.work = new AbortController();
    this.close();
    this.current = transport;
  }
}
