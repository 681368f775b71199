"""python-socketio on aiohttp, with guards round the places where a client can hurt it."""

import asyncio
import logging
from typing import Any

import socketio
from aiohttp import hdrs, web

from thaibingo.server.config import Config
from thaibingo.server.runtime.limits import Limits
from thaibingo.server.sharing.addresses import client_address, is_own_origin
from thaibingo.server.sockets import library_internals as internals
from thaibingo.server.sockets.client import Client
from thaibingo.server.sockets.connections import Connection, Connections
from thaibingo.server.sockets.handlers import Handlers
from thaibingo.server.sockets.packets import ANY_EVENT, packet_class
from thaibingo.shared.errors import Refusal

# A silent phone is noticed within 15 s: these two, and as long again as the second for the check.
PING_SECONDS = 7
PONG_SECONDS = 4

# Up to this, an oversized event gets a coded refusal. Beyond it the transport is closed.
_MAX_FRAME_BYTES = 1_000_000
_HANDSHAKES_AT_ONCE = 8
_KEPT_HEADERS = {
    "connection",
    "upgrade",
    "sec-websocket-key",
    "sec-websocket-version",
    "x-forwarded-for",
}
_CLIENT = web.RequestKey("client", Client)

# The libraries log a traceback for each malformed frame, and quote frames, tokens and all.
_silent_logger = logging.getLogger("thaibingo.libraries")
_silent_logger.disabled = True


class Sockets:
    def __init__(
        self, config: Config, connections: Connections, limits: Limits, handlers: Handlers
    ) -> None:
        self._config = config
        self._connections = connections
        self._limits = limits
        self._handlers = handlers
        # By Socket.IO's id, those that have finished its handshake.
        self._entered: dict[str, Connection] = {}
        self._door = asyncio.Semaphore(_HANDSHAKES_AT_ONCE)
        self._max_frame_bytes = max(_MAX_FRAME_BYTES, 2 * config.max_message_bytes)
        self._io = socketio.AsyncServer(
            async_mode="aiohttp",
            client_manager=internals.QuickDisconnects(),
            serializer=packet_class(config.max_message_bytes, config.max_message_depth),
            # One client's events run in order, and a flood waits in its own socket.
            async_handlers=False,
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            max_http_buffer_size=self._max_frame_bytes,
            # `handle` checks origins: the library believes anybody's forwarded headers.
            cors_allowed_origins=[],
            logger=_silent_logger,
            engineio_logger=_silent_logger,
        )
        self._io.on("connect", self._on_connect)
        self._io.on(ANY_EVENT, self._on_event)
        self._io.on("disconnect", self._on_disconnect)
        internals.watch_sessions(self._io, self._on_session_opened, self._on_session_closed)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        # JSONP ("j") would let any site read a poll without sending its origin.
        if not is_own_origin(request, self._config) or "j" in request.query:
            raise web.HTTPForbidden(text="This origin may not connect.")
        if request.method == hdrs.METH_POST:
            return await self._handle_post(request)
        if _asks_for_a_websocket(request):
            return await self._handle_websocket(request)
        return await self._pass_to_library(request)

    async def excuse_the_waiting(self) -> None:
        """A pong lies unread while its client's event waits for a busy room. That is no silence."""
        for connection in self._connections:
            if connection.client.is_being_answered:
                connection.client.session.take_ping_as_answered()

    async def shut_down(self) -> None:
        for connection in self._connections:
            connection.client.abort()
        await self._io.shutdown()

    async def _pass_to_library(self, request: object) -> web.StreamResponse:
        response: web.StreamResponse = await self._io.handle_request(request)
        return response

    async def _handle_post(self, request: web.Request) -> web.StreamResponse:
        if (request.content_length or 0) > self._max_frame_bytes:
            if connection := self._connections.get(request.query.get("sid", "")):
                connection.client.abort()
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
        request = _checked_handshake(request)
        if upgrading := self._connections.get(request.query.get("sid", "")):
            if upgrading.client.transport:
                raise web.HTTPBadRequest(text="This session already has a WebSocket.")
            _attach(upgrading.client, request)
        try:
            return await self._pass_to_library(request)
        except (ValueError, OSError, RecursionError):
            # A malformed frame.
            if request.transport:
                request.transport.abort()
            return web.Response()
        finally:
            if client := request.pop(_CLIENT, None):
                _detach(client, was_polling=upgrading is not None)

    def _on_session_opened(
        self, link: str, session: internals.Session, request: web.Request
    ) -> None:
        client = Client(self._io, session, self._config.max_outbound_bytes)
        if _asks_for_a_websocket(request):
            _attach(client, request)
        address = client_address(request, self._config)
        self._connections.add(Connection(link, address, client, self._limits.for_connection()))

    def _on_session_closed(self, link: str) -> None:
        if connection := self._connections.remove(link):
            connection.client.close()

    async def _on_connect(self, sid: str, environ: dict[str, str], _auth: object) -> bool:
        if connection := self._connections.get(environ["link"]):
            connection.client.sid = sid
            self._entered[sid] = connection
        return connection is not None

    async def _on_disconnect(self, sid: str, _reason: str) -> None:
        if connection := self._entered.pop(sid, None):
            self._on_session_closed(connection.link)

    async def _on_event(self, sid: str, event: list[Any] | Refusal) -> dict[str, object]:
        connection = self._entered[sid]
        return await connection.client.answer(lambda: self._handlers.handle(connection, event))


def _asks_for_a_websocket(request: web.Request) -> bool:
    return request.headers.get(hdrs.UPGRADE, "").lower() == "websocket"


def _checked_handshake(request: web.Request) -> web.Request:
    # This leaves out the offer of compression, which costs 100 KB a connection and gains
    # little on patches. The library copies whatever headers it is given, and keeps them.
    kept = [(k, v) for k, v in request.headers.items() if k.lower() in _KEPT_HEADERS]
    request = request.clone(headers=kept)
    options = ",".join(request.headers.getall(hdrs.CONNECTION, ())).lower().split(",")
    # The library would open a session first, and then fail to answer.
    if "upgrade" not in map(str.strip, options) or not web.WebSocketResponse().can_prepare(request):
        raise web.HTTPBadRequest(text="This is not a whole WebSocket handshake.")
    return request


def _attach(client: Client, request: web.Request) -> None:
    client.transport = request.transport
    request[_CLIENT] = client


def _detach(client: Client, *, was_polling: bool) -> None:
    """Its WebSocket has ended. After a bad frame, the library would hold the seat until a ping."""
    if was_polling and not client.session.is_websocket:
        client.transport = None
        client.session.resume_polling()
    else:
        client.abort()
