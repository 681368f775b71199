"""A phone's link, as a relay on loopback that every byte of a visit passes through.

DevTools' own throttling is no such thing. It adds no latency to a WebSocket, and doesn't slow what
a service worker fetches, which is all but the first few files of a visit.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

ROUND_TRIP_SECONDS = 0.15
DOWN_BYTES_A_SECOND = 200_000
UP_BYTES_A_SECOND = 90_000
_PACKET_BYTES = 1460


class _Direction:
    """Its connections take turns, a packet each."""

    def __init__(self, bytes_a_second: int) -> None:
        self._rate = bytes_a_second
        self._free_at = 0.0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        in_flight: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def send() -> None:
            while packet := await source.read(_PACKET_BYTES):
                start = max(self._free_at, loop.time())
                self._free_at = start + len(packet) / self._rate
                in_flight.put_nowait((self._free_at + ROUND_TRIP_SECONDS / 2, packet))
                # Until the packet's start, not its end, so that a late timer costs no bandwidth.
                await asyncio.sleep(start - loop.time())
            in_flight.put_nowait((0, b""))

        async def deliver() -> None:
            while True:
                due, packet = await in_flight.get()
                if not packet:
                    return sink.close()
                await asyncio.sleep(due - loop.time())
                sink.write(packet)

        async with asyncio.TaskGroup() as both:
            both.create_task(send())
            both.create_task(deliver())


@asynccontextmanager
async def slow_link(port: int) -> AsyncIterator[str]:
    """The address at which the server on this port is that far away. Connecting costs nothing."""
    up, down = _Direction(UP_BYTES_A_SECOND), _Direction(DOWN_BYTES_A_SECOND)
    relays: list[asyncio.Task[None]] = []

    async def relay(from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        with closing(to_phone), closing(to_server):
            async with asyncio.TaskGroup() as both:
                both.create_task(up.carry(from_phone, to_server))
                both.create_task(down.carry(from_server, to_phone))

    server = await asyncio.start_server(
        lambda *ends: relays.append(asyncio.create_task(relay(*ends))), "127.0.0.1", 0
    )
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()
        for task in relays:
            task.cancel()
        await asyncio.gather(*relays, return_exceptions=True)
