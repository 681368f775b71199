"""The event loop for each system."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

_Accept = Callable[[socket.socket], Awaitable[Any]]

# So that a lasting fault, such as no memory for sockets, doesn't take a whole core.
_PAUSE_SECONDS = 0.01


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # Not the selector loop, which has 512 sockets and no subprocesses.
        proactor = asyncio.IocpProactor()
        proactor.accept = persistent(proactor.accept)
        return asyncio.ProactorEventLoop(proactor)
    import uvloop

    return uvloop.new_event_loop()


def persistent(accept: _Accept) -> Callable[[socket.socket], "asyncio.Task[Any]"]:
    """Windows' loop closes the listening socket for good when one accept fails, as it does if a
    client resets at that moment: https://github.com/python/cpython/issues/93821
    """

    async def until_a_client_stays(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(_PAUSE_SECONDS)

    return lambda listener: asyncio.create_task(until_a_client_stays(listener))
