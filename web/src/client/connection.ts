/**
 * Keeps one tab in one room. It moves between the states of connection-state.ts, and does the I/O
 * that each needs. It knows nothing of the page: session.ts ties it to the address and to toasts.
 */
import { batch, signal } from "@preact/signals";
import type { Failure } from "../base/failure";
import { randomId } from "../base/ids";
import type { Patch, View } from "../base/protocol";
import {
  type Ending,
  type Event,
  endingFor,
  IDLE,
  isSeat,
  keepsSeat,
  nextState,
  type Place,
  placeOf,
} from "./connection-state";
import { Link, type Transports } from "./link";
import { Outbox } from "./outbox";
import { patched } from "./patch";
import type { Departure, Seat } from "./seats";
import { type Ack, type PayloadOf, pause, RETRY_MS, UNREACHABLE } from "./transport";

type Options = Transports & {
  /** Tells the server this browser from another. */
  browser(): string;
  /** A refusal that no caller is going to show. */
  onRefusal(failure: Failure): void;
  /** The seat no longer exists. */
  onSeatGone(seat: Seat): void;
};

const PROBE_MS = 1200;
const LEAVE_MS = 2400;

export class Connection {
  readonly state = signal(IDLE);
  /** The last view. It stays while rejoining. */
  readonly view = signal<View | null>(null);
  readonly outbox: Outbox;
  private readonly link: Link;
  /** Tells the server this tab from another that holds the same seat. */
  private readonly page = randomId();
  /** Patches that arrived before the view that they build on. */
  private earlyPatches: Patch[] = [];

  constructor(private readonly options: Options) {
    this.link = new Link(options, {
      up: () => this.rejoin(),
      down: () => this.drop(),
      patch: (patch) => this.receive(patch),
      gone: ({ reason }) => this.dismissed(reason),
      refused: (failure) => this.turnedAway(failure),
    });
    this.outbox = new Outbox({
      canSend: () => this.isOnline,
      request: (event, payload) => this.link.request(event, payload),
      onRefusal: options.onRefusal,
    });
  }

  /** Takes a new seat. */
  async enter<E extends "room:create" | "room:join">(
    event: E,
    payload: PayloadOf<E>,
    onDevice = false,
  ): Promise<Seat | Failure> {
    if (onDevice && !(await this.link.switchToDevice())) return UNREACHABLE.error;
    const { signal } = this.link;
    const ack: Ack<"room:join"> = await this.link.ask(event, { ...payload, ...this.sender });
    if (signal.aborted) return UNREACHABLE.error;
    if (!ack.ok && onDevice) this.link.reset();
    if (!ack.ok) return ack.error;
    const seat = { code: ack.code, token: ack.token, onDevice };
    this.admit(seat, ack.view);
    return seat;
  }

  /** Goes back to a known seat, or watches. It keeps trying until it is online or has ended. */
  async claim(place: Place): Promise<void> {
    this.dispatch({ name: "claimed", place });
    if (isOnDevice(place)) {
      const isLoaded = await this.link.switchToDevice();
      if (this.place !== place) return;
      if (!isLoaded) return this.end("failed");
    }
    if (this.link.isUp) this.rejoin();
    else this.link.open();
  }

  /** Asks the server about a seat without taking it. */
  async peek(seat: Seat): Promise<Ack<"room:peek">> {
    return this.link.isOnDevice ? UNREACHABLE : this.link.ask("room:peek", seat);
  }

  /** Asks whether a newcomer from this browser would be let in. */
  checkRoom(code: string): Promise<Ack<"room:check">> {
    return this.link.ask("room:check", { code, browser: this.options.browser() });
  }

  /** Gives up the seat, in one attempt. After a failure the seat may still exist. */
  async leave(event: Departure): Promise<Failure | null> {
    const { place } = this;
    const ack = this.isOnline ? await this.link.request(event, {}, LEAVE_MS) : UNREACHABLE;
    // Word that the room has closed can overtake the ack.
    if (this.state.peek().name === "ended") return null;
    if (!ack.ok) return ack.error.code === "not_in_room" ? UNREACHABLE.error : ack.error;
    if (isSeat(place)) this.options.onSeatGone(place);
    return null;
  }

  /** Goes back to a seat only to give it up, however long that takes. Resolves to any refusal. */
  async depart(seat: Seat, event: Departure): Promise<Failure | null> {
    this.claim(seat);
    const ack = await this.outbox.send(event, {});
    if (ack?.ok) this.options.onSeatGone(seat);
    this.release();
    return ack && !ack.ok ? ack.error : null;
  }

  /** Disconnects. The seat stays in the room, as an absent player's. */
  release(): void {
    this.disconnect({ name: "released" });
  }

  /** After sleep or a change of network, a socket that looks open may be dead. */
  check(): void {
    if (this.isOnline) this.sync(PROBE_MS);
    else this.link.retryNow();
  }

  private get place(): Place | null {
    return placeOf(this.state.peek());
  }

  private get sender() {
    return { page: this.page, browser: this.options.browser() };
  }

  private get isOnline(): boolean {
    return this.state.peek().name === "online";
  }

  private dispatch(event: Event): void {
    this.state.value = nextState(this.state.peek(), event);
  }

  private async rejoin(): Promise<void> {
    const state = this.state.peek();
    if (state.name !== "rejoining" || isOnDevice(state.place) !== this.link.isOnDevice) return;
    const { place, takeOver } = state;
    const request = { ...place, ...this.sender, takeOver };
    while (this.state.peek() === state && this.link.isUp) {
      const ack = await this.link.request(isSeat(place) ? "room:rejoin" : "room:watch", request);
      if (ack === UNREACHABLE || this.state.peek() !== state) return;
      if (ack.ok) return this.admit(place, ack.view);
      const ending = endingFor(ack.error);
      if (ending) return this.end(ending);
      await pause(RETRY_MS);
    }
  }

  private admit(place: Place, view: View): void {
    batch(() => {
      this.dispatch({ name: "admitted", place });
      this.adopt(view);
    });
    this.outbox.flush();
  }

  private drop(): void {
    this.earlyPatches = [];
    this.dispatch({ name: "dropped" });
  }

  /** The server closes a socket that stays outside any room. The next request opens a new one. */
  private turnedAway(failure: Failure): void {
    if (!this.place) this.link.close();
    if (failure.code !== "never_joined") this.options.onRefusal(failure);
  }

  /**
   * A late request on a connection that this page has given up can displace the present one. A
   * rejoin tells that from another tab, for which it is refused.
   */
  private dismissed(reason: Ending): void {
    if (reason === "replaced" && this.isOnline && !this.link.isOnDevice) this.rejoinAfresh();
    else this.end(reason);
  }

  private rejoinAfresh(): void {
    this.drop();
    this.rejoin();
  }

  private end(reason: Ending): void {
    const { place } = this;
    if (isSeat(place) && !keepsSeat(reason)) this.options.onSeatGone(place);
    this.disconnect({ name: "ended", reason });
  }

  private disconnect(event: Event): void {
    batch(() => {
      this.link.reset();
      this.outbox.clear();
      this.view.value = null;
      this.dispatch(event);
    });
  }

  private adopt(view: View): void {
    this.view.value = view;
    for (const patch of this.earlyPatches.splice(0)) this.receive(patch);
  }

  private receive(patch: Patch): void {
    const view = this.isOnline ? this.view.peek() : null;
    if (view && patch.seq <= view.seq) return;
    if (view && patch.seq === view.seq + 1) this.view.value = patched(view, patch);
    else if (this.earlyPatches.push(patch) === 1 && view) this.sync();
  }

  private async sync(ms?: number): Promise<void> {
    const { signal } = this.link;
    const ack = await this.link.request("state:sync", {}, ms);
    if (signal.aborted || !this.isOnline) return;
    if (ack.ok) {
      if (ack.view.seq >= (this.view.peek()?.seq ?? 0)) this.adopt(ack.view);
    } else if (ack.error.code === "not_in_room") {
      this.rejoinAfresh();
    } else {
      await pause(RETRY_MS);
      if (!signal.aborted) this.sync();
    }
  }
}

const isOnDevice = (place: Place) => isSeat(place) && Boolean(place.onDevice);
