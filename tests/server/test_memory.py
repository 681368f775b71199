import asyncio
import gc
import sys

from tests.server.raw import RawSocket
from tests.support.client import until
from thaibingo.server.app import ROOMS


async def test_memory_returns_to_its_level_after_1000_rooms(serve, http, monkeypatch):
    monkeypatch.setattr("thaibingo.server.room_manager._KEEP_DESERTED_SECONDS", 0)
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
        # The library keeps a connection until its next ping is due.
        await until(lambda: len(asyncio.all_tasks()) <= tasks + 2, seconds=30)
        gc.collect()
        return sys.getallocatedblocks()

    before = await level_after(25)
    # A room with its two connections is over a thousand blocks. This allows three.
    assert await level_after(1000) - before < 3 * 1000
