"""python -m bench.patched_server CHANGE [FLAGS]: the server, with one of `CHANGES` made to it."""

import sys
from functools import partial
from typing import Any
from unittest.mock import patch

import socketio
from aiohttp import web

from thaibingo.cli import main
from thaibingo.server.sockets.endpoint import Sockets
from thaibingo.server.sockets.wire import Wire


async def _stay_queued(_wire: Wire) -> None:
    pass


def _with_monitor(server_class: type, **options: object) -> object:
    return server_class(**{**options, "monitor_clients": True})


def _admit_as_upgraded(sockets: Sockets, link: str, wire: Wire, request: web.Request) -> None:
    wire.transport = request.transport
    _ADMIT(sockets, link, wire, request)


_ADMIT = Sockets._admit
_LIBRARY = (
    patch("thaibingo.server.sockets.endpoint._starts_on_a_websocket", lambda _request: False),
    patch.object(Sockets, "_admit", _admit_as_upgraded),
)

CHANGES: dict[str, list[Any]] = {
    "none": [],
    # The libraries serve every WebSocket, as they do one that began by polling.
    "library": [*_LIBRARY],
    # Their frames also go through Engine.IO's queue, and never straight to the WebSocket.
    "queue": [*_LIBRARY, patch.object(Wire, "go_direct", _stay_queued)],
    # Engine.IO's monitor also looks for silent clients.
    "monitor": [
        *_LIBRARY,
        patch.object(socketio, "AsyncServer", partial(_with_monitor, socketio.AsyncServer)),
    ],
}

if __name__ == "__main__":
    for change in CHANGES[sys.argv.pop(1)]:
        change.start()
    main()
