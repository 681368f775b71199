import { describe, expect, test, vi } from "vitest";
import { Connection } from "../src/client/connection";
import { RETRY_MS } from "../src/client/transport";
import { FakeTransport, settle } from "./fake-transport";

vi.useFakeTimers();

const SEAT = { code: "ABCDEF", token: "secret" };
const viewAt = (seq: number) => ({ view: { seq, called: [] } });

function setUp() {
  const [server, device] = [new FakeTransport(), new FakeTransport()];
  const options = {
    loadDevice: vi.fn(async () => device.make),
    browser: () => "this browser",
    onRefusal: vi.fn(),
    onSeatGone: vi.fn(),
  };
  const connection = new Connection({ server: server.make, ...options });
  const call = (seq: number) => server.listener.patch({ seq, ops: [["/called/-", `${seq}`]] });
  return { connection, server, device, call, ...options };
}

async function rejoining() {
  const parts = setUp();
  parts.connection.claim(SEAT);
  await parts.server.up();
  return parts;
}

async function online() {
  const parts = await rejoining();
  await parts.server.accept(viewAt(1));
  return parts;
}

describe("entering", () => {
  test("a join outlasts a drop, under one request id", async () => {
    const { connection, server } = setUp();
    const entered = connection.enter("room:join", { code: SEAT.code, name: "Nok" });
    await server.up();
    await settle(100);
    const first = server.waiting[0]?.payload;
    server.down();
    await server.up();
    await settle(100);
    expect((await server.accept({ ...SEAT, ...viewAt(1) })).payload).toEqual(first);
    expect(await entered).toMatchObject(SEAT);
    expect(connection.state.value.name).toBe("online");
  });

  test("it gives up on a server that never answers", async () => {
    const entered = setUp().connection.enter("room:create", { name: "Nok" });
    await settle(13_000);
    expect(await entered).toMatchObject({ code: "unreachable" });
  });

  test("a join that the player walks away from is not sent later", async () => {
    const { connection, server } = setUp();
    const entered = connection.enter("room:create", { name: "Nok" });
    connection.release();
    await settle(100);
    expect(await entered).toMatchObject({ code: "unreachable" });
    expect(server.isOpen).toBe(false);
  });
});

describe("rejoining", () => {
  test("a person takes the seat over, and a reconnection doesn't", async () => {
    const { connection, server } = await rejoining();
    expect((await server.accept(viewAt(1))).payload).toMatchObject({ ...SEAT, takeOver: true });
    server.down();
    expect([connection.state.value.name, connection.view.value?.seq]).toEqual(["rejoining", 1]);
    await server.up();
    expect((await server.accept(viewAt(5))).payload).toMatchObject({ takeOver: false });
    expect([connection.state.value.name, connection.view.value?.seq]).toEqual(["online", 5]);
  });

  test("a page that displaced itself comes back, and one that another tab displaced doesn't", async () => {
    const { connection, server } = await online();
    server.listener.gone({ reason: "replaced" });
    expect((await server.accept(viewAt(2))).payload).toMatchObject({ ...SEAT, takeOver: false });
    expect(connection.state.value.name).toBe("online");
    server.listener.gone({ reason: "replaced" });
    await server.refuse("seat_taken_over");
    expect(connection.state.value).toEqual({ name: "ended", reason: "replaced" });
  });

  test("an intent cut off by a drop is sent again, after the rejoin", async () => {
    const { connection, server } = await online();
    connection.outbox.send("game:start", {});
    const first = server.waiting[0]?.payload;
    server.down();
    await server.up();
    expect(server.events).toEqual(["room:rejoin"]);
    await server.accept(viewAt(2));
    expect(await server.accept()).toMatchObject({ event: "game:start", payload: first });
  });

  test("a retryable refusal is retried once, even if the link drops during the wait", async () => {
    const { server } = await rejoining();
    await server.refuse("storage_failed", true);
    await settle(RETRY_MS);
    await server.refuse("internal");
    server.down();
    await server.up();
    await settle(RETRY_MS);
    expect(server.events).toEqual(["room:rejoin"]);
  });

  test.each([
    ["room_not_found", "closed", [[SEAT]]],
    ["seat_not_found", "lost", [[SEAT]]],
    ["seat_removed", "removed", [[SEAT]]],
    ["seat_cleared", "cleared", [[SEAT]]],
    ["seat_taken_over", "replaced", []],
  ] as const)("%s ends it as %s", async (code, reason, forgotten) => {
    const { connection, server, onSeatGone } = await rejoining();
    await server.refuse(code);
    expect([connection.state.value, server.isOpen]).toEqual([{ name: "ended", reason }, false]);
    expect(onSeatGone.mock.calls).toEqual(forgotten);
  });

  test("a watcher asks to watch", async () => {
    const { connection, server } = setUp();
    connection.claim({ code: SEAT.code, key: "key" });
    await server.up();
    expect(await server.refuse("bad_key")).toMatchObject({
      event: "room:watch",
      payload: { browser: "this browser" },
    });
    expect(connection.state.value).toEqual({ name: "ended", reason: "revoked" });
  });
});

describe("patches", () => {
  test("one that overtakes its view is applied after it, and a repeat is not", async () => {
    const { connection, server, call } = await rejoining();
    call(2);
    await server.accept(viewAt(1));
    call(2);
    call(3);
    expect(connection.view.value).toEqual({ seq: 3, called: ["2", "3"] });
  });

  test("a gap asks for the view once", async () => {
    const { connection, server, call } = await online();
    call(3);
    call(4);
    expect(server.events).toEqual(["state:sync"]);
    await server.accept(viewAt(3));
    expect(connection.view.value).toEqual({ seq: 4, called: ["4"] });
  });

  test("a check that finds the seat unseated rejoins", async () => {
    const { connection, server } = await online();
    connection.check();
    await server.refuse("not_in_room");
    expect(server.events).toEqual(["room:rejoin"]);
  });
});

describe("ending", () => {
  test("room:gone forgets the seat, the view and what was unsent", async () => {
    const { connection, server, onSeatGone } = await online();
    const ack = connection.outbox.send("game:start", {});
    server.listener.gone({ reason: "removed" });
    expect([await ack, connection.view.value]).toEqual([null, null]);
    expect(connection.state.value).toEqual({ name: "ended", reason: "removed" });
    expect(onSeatGone).toHaveBeenCalledWith(SEAT);
  });

  test("leaving forgets the seat once the room has heard", async () => {
    const { connection, server, onSeatGone } = await online();
    connection.leave("room:leave");
    expect(onSeatGone).not.toHaveBeenCalled();
    await server.accept();
    expect(onSeatGone).toHaveBeenCalledWith(SEAT);
  });

  test("a leave that the room may not have heard is reported, and keeps the seat", async () => {
    const { connection, server, onSeatGone } = await online();
    const cutOff = connection.leave("room:leave");
    server.down();
    const whileAway = connection.leave("room:close");
    expect([await cutOff, await whileAway]).toMatchObject(Array(2).fill({ code: "unreachable" }));
    expect(onSeatGone).not.toHaveBeenCalled();
  });

  test("a departure outlasts drops, and then lets the connection go", async () => {
    const { connection, server, onSeatGone } = setUp();
    const departed = connection.depart(SEAT, "room:close");
    for (const _ of ["cut off", "heard"]) {
      server.down();
      await server.up();
      await server.accept(viewAt(1));
    }
    expect((await server.accept()).event).toBe("room:close");
    expect([await departed, server.isOpen, onSeatGone.mock.calls]).toEqual([null, false, [[SEAT]]]);
  });

  test("a departure that is refused keeps the seat", async () => {
    const { connection, server, onSeatGone } = setUp();
    const departed = connection.depart(SEAT, "room:close");
    await server.up();
    await server.accept(viewAt(1));
    await server.refuse("not_host");
    expect([(await departed)?.code, onSeatGone.mock.calls]).toEqual(["not_host", []]);
  });
});

describe("connection:refused", () => {
  const IDLE_TOO_LONG = { code: "never_joined", message: "" } as const;

  test("outside a room it closes quietly, and the next request opens it again", async () => {
    const { connection, server, onRefusal } = setUp();
    connection.peek(SEAT);
    await server.up();
    await settle(100);
    await server.accept();
    server.listener.refused(IDLE_TOO_LONG);
    connection.check();
    expect([server.isOpen, onRefusal.mock.calls]).toEqual([false, []]);
    connection.peek(SEAT);
    expect(server.isOpen).toBe(true);
  });

  test("with a seat to go back to it keeps trying, and reports any other cause", async () => {
    const { server, onRefusal } = await rejoining();
    server.listener.refused({ code: "server_full", message: "" });
    server.down();
    await server.up();
    expect(server.events).toEqual(["room:rejoin"]);
    expect(onRefusal.mock.calls).toMatchObject([[{ code: "server_full" }]]);
  });
});

describe("a room on the device", () => {
  const OWN = { ...SEAT, onDevice: true };

  test("its seat is never shown to the server, even one that connects meanwhile", async () => {
    const { connection, server, device } = setUp();
    connection.peek({ code: "OTHER", token: "other" });
    connection.claim(OWN);
    server.isUp = true;
    server.listener.up();
    expect(server.events).toEqual([]);
    await device.up();
    expect([device.events, server.isOpen]).toEqual([["room:rejoin"], false]);
  });

  test("an engine that can't be loaded keeps the seat", async () => {
    const { connection, loadDevice, onSeatGone } = setUp();
    loadDevice.mockRejectedValue(new Error("offline"));
    await connection.claim(OWN);
    expect(connection.state.value).toEqual({ name: "ended", reason: "failed" });
    expect(onSeatGone).not.toHaveBeenCalled();
  });
});
