"""Every use of an undocumented part of python-engineio or python-socketio, each with its reason.

A use is here for a limit, to avoid a fault, or because it saves over a tenth of an intent's CPU:
pyproject.toml caps both libraries at the tested minor. Before
raising a cap, see tests/server/test_library_internals.py.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Self

import socketio
from aiohttp import web
from engineio import packet
from engineio.payload import Payload

# A polling client sends all that it queued offline in one request, and the default of 16 drops
# it. There is no option for this.
Payload.max_decode_packets = 256


class Session:
    """One Engine.IO session.

    The public `send` and `disconnect` won't do. `send` may run the disconnect handler in the
    middle of a broadcast, and queues without limit. `disconnect` waits until the client has read
    everything, which may be never.
    """

    __slots__ = ("_server", "_socket")

    def __init__(self, server: Any, socket: Any) -> None:
        self._server = server
        self._socket = socket

    @property
    def is_open(self) -> bool:
        return self._socket.sid in self._server.sockets

    @property
    def is_websocket(self) -> bool:
        return bool(self._socket.upgraded)

    @property
    def queued_packets(self) -> int:
        return int(self._socket.queue.qsize())

    def is_pong_overdue(self, now: float) -> bool:
        """For speed: the library's own monitor wakes the loop once for each client."""
        pinged_at = self._socket.last_ping
        return bool(pinged_at) and now - pinged_at > self._server.ping_timeout

    def queue_message(self, text: str) -> None:
        self._socket.queue.put_nowait(packet.Packet(packet.MESSAGE, text))

    def queue_close(self) -> None:
        self._socket.queue.put_nowait(packet.Packet(packet.CLOSE))

    async def drain(self) -> None:
        """For speed: once nothing is queued, frames can be written round the queue, in order."""
        await self._socket.queue.join()

    def resume_polling(self) -> None:
        """After a failed upgrade, the library would answer every later poll with nothing."""
        self._socket.upgrading = False

    def drop(self) -> None:
        # Wakes a waiting poll.
        self._socket.queue.put_nowait(None)
        if self._server.sockets.pop(self._socket.sid, None):
            self._server.start_background_task(self._socket.close, wait=False, abort=True)


def engine_of(server: socketio.AsyncServer) -> Any:
    """The Engine.IO server under a Socket.IO one."""
    return server.eio


def socket_of(engine: Any, sid: str) -> Any:
    return engine.sockets[sid]


def session_id_of(server: socketio.AsyncServer, sid: str) -> str:
    """The Engine.IO session under a Socket.IO one."""
    session_id: str = server.manager.eio_sid_from_sid(sid, "/")
    return session_id


def watch_sessions(
    server: socketio.AsyncServer,
    on_open: Callable[[str, web.Request], None],
    on_close: Callable[[str], None],
) -> None:
    """For the limits: Socket.IO's handlers never hear of a client that stops at the handshake."""
    engine = engine_of(server)
    theirs: dict[str, Callable[..., Awaitable[None]]] = dict(engine.handlers)

    async def opened(sid: str, environ: dict[str, Any]) -> None:
        on_open(sid, environ["aiohttp.request"])
        # The library keeps what it is given for the connection's life, and needs none of it.
        await theirs["connect"](sid, {})

    async def closed(sid: str, reason: str) -> None:
        on_close(sid)
        await theirs["disconnect"](sid, reason)

    engine.on("connect", opened)
    engine.on("disconnect", closed)


class QuickDisconnects(socketio.AsyncManager):  # type: ignore[misc]
    async def disconnect(self, sid: str, namespace: str, **_options: object) -> None:
        """For speed: the default searches every room, so a mass disconnect is quadratic."""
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
