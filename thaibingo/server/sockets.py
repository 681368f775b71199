"""python-socketio on aiohttp, with guards round the places where a client can hurt it."""

import asyncio
import logging
import time
from typing import Any

import socketio
from aiohttp import hdrs, web
from engineio.payload import Payload

from thaibingo.server.addresses import client_address, is_own_origin
from thaibingo.server.config import Config
from thaibingo.server.connections import Connection, Connections
from thaibingo.server.handlers import Handlers
from thaibingo.server.limits import Limits
from thaibingo.server.packets import ANY_EVENT, USUAL_HEADER, ack_frame, packet_class
from thaibingo.server.wire import Wire
from thaibingo.shared.errors import Refusal

# A silent phone is noticed within 13 s: these two, and the wait for the next check.
_PING_SECONDS = 7
_PONG_SECONDS = 4
# Up to this, an oversized event gets a coded refusal. Beyond it the transport is closed.
_MAX_FRAME_BYTES = 1_000_000
_NEEDED = {"connection", "upgrade", "sec-websocket-key", "sec-websocket-version", "x-forwarded-for"}
_LINK = web.RequestKey("link", str)

# A polling client sends all that it queued offline in one request; the default of 16 drops it.
Payload.max_decode_packets = 256

# The libraries log a traceback for each malformed frame, and quote frames, tokens and all.
_unheard = logging.Logger("socketio", logging.CRITICAL + 1)


class _Manager(socketio.AsyncManager):  # type: ignore[misc]
    async def disconnect(self, sid: str, namespace: str, **_options: object) -> None:
        """The default searches every room for the client, so a mass disconnect is quadratic."""
        self.basic_leave_room(sid, namespace, sid)
        self.basic_leave_room(sid, namespace, None)
        if sid in self.pending_disconnect.get(namespace, ()):
            self.pending_disconnect[namespace].remove(sid)


class _WholeBody:
    """Engine.IO reads a POST once, so over a slow network it would get only the first segment."""

    def __init__(self, request: web.Request) -> None:
        self._request = request
        self.content = self

    def __getattr__(self, name: str) -> object:
        return getattr(self._request, name)

    async def read(self, length: int) -> bytes:
        async with asyncio.timeout(_PING_SECONDS + _PONG_SECONDS):
            return await self._request.content.readexactly(length)


class Sockets:
    def __init__(
        self, config: Config, connections: Connections, limits: Limits, handlers: Handlers
    ) -> None:
        self._config = config
        self._connections = connections
        self._limits = limits
        self._handlers = handlers
        self._wires: dict[str, Wire] = {}
        self._packets = packet_class(config.max_message_bytes, config.max_message_depth)
        self._io = socketio.AsyncServer(
            async_mode="aiohttp",
            client_manager=_Manager(),
            serializer=self._packets,
            # One client's events run in order, and a flood waits in its own socket.
            async_handlers=False,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PONG_SECONDS,
            # Its monitor takes a task and a timer for each client. See `drop_the_unresponsive`.
            monitor_clients=False,
            max_http_buffer_size=max(_MAX_FRAME_BYTES, 2 * config.max_message_bytes),
            # `handle` checks origins: the library believes anybody's forwarded headers.
            cors_allowed_origins=[],
            logger=_unheard,
            engineio_logger=_unheard,
        )
        self._io.on(ANY_EVENT, self._on_event)
        self._io.on("disconnect", self._on_namespace_left)
        # Limits start at the Engine.IO handshake, since a client need never go further.
        self._library_handlers = dict(self._io.eio.handlers)
        self._io.eio.on("connect", self._on_open)
        self._io.eio.on("message", self._on_message)
        self._io.eio.on("disconnect", self._on_close)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        # JSONP ("j") would let any site read a poll without sending its origin.
        if not is_own_origin(request, self._config) or "j" in request.query:
            raise web.HTTPForbidden(text="This origin may not connect.")
        if request.method == hdrs.METH_POST:
            return await self._handle_post(request)
        if request.headers.get(hdrs.UPGRADE, "").lower() == "websocket":
            return await self._handle_websocket(request)
        return await self._pass_on(request)

    async def drop_the_unresponsive(self) -> None:
        now = time.time()
        # If it was the server that stalled, the answers are waiting to be read.
        await asyncio.sleep(0.1)
        for wire in list(self._wires.values()):
            wire.check(now)

    async def shut_down(self) -> None:
        for wire in list(self._wires.values()):
            wire.abort()
        await self._io.shutdown()

    async def _pass_on(self, request: object) -> web.StreamResponse:
        response: web.StreamResponse = await self._io.handle_request(request)
        return response

    async def _handle_post(self, request: web.Request) -> web.StreamResponse:
        if (request.content_length or 0) > self._io.eio.max_http_buffer_size:
            if wire := self._wires.get(request.query.get("sid", "")):
                wire.abort()
            raise web.HTTPBadRequest(text="The message is too large.")
        return await self._pass_on(_WholeBody(request))

    async def _handle_websocket(self, request: web.Request) -> web.StreamResponse:
        # This leaves out the offer of compression, which costs 100 KB a connection and gains
        # little on patches. The library copies whatever headers it is given, and keeps them.
        offered = request.headers.items()
        request = request.clone(headers=[(k, v) for k, v in offered if k.lower() in _NEEDED])
        upgrading = self._io.eio.sockets.get(request.query.get("sid"))
        if upgrading and upgrading.upgraded:
            raise web.HTTPBadRequest(text="Already upgraded.")
        if upgrading and upgrading.sid in self._wires:
            self._wires[upgrading.sid].transport = request.transport
        try:
            response: web.StreamResponse = await self._io.eio.handle_request(request)
            return response
        except (ValueError, OSError, RecursionError):
            # A malformed frame. The library would hold the seat until the ping timed out.
            if request.transport:
                request.transport.abort()
            return web.Response()
        finally:
            if upgrading and not upgrading.upgraded:
                # The library would answer every later poll with nothing.
                upgrading.upgrading = False
            elif wire := self._wires.get(upgrading.sid if upgrading else request.get(_LINK, "")):
                wire.abort()

    async def _on_open(self, link: str, environ: dict[str, Any]) -> None:
        request: web.Request = environ["aiohttp.request"]
        request[_LINK] = link
        wire = Wire(self._io.eio, self._io.eio.sockets[link], self._config.max_outbound_bytes)
        if request.query.get("transport") == "websocket":
            wire.transport = request.transport
        self._wires[link] = wire
        address = client_address(request, self._config)
        self._connections.add(Connection(link, address, wire, self._limits.for_connection()))
        # The library keeps what it is given for the connection's life, and needs none of it.
        await self._library_handlers["connect"](link, {})

    async def _on_close(self, link: str, reason: str) -> None:
        self._connections.remove(link)
        if wire := self._wires.pop(link, None):
            wire.close()
        await self._library_handlers["disconnect"](link, reason)

    async def _on_namespace_left(self, sid: str, _reason: str) -> None:
        link = self._io.manager.eio_sid_from_sid(sid, "/")
        self._connections.remove(link)
        if wire := self._wires.get(link):
            wire.close()

    async def _on_message(self, link: str, data: object) -> None:
        """After a WebSocket's first event, the usual ones skip Socket.IO's dispatch."""
        connection = self._connections.get(link)
        header = USUAL_HEADER.match(data) if isinstance(data, str) else None
        if header and connection and connection.wire.direct:
            event = self._packets.read_event(header.string[header.end() :])
            await self._answer(connection, int(header[1]), event)
        else:
            await self._library_handlers["message"](link, data)

    async def _on_event(self, sid: str, ack_id: int | None, event: list[Any] | Refusal) -> None:
        if connection := self._connections.get(self._io.manager.eio_sid_from_sid(sid, "/")):
            await connection.wire.go_direct()
            await self._answer(connection, ack_id, event)

    async def _answer(
        self, connection: Connection, ack_id: int | None, event: list[Any] | Refusal
    ) -> None:
        wire = connection.wire
        wire.hold()
        try:
            ack = await self._handlers.handle(connection, event)
            if ack_id is not None:
                wire.send(ack_frame(ack_id, ack))
        finally:
            wire.release()
