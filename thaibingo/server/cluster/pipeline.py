"""One connection to Redis, on which commands go out together and are answered in order.

It never reconnects or retries: the node above must know of every break.
"""

import asyncio
from collections import deque
from typing import Any, TypeAlias

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ResponseError

from thaibingo.server.storage.store import StoreError

Argument: TypeAlias = str | bytes | int | float


def new_connection(url: str) -> AbstractConnection:
    # The lease is the only timeout.
    options: dict[str, Any] = {"protocol": 2, "socket_timeout": None}
    try:
        pool: Any = ConnectionPool.from_url(url, **options)
        connection: AbstractConnection = pool.make_connection()
    except (TypeError, ValueError) as error:
        raise StoreError(f"The --redis URL is not valid: {error}.") from error
    return connection


class Pipeline:
    def __init__(self, url: str) -> None:
        self.connection = new_connection(url)
        self._loop = asyncio.get_running_loop()
        self._unsent: list[tuple[Argument, ...]] = []
        self._has_unsent = asyncio.Event()
        self._waiting: deque[asyncio.Future[Any] | None] = deque()

    def call(self, *command: Argument) -> "asyncio.Future[Any]":
        """The future raises StoreError if Redis refuses, or if the connection breaks."""
        future = self._loop.create_future()
        self._queue(command, future)
        return future

    def post(self, *command: Argument) -> None:
        self._queue(command, None)

    async def write_forever(self) -> None:
        while await self._has_unsent.wait():
            if not self.connection.is_connected:
                raise ConnectionError("The connection was closed.")
            self._has_unsent.clear()
            commands, self._unsent = self._unsent, []
            packed = self.connection.pack_commands(commands)
            await self.connection.send_packed_command(packed, check_health=False)

    async def read_forever(self) -> None:
        while True:
            try:
                reply = await self.connection.read_response()
            except ResponseError as error:
                reply = error
            future = self._waiting.popleft()
            if future is None or future.done():
                continue
            if isinstance(reply, ResponseError):
                future.set_exception(StoreError(str(reply)))
            else:
                future.set_result(reply)

    async def close(self) -> None:
        for future in self._waiting:
            if future and not future.done():
                future.set_exception(StoreError("The connection to Redis broke."))
        await self.connection.disconnect(nowait=True)

    def _queue(self, command: tuple[Argument, ...], future: "asyncio.Future[Any] | None") -> None:
        self._unsent.append(command)
        self._waiting.append(future)
        self._has_unsent.set()
