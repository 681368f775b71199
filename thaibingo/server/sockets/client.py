"""The way to one client. What is sent arrives in order, and a sender never waits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import socketio

from thaibingo.server.runtime.logs import log
from thaibingo.server.sockets.library_internals import Session

# How long a client has to read its last packets.
_DRAIN_SECONDS = 1

_Ack = TypeVar("_Ack")


class Client:
    def __init__(self, io: socketio.AsyncServer, session: Session, max_unread_bytes: int) -> None:
        self._io = io
        self._outbox: list[tuple[str, object]] = []
        # Held by whoever is answering an event of this client, or emptying its outbox.
        self._turn = asyncio.Lock()
        self._sender: asyncio.Task[None] | None = None
        self._is_closing = False
        self.session = session
        # Socket.IO's id, once the client has finished its handshake.
        self.sid: str | None = None
        # The WebSocket's, if there is one.
        self.transport: asyncio.Transport | None = None
        session.limit_unread(max_unread_bytes, self._drop_for_not_reading)

    @property
    def is_being_answered(self) -> bool:
        return self._turn.locked()

    def emit(self, event: str, data: object) -> None:
        if self.sid and not self._is_closing:
            self._outbox.append((event, data))
            self._send_soon()

    async def answer(self, handle: Callable[[], Awaitable[_Ack]]) -> _Ack:
        """Serves one event at a time, although polling can deliver a second meanwhile.

        The library sends the ack when this returns: after what was emitted up to the answer, such
        as a move's patch, and before what came later, such as the patches that follow a view.
        """
        try:
            async with self._turn:
                ack = await handle()
                await self._empty_outbox()
                return ack
        finally:
            self._send_soon()

    def close(self) -> None:
        """After what has been emitted."""
        self._is_closing = True
        self._send_soon()

    def abort(self) -> None:
        """Only dropping the transport frees a WebSocket that has stopped reading."""
        if self.transport:
            self.transport.abort()
        self.close()

    def _send_soon(self) -> None:
        if (self._outbox or self._is_closing) and not (self._sender or self._turn.locked()):
            self._sender = asyncio.create_task(self._send())

    async def _send(self) -> None:
        async with self._turn:
            while self._outbox:
                await self._empty_outbox()
        if self._is_closing:
            await self._close()
        else:
            self._sender = None

    async def _empty_outbox(self) -> None:
        events, self._outbox = self._outbox, []
        for event, data in events:
            await self._io.emit(event, data, to=self.sid)

    async def _close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                await self.session.close()
        if self.transport and not self.transport.is_closing():
            asyncio.get_running_loop().call_later(_DRAIN_SECONDS, self.transport.abort)

    def _drop_for_not_reading(self) -> None:
        log(logging.INFO, "connection_stopped_reading")
        self.abort()
