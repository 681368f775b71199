"""No room waits for another. How long things take is for `make bench`."""

import asyncio
import os
from threading import Event

import pytest

from tests.server.games import insist, play_turn
from tests.server.test_durability import run_sql
from tests.support.client import code_of, until
from thaibingo.room.room import Room
from thaibingo.server.app import ROOMS
from thaibingo.server.rooms.system_random import ReadAheadRandom
from thaibingo.server.storage import journal
from thaibingo.server.storage.sqlite_store import SqliteStore
from thaibingo.server.storage.store import StoreError


@pytest.fixture
def stall(monkeypatch):
    """Holds up a change of settings in the middle of the rules, until it is set."""
    go_on, serve = Event(), Room.serve
    go_on.is_reached = False

    def slowly(room, request, now):
        if request.event == "room:settings":
            go_on.is_reached = True
            assert go_on.wait(20)
        return serve(room, request, now)

    monkeypatch.setattr(Room, "serve", slowly)
    yield go_on
    go_on.set()


async def test_a_room_plays_while_another_is_in_the_middle_of_heavy_work(url, room, stall):
    host, guest = await room(url)
    change = host.post("room:settings", {"settings": {"chat": False}})
    await until(lambda: stall.is_reached)
    said = guest.post("chat:send", {"text": "Next in line"})
    await play_turn(await room(url))
    assert not change.done()
    stall.set()
    assert (code_of(await change), code_of(await said)) == ("ok", "chat_off")
    await guest.assert_patched_view_is_fresh()


@pytest.mark.parametrize(
    "settings",
    [
        {"words": [{"word": f"word {number}"} for number in range(101)]},
        {
            "syllables": {
                "initials": list("กขคงจชดตทนบ"),
                "vowels": ["-า", "-ี"],
                "finals": ["", *"กงดนบม"],
            }
        },
    ],
    ids=["words", "syllables"],
)
async def test_a_small_room_opens_and_plays_however_many_large_ones_wait(
    url, room, stall, settings
):
    # More than asyncio ever has threads.
    hosts = [(await room(url, 1, start=False))[0] for _ in range(33)]
    changes = [host.post("room:settings", {"settings": settings}) for host in hosts]
    await until(lambda: stall.is_reached)
    players = await room(url)
    await players[0].do("player:look", colour=1)
    await play_turn(players)
    assert not any(change.done() for change in changes)
    stall.set()
    assert {code_of(await change) for change in changes} == {"ok"}


async def test_a_host_who_waits_longer_than_a_ping_is_not_dropped(serve, raw, stall, monkeypatch):
    monkeypatch.setattr("thaibingo.server.app._UPKEEP_SECONDS", 0.05)
    monkeypatch.setattr("thaibingo.server.sockets.endpoint.PING_SECONDS", 0.3)
    monkeypatch.setattr("thaibingo.server.sockets.endpoint.PONG_SECONDS", 1)
    host = await raw((await serve()).url)
    await host.ask("room:create", name="Host")
    await host.send_event("room:settings", settings={"chat": False})
    for _ in range(5):
        assert await host.ws.receive_str() == "2"
        await host.ws.send_str("3")
    stall.set()
    assert code_of(await host.ack()) == "ok"


async def test_a_room_let_go_in_the_middle_of_heavy_work_stores_none_of_it(serve, room, stall):
    server = await serve()
    host, guest = await room(server.url)
    change = host.post("room:settings", {"settings": {"chat": False}})
    await until(lambda: stall.is_reached)
    server.app[ROOMS].retire_all()
    await guest.rejoin(server.url)
    stall.set()
    await guest.do("chat:send", text="Still on")
    change.cancel()
    await server.close()
    assert (await guest.rejoin((await serve()).url))["view"]["settings"]["chat"]


async def test_a_crowd_that_joins_at_once_all_get_seats_and_every_patch(url, room, raw):
    (host,) = await room(url, 1, variant="loto", autoMark=True)
    crowd = await asyncio.gather(*(raw(url) for _ in range(120)))
    acks = await asyncio.gather(*(c.ask("room:join", code=host.code, name="X") for c in crowd))
    await host.move("game:call")
    for client, ack in zip(crowd, acks, strict=True):
        seq = (await client.ask("state:sync"))["view"]["seq"]
        numbers = [patch["seq"] for _, patch in client.events]
        assert numbers == list(range(ack["view"]["seq"] + 1, seq + 1))
    await host.assert_patched_view_is_fresh()
    assert len(host.view["players"]) == 121


async def test_a_long_evening_never_leaves_more_entries_than_a_snapshot_weighs(
    serve, room, tmp_path
):
    server = await serve(rate_limits=False)
    host, *_ = players = await room(server.url, 12, start=False, variant="loto", autoMark=True)
    for player in players:
        await player.do("cards:count", count=4)
    await host.do("game:start")
    for _ in range(90):
        await host.do("game:call", turn=host.view["turn"])
        ((entries, snapshot),) = run_sql(
            tmp_path / "data",
            "SELECT (SELECT total(length(effects)) FROM entries), length(snapshot) FROM rooms",
        )
        assert entries <= max(50_000, snapshot)


async def test_while_writes_fail_a_room_is_reloaded_once_and_not_for_each_move(
    url, room, monkeypatch
):
    host, guest = await room(url, variant="loto", calling="auto", interval=1)
    loads, load = [], SqliteStore.load

    def fail(store, _statements):
        store.healthy = False
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(SqliteStore, "load", lambda *asked: loads.append(asked) or load(*asked))
        patch.setattr(SqliteStore, "commit", fail)
        before = await guest.sync()
        # For longer than the caller's interval, and the store's next probe.
        for _ in range(25):
            assert code_of(await host.ask("chat:send", text="Hello?")) == "storage_failed"
            await asyncio.sleep(0.1)
        assert (await guest.rejoin(url))["view"]["called"] == before["called"]
        assert len(loads) == 1
    await until(lambda: len(guest.view["called"]) > len(before["called"]))
    await insist(host, "chat:send", text="Hello!")


async def test_a_large_room_takes_its_snapshot_between_calls(serve, room, monkeypatch):
    monkeypatch.setattr(journal, "_LARGE_ENTRY_BYTES", 0)
    monkeypatch.setattr(journal, "_LEAST_BYTES_BEFORE_A_SNAPSHOT", 0)
    server = await serve(rate_limits=False)
    host, guest = await room(server.url, variant="loto", autoMark=True)
    kept = server.app[ROOMS]._owners[host.view["code"]]._journal
    snapshots, record = [], kept.record

    async def noting(state, effects, now):
        await record(state, effects, now)
        if not kept._latest_bytes:
            snapshots.append(len(effects))

    monkeypatch.setattr(kept, "record", noting)
    await until(lambda: not kept.is_snapshot_near)
    for _ in range(30):
        await host.do("game:call", turn=host.view["turn"])
        await until(lambda: not kept.is_snapshot_near)
    assert 0 in snapshots
    before = await guest.sync()
    server.app[ROOMS].retire_all()
    assert (await guest.rejoin(server.url))["view"]["you"] == before["you"]


def test_dealing_a_hall_makes_few_system_calls(monkeypatch):
    calls, urandom = [], os.urandom
    monkeypatch.setattr(os, "urandom", lambda size: calls.append(size) or urandom(size))
    chance = ReadAheadRandom()
    numbers = [chance.random() for _ in range(10_000)]
    assert len(calls) == 3
    assert len(set(numbers)) == len(numbers)
    assert {int(number * 100) for number in numbers} == set(range(100))
