import asyncio
import gc
import sys

from aiohttp import web

from tests.server.raw import RawSocket
from tests.support.client import until
from thaibingo.engine.state import GameState
from thaibingo.room.room import Room
from thaibingo.server.app import ROOMS, create_app
from thaibingo.server.config import Config
from thaibingo.server.runtime.garbage import Collector
from thaibingo.server.sockets.connections import Connection
from thaibingo.server.sockets.websocket import WebSocketWire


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


async def test_play_and_its_connections_leave_nothing_for_the_collector(
    http, tmp_path, monkeypatch
):
    monkeypatch.setattr("thaibingo.server.rooms.manager._KEEP_DESERTED_SECONDS", 0)
    # Not aiohttp's test server, which cancels a handler when its client goes.
    await (runner := web.AppRunner(await create_app(Config(data_dir=tmp_path)))).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    url = f"http://127.0.0.1:{runner.addresses[0][1]}"

    def left():
        kinds = (web.Request, web.WebSocketResponse, WebSocketWire, Connection, Room, GameState)
        return {id(each) for each in gc.get_objects() if type(each) in kinds}

    gc.collect()
    gc.disable()
    try:
        before = left()
        host, guest = [await RawSocket(http, url).open() for _ in range(2)]
        code = (await host.ask("room:create", name="Host"))["code"]
        await guest.ask("room:join", code=code, name="Guest")
        await host.ask("game:start")
        assert left() - before
        await host.ws.close()
        guest.transport.abort()
        await until(lambda: not left() - before, seconds=20)
    finally:
        gc.enable()
        await runner.cleanup()


def test_a_collection_waits_for_more_growth_than_the_players_account_for(monkeypatch):
    blocks, collections = 100_000, []
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    monkeypatch.setattr(gc, "collect", lambda: collections.append(blocks))
    collector = Collector()
    blocks = 5_000_000
    for still_open in (5000, 0, 0, 5000):
        collector.run_if_due(still_open, 0)
    assert not collections
    for _ in range(300):
        collector.run_if_due(0, 0)
    assert collections == [5_000_000]
