"""Three real processes and a real Redis, killed and frozen. `make bench` times the takeover."""

import asyncio
import signal

import pytest

from tests.server.games import eventually, insist, lasting, play_turn, seat_across
from tests.support.client import code_of, until


async def assert_all_well(nodes, players):
    await play_turn(players)
    await until(lambda: all(seat["connected"] for seat in players[0].view["players"].values()))
    await asyncio.gather(*(client.assert_patched_view_is_fresh() for client in players))
    assert not [line for node in nodes for line in node.logs() if "traceback" in line]


async def test_another_node_takes_over_from_a_killed_owner(three_nodes, connect):
    host, second, third = players = await seat_across(three_nodes, connect)
    await host.move("game:call")
    await second.move("game:select", row=0, col=0)
    before = lasting(await second.sync())
    three_nodes[0].stop()

    await insist(third, "game:pass", turn=before["turn"], requestId="pass")
    assert lasting(await second.sync()) == before
    # The caller went down with the owner. Their timer runs on the new one.
    await until(lambda: third.view["callerId"] == second.id, seconds=20)
    await second.move("game:reveal")
    await host.rejoin(three_nodes[1].url)
    await assert_all_well(three_nodes, players)


async def test_timers_and_bots_carry_on_with_nobody_asking(three_nodes, connect):
    _, caller, waiting = players = await seat_across(three_nodes, connect)
    await play_turn(players)
    host, _, listener = await seat_across(three_nodes, connect, calling="auto", interval=1)
    other, companion = await seat_across(three_nodes[::2], connect)
    await other.do("bot:add")
    await play_turn([other, companion])
    await companion.move("game:call")
    await caller.close()
    await until(lambda: not waiting.view["players"][caller.id]["connected"])
    await companion.move("game:reveal")
    three_nodes[0].stop()

    await until(lambda: not listener.view["players"][host.id]["connected"])
    calls = len(listener.view["called"])
    await until(lambda: waiting.view["callerId"] == waiting.id, seconds=20)
    await until(lambda: len(listener.view["called"]) > calls, seconds=20)
    await until(lambda: companion.view["turn"] == 4, seconds=20)
    assert companion.view["players"][companion.view["callerId"]]["bot"]


async def test_a_frozen_owner_wakes_to_write_and_say_nothing_stale(three_nodes, connect):
    host, second, third = players = await seat_across(three_nodes, connect)
    await host.move("game:call")
    await host.move("game:reveal")
    mover = await connect(three_nodes[0].url)
    await mover.do("room:join", code=host.code, name="Mover", page="one")
    abandoned, turn = mover, host.view["turn"]
    three_nodes[0].process.send_signal(signal.SIGSTOP)

    # These wait in the frozen process's sockets, and in its inbox.
    stale = [host.post("game:end", {"requestId": "end"}), host.post("state:sync", {})]
    await insist(second, "game:call", turn=turn, requestId="call")
    await second.move("game:reveal")
    mover = await connect(three_nodes[2].url)
    await mover.do("room:rejoin", code=host.code, token=abandoned.token, page="one")
    called = (await third.sync())["called"]
    heard = len(host.received)
    three_nodes[0].process.send_signal(signal.SIGCONT)

    acks = await asyncio.gather(*stale)
    assert [code_of(ack) for ack in acks] == ["storage_failed"] * 2
    await until(lambda: host.view["called"] == called)
    first = next(data for event, data in host.received[heard:] if event == "state:patch")
    assert ["/called", called] in first["ops"]
    assert (len(called), (await third.sync())["phase"]) == (2, "calling")
    await until(lambda: not abandoned.io.connected)
    await assert_all_well(three_nodes, [*players, mover])


@pytest.mark.parametrize("fault", ["killed", "frozen"])
async def test_an_outage_of_redis(three_nodes, redis, connect, status, http, fault):
    host, second, _ = players = await seat_across(three_nodes, connect)
    await play_turn(players)
    before = [lasting(await client.sync()) for client in players]
    call = {"turn": host.view["turn"], "requestId": "once"}
    redis.stop() if fault == "killed" else redis.process.send_signal(signal.SIGSTOP)

    assert (await second.ask("game:call", **call))["error"]["retryable"]
    for node, client in zip(three_nodes, players, strict=True):
        await eventually(lambda node=node: status(f"{node.url}/healthz"), 503)
        assert (await client.ask("game:pass", turn=0))["error"]["retryable"]
    async with http.get(f"{three_nodes[0].url}/healthz") as response:
        assert {"status": "storage_failed", "storage": "redis"}.items() <= (
            await response.json()
        ).items()
    late = await connect(three_nodes[2].url)
    assert (await late.ask("room:join", code=host.code, name="Late"))["error"]["retryable"]

    heard = [len(client.received) for client in players]
    await redis.start() if fault == "killed" else redis.process.send_signal(signal.SIGCONT)
    await until(lambda: all(len(c.received) > n for c, n in zip(players, heard, strict=True)))
    assert [lasting(client.view) for client in players] == before
    for node in three_nodes:
        await eventually(lambda node=node: status(f"{node.url}/healthz"), 200)
    await insist(second, "game:call", **call)
    await second.move("game:reveal")
    await assert_all_well(three_nodes, players)


async def test_broken_inboxes_lose_no_patch(three_nodes, redis, connect):
    host, *_ = players = await seat_across(three_nodes, connect)
    redis.client.client_kill_filter(_type="pubsub")
    turn = (await insist(host, "game:call", turn=host.view["turn"], requestId="call"))["turn"]
    await until(lambda: all(client.view["turn"] == turn for client in players))
    await host.move("game:reveal")
    await assert_all_well(three_nodes, players)
