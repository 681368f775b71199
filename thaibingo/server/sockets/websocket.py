"""A client that starts on a WebSocket, as the page does, is served without python-engineio.

The library takes two tasks and two timers for each frame, and more for each ping. All that such a
client needs of the two protocols is here. Polling, and upgrades from it, stay with the library.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

import orjson
from aiohttp import WSMsgType, web
from socketio import packet

from thaibingo.server.sockets.packets import GuardedPacket
from thaibingo.server.sockets.wire import _DRAIN_SECONDS, Wire, _websocket_frame
from thaibingo.shared.errors import Refusal

OnEvent: TypeAlias = Callable[[int | None, list[Any] | Refusal], Awaitable[None]]

# A silent phone is noticed within 13 s: these two, and the wait for the next check.
PING_SECONDS = 7
PONG_SECONDS = 4

# Engine.IO's packet types.
_OPEN, _CLOSE, _PING, _PONG, _MESSAGE = "01234"


class WebSocketWire(Wire):
    __slots__ = ("_next_ping", "_pinged_at", "link")

    def __init__(self, transport: asyncio.Transport, max_outbound_bytes: int) -> None:
        super().__init__(None, None, max_outbound_bytes)
        self.transport = self.direct = transport
        self.link = secrets.token_urlsafe(15)
        self._pinged_at: float | None = None
        self._next_ping: asyncio.TimerHandle | None = None

    async def converse(
        self,
        socket: web.WebSocketResponse,
        read: type[GuardedPacket],
        max_frame_bytes: int,
        on_event: OnEvent,
    ) -> None:
        """Returns when the client has left. Its events run in order, and a flood waits unread."""
        terms = {
            "sid": self.link,
            "upgrades": [],
            "pingTimeout": PONG_SECONDS * 1000,
            "pingInterval": PING_SECONDS * 1000,
            "maxPayload": max_frame_bytes,
        }
        self._send_packet(_OPEN, orjson.dumps(terms))
        self._ping_later()
        has_entered = False
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                continue
            kind = frame.data[:1]
            if kind == _MESSAGE and frame.data[1:2].isdigit():
                message = read(encoded_packet=frame.data[1:])
                if message.namespace not in (None, "/"):
                    self._refuse_namespace(message)
                elif message.packet_type == packet.EVENT and message.data and has_entered:
                    await on_event(*message.data[1:])
                elif message.packet_type == packet.CONNECT:
                    has_entered = True
                    self.send(b"%d%b" % (packet.CONNECT, orjson.dumps({"sid": self.link})))
                elif message.packet_type == packet.DISCONNECT:
                    return
            elif kind == _PONG and self._pinged_at:
                self._ping_later()
            elif kind in (_CLOSE, _MESSAGE) or not kind.isdigit():
                # A goodbye, or not these protocols at all.
                return

    def check(self, now: float) -> None:
        if self._pinged_at and now - self._pinged_at > PONG_SECONDS:
            self.abort()

    def close(self) -> None:
        self.release()
        self._send_packet(_CLOSE)
        asyncio.get_running_loop().call_later(_DRAIN_SECONDS, self.abort)

    def abort(self) -> None:
        if self._next_ping:
            self._next_ping.cancel()
            self._next_ping = None
        if self.transport:
            self.transport.abort()

    def _refuse_namespace(self, message: GuardedPacket) -> None:
        if message.packet_type == packet.CONNECT:
            refusal = f'{packet.CONNECT_ERROR}{message.namespace},{{"message":"Invalid namespace"}}'
            self.send(refusal.encode())

    def _ping_later(self) -> None:
        self._pinged_at = None
        self._next_ping = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping)

    def _ping(self) -> None:
        self._pinged_at, self._next_ping = time.time(), None
        self._send_packet(_PING)

    def _send_packet(self, kind: str, data: bytes = b"") -> None:
        if self.direct:
            self._write(self.direct, _websocket_frame(data, kind.encode()))
