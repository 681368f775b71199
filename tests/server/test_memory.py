import asyncio
import gc
import sys
import weakref

import pytest

from tests.server.raw import RawSocket
from tests.support.client import until
from thaibingo.room.room import Room
from thaibingo.server.app import ROOMS
from thaibingo.server.runtime.garbage import tune_collector
from thaibingo.server.sockets.connections import Connection


async def test_memory_returns_to_its_level_after_1000_rooms(serve, http, monkeypatch):
    monkeypatch.setattr("thaibingo.server.rooms.manager._KEEP_DESERTED_SECONDS", 0)
    server = await serve(rate_limits=False)

    async def come_and_go(number):
        host, guest = [await RawSocket(http, server.url).open() for _ in range(2)]
        code = (await host.ask("room:create", name="Host"))["code"]
        await guest.ask("room:join", code=code, name="Guest")
        await host.ask("game:start")
        assert (await host.ask("game:call", turn=1, requestId="call"))["ok"]
        # Half are closed, and half abandoned.
        if number % 2:
            await host.ask("room:close")
        await host.ws.close()
        guest.transport.abort()

    async def level_after(rooms):
        tasks = len(asyncio.all_tasks())
        for first in range(0, rooms, 25):
            await asyncio.gather(*map(come_and_go, range(first, first + 25)))
        await until(lambda: len(server.app[ROOMS]) == 0, seconds=30)
        await until(lambda: len(asyncio.all_tasks()) <= tasks + 2, seconds=30)
        gc.collect()
        return sys.getallocatedblocks()

    before = await level_after(25)
    # A room with its two connections is over a thousand blocks. This allows three.
    assert await level_after(1000) - before < 3 * 1000


@pytest.mark.parametrize("ending", ["close", "abort", "garbage"])
async def test_a_connection_is_forgotten_however_it_ends(serve, http, monkeypatch, ending):
    monkeypatch.setattr("thaibingo.server.rooms.manager._KEEP_DESERTED_SECONDS", 0)
    monkeypatch.setattr("thaibingo.server.sockets.endpoint.PING_SECONDS", 1)
    url = (await serve()).url

    def left():
        gc.collect()
        return {id(each) for each in gc.get_objects() if type(each) in (Connection, Room)}

    before = left()
    client = await RawSocket(http, url).open()
    await client.ask("room:create", name="Host")
    assert left() - before
    if ending == "abort":
        client.transport.abort()
    else:
        await (client.ws.close() if ending == "close" else client.ws.send_str("x"))
    async with asyncio.timeout(30):
        while left() - before:  # noqa: ASYNC110
            await asyncio.sleep(0.5)


def test_the_collector_still_runs_once_it_is_tuned():
    thresholds = gc.get_threshold()
    try:
        tune_collector()
        cycle = type("Cycle", (), {})()
        cycle.itself = cycle
        remains = weakref.ref(cycle)
        del cycle
        kept = [[] for _ in range(100_000)]
        assert kept
        assert remains() is None
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
