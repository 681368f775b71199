"""The way to one client. What is sent arrives in order, and a sender never waits."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import socketio

from thaibingo.server.runtime.logs import log
from thaibingo.server.sockets.library_internals import Session

# How long a client has to read its last packets.
_DRAIN_SECONDS = 1


class Client:
    __slots__ = ("_io", "_is_closing", "_sender", "_steps", "session", "sid", "transport")

    def __init__(self, io: socketio.AsyncServer, session: Session, max_unread_bytes: int) -> None:
        self._io = io
        self._steps: deque[Callable[[], Awaitable[None]]] = deque()
        self._sender: asyncio.Task[None] | None = None
        self._is_closing = False
        self.session = session
        # Socket.IO's id, once the client has finished its handshake.
        self.sid: str | None = None
        # The WebSocket's, if there is one.
        self.transport: asyncio.Transport | None = None
        session.limit_unread(max_unread_bytes, self._drop_for_not_reading)

    def emit(self, event: str, data: object) -> None:
        if self.sid and not self._is_closing:
            self._queue(partial(self._io.emit, event, data, self.sid))

    async def wait_to_ack(self) -> None:
        """The library sends an ack as its handler returns. This keeps the ack's place in line."""
        if self._sender and not self._is_closing:
            turn = asyncio.get_running_loop().create_future()
            self._queue(partial(_give, turn))
            await turn

    def close(self) -> None:
        """After what has been emitted."""
        if not self._is_closing:
            self._is_closing = True
            self._queue(self._close)

    def abort(self) -> None:
        """Only dropping the transport frees a WebSocket that has stopped reading."""
        if self.transport:
            self.transport.abort()
        self.close()

    def _queue(self, step: Callable[[], Awaitable[None]]) -> None:
        self._steps.append(step)
        self._sender = self._sender or asyncio.create_task(self._send())

    async def _send(self) -> None:
        try:
            while self._steps:
                await self._steps.popleft()()
        finally:
            self._sender = None

    async def _close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await self.session.close()
        if self.transport and not self.transport.is_closing():
            asyncio.get_running_loop().call_later(_DRAIN_SECONDS, self.transport.abort)

    def _drop_for_not_reading(self) -> None:
        log(logging.INFO, "connection_stopped_reading")
        self.abort()


async def _give(turn: "asyncio.Future[None]") -> None:
    if not turn.done():
        turn.set_result(None)
        await asyncio.sleep(0)
