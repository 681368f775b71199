"""Every use of an undocumented part of python-engineio or python-socketio.

Each is a guard that has no public way. pyproject.toml caps both libraries at the tested minor.
Before raising a cap, see tests/server/test_library_internals.py.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Self

import socketio
from aiohttp import web
from engineio.payload import Payload

# What a queued packet costs beyond its text.
_PACKET_BYTES = 200

# A polling client sends all that it queued offline in one request, and the default of 16 drops
# it. There is no option for this.
Payload.max_decode_packets = 256


class _WeighedQueue(asyncio.Queue[Any]):
    """The library's own queue grows without limit while a client doesn't read."""

    max_bytes: float = float("inf")
    on_overflow: Callable[[], None] | None = None
    _bytes = 0

    def put_nowait(self, packet: Any) -> None:
        if self.empty():
            self._bytes = 0
        if self._bytes <= self.max_bytes or packet is None:
            self._bytes += _PACKET_BYTES + len((packet and packet.data) or "")
            super().put_nowait(packet)
        elif overflowed := self.on_overflow:
            self.on_overflow = None
            overflowed()


class Session:
    """One Engine.IO session, which lies under a Socket.IO one and begins before it."""

    __slots__ = ("_socket",)

    def __init__(self, socket: Any) -> None:
        self._socket = socket

    @property
    def is_websocket(self) -> bool:
        return bool(self._socket.upgraded)

    def limit_unread(self, max_bytes: int, on_overflow: Callable[[], None]) -> None:
        queue = self._socket.queue
        queue.max_bytes, queue.on_overflow = max_bytes, on_overflow

    def take_ping_as_answered(self) -> None:
        self._socket.schedule_ping()

    def resume_polling(self) -> None:
        """After a failed upgrade, the library would answer every later poll with nothing."""
        self._socket.upgrading = False

    async def close(self) -> None:
        """Waits until the client has read everything, which may be never.

        Socket.IO's `disconnect` leaves the transport open, and tells a client not to come back.
        """
        await self._socket.close()


def watch_sessions(
    server: socketio.AsyncServer,
    on_open: Callable[[str, Session, web.Request], None],
    on_close: Callable[[str], None],
) -> None:
    """Socket.IO's handlers never hear of a client that stops at the handshake.

    Its `connect` handler is then given `{"link": ID}`, with the id that these two are given.
    """
    engine = server.eio
    theirs: dict[str, Callable[..., Awaitable[None]]] = dict(engine.handlers)

    async def opened(link: str, environ: dict[str, Any]) -> None:
        on_open(link, Session(engine.sockets[link]), environ["aiohttp.request"])
        await theirs["connect"](link, {"link": link})

    async def closed(link: str, reason: str) -> None:
        on_close(link)
        await theirs["disconnect"](link, reason)

    engine.create_queue = _WeighedQueue
    engine.on("connect", opened)
    engine.on("disconnect", closed)


class QuickDisconnects(socketio.AsyncManager):  # type: ignore[misc]
    async def disconnect(self, sid: str, namespace: str, **_options: object) -> None:
        """The default searches every client, so a crowd could stall the server by leaving."""
        self.basic_leave_room(sid, namespace, sid)
        self.basic_leave_room(sid, namespace, None)
        if sid in self.pending_disconnect.get(namespace, ()):
            self.pending_disconnect[namespace].remove(sid)


class WholeBody:
    """Engine.IO reads a POST once, so over a slow network it would get only the first segment."""

    def __init__(self, request: web.Request, timeout: float) -> None:
        self._request = request
        self._timeout = timeout

    @property
    def content(self) -> Self:
        return self

    def __getattr__(self, name: str) -> object:
        return getattr(self._request, name)

    async def read(self, length: int) -> bytes:
        async with asyncio.timeout(self._timeout):
            return await self._request.content.readexactly(length)
