"""A bad network on loopback."""

import asyncio
from contextlib import suppress

from yarl import URL


class FaultyProxy:
    def __init__(self, target):
        self._target = URL(target)
        self._writers = set()
        self._frozen = set()
        self._tasks = set()
        self.down = False
        self.lag = 0
        # Sends a request in pieces of this size, with a pause between them.
        self.piece = None
        # None, "refuse", "stall" (no answer), or "stall-frames" (only the handshakes get through).
        self.websockets = None

    async def start(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def cut(self):
        """Drops every connection, and refuses new ones until `down` is cleared."""
        self.down = True
        for writer in self._writers:
            writer.transport.abort()

    def freeze(self):
        """The open connections stay open and carry nothing, as when a phone sleeps."""
        self._frozen |= self._writers

    async def close(self):
        self._server.close()
        self.cut()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        self._writers.add(writer)
        with suppress(OSError, asyncio.CancelledError):
            if not self.down:
                upstream = await asyncio.open_connection(self._target.host, self._target.port)
                self._writers.add(upstream[1])
                flow = {"websocket": False, "sent": 0}
                await asyncio.gather(
                    self._pump(reader, upstream[1], flow), self._pump(upstream[0], writer, None)
                )
        writer.transport.abort()

    async def _pump(self, reader, writer, flow):
        with suppress(OSError):
            while data := await reader.read(65536):
                fault = self._websocket_fault(data, flow) if flow else None
                if fault == "refuse":
                    break
                if fault or writer in self._frozen:
                    continue
                await asyncio.sleep(self.lag)
                size = self.piece if flow and self.piece else len(data)
                for start in range(0, len(data), size):
                    await asyncio.sleep(0.002 if start else 0)
                    writer.write(data[start : start + size])
                    await writer.drain()
        if writer not in self._frozen:
            writer.close()

    def _websocket_fault(self, data, flow):
        flow["websocket"] |= b"upgrade: websocket" in data.lower()
        if not flow["websocket"]:
            return None
        flow["sent"] += 1
        is_handshake = self.websockets == "stall-frames" and flow["sent"] <= 2
        return None if is_handshake else self.websockets
