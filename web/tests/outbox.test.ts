import { expect, test, vi } from "vitest";
import { Outbox } from "../src/client/outbox";
import { RETRY_MS } from "../src/client/transport";
import { FakeTransport, settle } from "./fake-transport";

vi.useFakeTimers();

function setUp() {
  const room = Object.assign(new FakeTransport(), { isUp: true });
  const onRefusal = vi.fn();
  const outbox = new Outbox({ canSend: () => room.isUp, request: room.request, onRefusal });
  const select = (col: number) => outbox.send("game:select", { turn: 1, row: 0, col }, "answer");
  return { room, outbox, onRefusal, select };
}

test("intents go one at a time, in order, and each sender gets its ack", async () => {
  const { room, outbox } = setUp();
  const acks = [outbox.send("game:end", {}), outbox.send("game:rematch", {})];
  expect(room.events).toEqual(["game:end"]);
  await room.accept({ turn: 1 });
  expect(room.events).toEqual(["game:rematch"]);
  await room.accept({ turn: 2 });
  expect(await Promise.all(acks)).toMatchObject([{ turn: 1 }, { turn: 2 }]);
  expect(outbox.unsent.value).toEqual([]);
});

test("a double tap is sent once", async () => {
  const { room, select } = setUp();
  select(1);
  expect(await select(1)).toBeNull();
  await room.accept();
  expect(room.events).toEqual([]);
});

test("a later choice replaces one that is waiting, but not one on its way", async () => {
  const { room, select } = setUp();
  const [, replaced] = [select(1), select(2), select(3)];
  expect(await replaced).toBeNull();
  const sent = [await room.accept(), await room.accept()];
  expect(sent.map(({ payload }) => payload.col)).toEqual([1, 3]);
});

test("a retryable refusal is retried under the same id, ahead of the rest", async () => {
  const { room, outbox, select } = setUp();
  select(1);
  outbox.send("game:end", {});
  const refused = await room.refuse("rate_limited", true);
  expect(room.events).toEqual([]);
  await settle(RETRY_MS);
  expect((await room.accept()).payload).toEqual(refused.payload);
  expect(room.events).toEqual(["game:end"]);
});

test("a refusal is reported unless its sender is quiet, and holds nothing up", async () => {
  const { room, outbox, onRefusal } = setUp();
  outbox.send("game:end", {});
  const quiet = outbox.send("game:start", {}, "start", true);
  await room.refuse("not_host");
  await room.refuse("no_players");
  expect(onRefusal.mock.calls).toEqual([[{ code: "not_host" }]]);
  expect(await quiet).toEqual({ ok: false, error: { code: "no_players" } });
});
