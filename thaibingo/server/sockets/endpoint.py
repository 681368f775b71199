"""python-socketio on aiohttp, with guards round the places where a client can hurt it."""

import asyncio
import logging
import time
from functools import partial
from typing import Any

import socketio
from aiohttp import hdrs, web

from thaibingo.server.config import Config
from thaibingo.server.runtime.limits import Limits
from thaibingo.server.sharing.addresses import client_address, is_own_origin
from thaibingo.server.sockets import library_internals as internals
from thaibingo.server.sockets.connections import Connection, Connections
from thaibingo.server.sockets.handlers import Handlers
from thaibingo.server.sockets.packets import ANY_EVENT, ack_frame, packet_class
from thaibingo.server.sockets.websocket import PING_SECONDS, PONG_SECONDS, WebSocketWire
from thaibingo.server.sockets.wire import Wire
from thaibingo.shared.errors import Refusal

# Up to this, an oversized event gets a coded refusal. Beyond it the transport is closed.
_MAX_FRAME_BYTES = 1_000_000
_HANDSHAKES_AT_ONCE = 24
_KEPT_HEADERS = {
    "connection",
    "upgrade",
    "sec-websocket-key",
    "sec-websocket-version",
    "x-forwarded-for",
}

# The libraries log a traceback for each malformed frame, and quote frames, tokens and all.
_silent_logger = logging.Logger("socketio", logging.CRITICAL + 1)


class Sockets:
    def __init__(
        self, config: Config, connections: Connections, limits: Limits, handlers: Handlers
    ) -> None:
        self._config = config
        self._connections = connections
        self._limits = limits
        self._handlers = handlers
        self._wires: dict[str, Wire] = {}
        self._door = asyncio.Semaphore(_HANDSHAKES_AT_ONCE)
        self._max_frame_bytes = max(_MAX_FRAME_BYTES, 2 * config.max_message_bytes)
        self._packets = packet_class(config.max_message_bytes, config.max_message_depth)
        self._io = socketio.AsyncServer(
            async_mode="aiohttp",
            client_manager=internals.QuickDisconnects(),
            serializer=self._packets,
            # One client's events run in order, and a flood waits in its own socket.
            async_handlers=False,
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            # Its monitor takes a task and a timer for each client. See `drop_the_unresponsive`.
            monitor_clients=False,
            max_http_buffer_size=self._max_frame_bytes,
            # `handle` checks origins: the library believes anybody's forwarded headers.
            cors_allowed_origins=[],
            logger=_silent_logger,
            engineio_logger=_silent_logger,
        )
        self._io.on(ANY_EVENT, self._on_event)
        self._io.on("disconnect", self._on_namespace_left)
        internals.watch_sessions(self._io, self._on_open, self._on_close)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        # JSONP ("j") would let any site read a poll without sending its origin.
        if not is_own_origin(request, self._config) or "j" in request.query:
            raise web.HTTPForbidden(text="This origin may not connect.")
        if request.method == hdrs.METH_POST:
            return await self._handle_post(request)
        if request.headers.get(hdrs.UPGRADE, "").lower() == "websocket":
            return await self._handle_websocket(request)
        return await self._pass_to_library(request)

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

    async def _pass_to_library(self, request: object) -> web.StreamResponse:
        response: web.StreamResponse = await self._io.handle_request(request)
        return response

    async def _handle_post(self, request: web.Request) -> web.StreamResponse:
        if (request.content_length or 0) > self._max_frame_bytes:
            if wire := self._wires.get(request.query.get("sid", "")):
                wire.abort()
            raise web.HTTPBadRequest(text="The message is too large.")
        return await self._pass_to_library(
            internals.WholeBody(request, PING_SECONDS + PONG_SECONDS)
        )

    async def _handle_websocket(self, request: web.Request) -> web.StreamResponse:
        # A crowd that comes at once is let in a few to each turn of the loop, between moves.
        async with self._door:
            await asyncio.sleep(0)
        if request.transport is None or request.transport.is_closing():
            return web.Response()
        # This leaves out the offer of compression, which costs 100 KB a connection and gains
        # little on patches. The library copies whatever headers it is given, and keeps them.
        kept = [(k, v) for k, v in request.headers.items() if k.lower() in _KEPT_HEADERS]
        request = request.clone(headers=kept)
        options = map(
            str.strip, ",".join(request.headers.getall(hdrs.CONNECTION, ())).lower().split(",")
        )
        # The library would open a session first, and then fail to answer.
        if "upgrade" not in options or not web.WebSocketResponse().can_prepare(request):
            raise web.HTTPBadRequest(text="This is not a whole WebSocket handshake.")
        if _starts_on_a_websocket(request):
            return await self._serve_websocket(request)
        upgrading = self._wires.get(request.query.get("sid", ""))
        if upgrading and upgrading.session.is_websocket:
            raise web.HTTPBadRequest(text="Already upgraded.")
        if upgrading:
            upgrading.transport = request.transport
        try:
            return await self._pass_to_library(request)
        except (ValueError, OSError, RecursionError):
            # A malformed frame. The library would hold the seat until the ping timed out.
            if request.transport:
                request.transport.abort()
            return web.Response()
        finally:
            if upgrading and not upgrading.session.is_websocket:
                upgrading.session.resume_polling()
            elif wire := self._wires.get(request.query.get("sid", "")):
                wire.abort()

    async def _serve_websocket(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(max_msg_size=self._max_frame_bytes)
        await socket.prepare(request)
        if request.transport is None:
            return socket
        wire = WebSocketWire(request.transport, self._config.max_outbound_bytes)
        self._admit(wire.link, wire, request)
        try:
            on_event = partial(self._answer, wire.link)
            await wire.converse(socket, self._packets, self._max_frame_bytes, on_event)
        finally:
            self._connections.remove(wire.link)
            del self._wires[wire.link]
            wire.abort()
            if error := socket.exception():
                # These hold the socket, and would leave the whole connection to the collector.
                error.__traceback__ = error.__context__ = None
        return socket

    def _on_open(self, link: str, request: web.Request) -> None:
        engine = internals.engine_of(self._io)
        wire = Wire(engine, internals.socket_of(engine, link), self._config.max_outbound_bytes)
        self._admit(link, wire, request)

    def _admit(self, link: str, wire: Wire, request: web.Request) -> None:
        self._wires[link] = wire
        address = client_address(request, self._config)
        self._connections.add(Connection(link, address, wire, self._limits.for_connection()))

    def _on_close(self, link: str) -> None:
        self._connections.remove(link)
        if wire := self._wires.pop(link, None):
            wire.close()

    async def _on_namespace_left(self, sid: str, _reason: str) -> None:
        link = internals.session_id_of(self._io, sid)
        self._connections.remove(link)
        if wire := self._wires.get(link):
            wire.close()

    async def _on_event(self, sid: str, ack_id: int | None, event: list[Any] | Refusal) -> None:
        link = internals.session_id_of(self._io, sid)
        if wire := self._wires.get(link):
            await wire.go_direct()
            await self._answer(link, ack_id, event)

    async def _answer(self, link: str, ack_id: int | None, event: list[Any] | Refusal) -> None:
        connection = self._connections.get(link)
        if connection is None:
            return
        wire = connection.wire
        wire.hold()
        try:
            ack = await self._handlers.handle(connection, event)
            if ack_id is not None:
                wire.send(ack_frame(ack_id, ack))
        finally:
            wire.release()


def _starts_on_a_websocket(request: web.Request) -> bool:
    query = request.query
    return (
        not query.get("sid") and query.get("transport") == "websocket" and query.get("EIO") == "4"
    )
