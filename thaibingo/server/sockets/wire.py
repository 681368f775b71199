"""Sends to one client. Sending never waits, and what the client hasn't read is bounded."""

import asyncio
import logging
from contextlib import suppress
from struct import Struct
from typing import Any

from thaibingo.server.runtime.logs import log
from thaibingo.server.sockets.library_internals import Session

# How long a client has to read what is queued.
_DRAIN_SECONDS = 1
# What a queued packet costs beyond its text.
_PACKET_BYTES = 200

_FINAL_TEXT = 0x81
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack


class Wire:
    __slots__ = ("_held", "_limit", "_queued_bytes", "direct", "session", "transport")

    def __init__(self, server: Any, socket: Any, max_outbound_bytes: int) -> None:
        self.session = Session(server, socket)
        self._limit = max_outbound_bytes
        self._queued_bytes = 0
        self._held: list[bytes] | None = None
        # The WebSocket's, if there is one.
        self.transport: asyncio.Transport | None = None
        # The same, once frames are written straight to it.
        self.direct: asyncio.Transport | None = None

    def send(self, frame: bytes) -> None:
        if self._held is not None:
            self._held.append(_websocket_frame(frame))
        elif self.direct:
            self._write(self.direct, _websocket_frame(frame))
        else:
            self._enqueue(frame)

    def hold(self) -> None:
        """Gathers frames until `release`, so that a patch and an ack cost one system call."""
        if self.direct and self._held is None:
            self._held = []

    def release(self) -> None:
        held, self._held = self._held, None
        if held and self.direct:
            self._write(self.direct, b"".join(held))

    def _write(self, transport: asyncio.Transport, data: bytes) -> None:
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._limit:
            self._drop_for_not_reading()
        else:
            transport.write(data)

    def _enqueue(self, frame: bytes) -> None:
        if not self.session.queued_packets:
            self._queued_bytes = 0
        if self._queued_bytes > self._limit:
            self._drop_for_not_reading()
        else:
            self._queued_bytes += len(frame) + _PACKET_BYTES
            self.session.queue_message(frame.decode())

    async def go_direct(self) -> None:
        """Engine.IO's queue costs a task and a timer for each frame, which a WebSocket can skip.

        What is already in the queue goes first.
        """
        if not self.direct and self.session.is_websocket:
            with suppress(TimeoutError):
                async with asyncio.timeout(_DRAIN_SECONDS):
                    await self.session.drain()
                if not self.session.queued_packets:
                    self.direct = self.transport

    def check(self, now: float) -> None:
        if self.session.is_pong_overdue(now):
            self.abort()
        # The libraries queue their own answers, to a client that may never read them.
        elif self.session.queued_packets * _PACKET_BYTES > self._limit:
            self._drop_for_not_reading()

    def close(self) -> None:
        """Close after what has been sent."""
        self.release()
        self.session.queue_close()
        asyncio.get_running_loop().call_later(_DRAIN_SECONDS, self.abort)

    def abort(self) -> None:
        """Only dropping the transport frees the queue of a client that has stopped reading."""
        if self.transport:
            self.transport.abort()
        self.session.drop()

    def _drop_for_not_reading(self) -> None:
        # Only the first time. A direct write has already seen that its transport is open.
        if self.direct or self.session.is_open:
            log(logging.INFO, "connection_stopped_reading")
            self.abort()


def _websocket_frame(frame: bytes, kind: bytes = b"4") -> bytes:
    """An Engine.IO packet, by default a message, in one unmasked text frame: RFC 6455, 5.2."""
    size = len(frame) + 1
    if size < 126:
        header = _SHORT(_FINAL_TEXT, size)
    elif size < 65536:
        header = _MEDIUM(_FINAL_TEXT, 126, size)
    else:
        header = _LONG(_FINAL_TEXT, 127, size)
    return b"".join((header, kind, frame))
