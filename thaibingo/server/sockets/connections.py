"""The open connections: what each has a seat in, and the limits on those that have none."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator

import orjson

from thaibingo.room.requests import Ack, Link
from thaibingo.server.config import Config
from thaibingo.server.runtime.limits import Bucket
from thaibingo.server.runtime.logs import log
from thaibingo.server.sockets.client import Client
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.views import GoneReason


class Connection:
    __slots__ = ("address", "answered", "client", "code", "link", "rate", "token")

    def __init__(self, link: Link, address: str, client: Client, rate: Bucket | None) -> None:
        self.link = link
        self.address = address
        self.client = client
        self.rate = rate
        self.code: str | None = None
        self.token = ""
        # By request id, the acks for which a room stores no receipt: refusals, leaves and closes.
        self.answered: dict[str, Ack] = {}


class Connections:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._open: dict[Link, Connection] = {}
        self._unseated: dict[str, dict[Link, asyncio.TimerHandle]] = {}
        self.on_hang_up: Callable[[str, Link], None] = lambda _code, _link: None

    def __len__(self) -> int:
        return len(self._open)

    def __iter__(self) -> Iterator[Connection]:
        return iter(self._open.values())

    def get(self, link: Link) -> Connection | None:
        return self._open.get(link)

    def add(self, connection: Connection) -> None:
        self._open[connection.link] = connection
        self.unseat(connection)

    def remove(self, link: Link) -> Connection | None:
        if connection := self._open.pop(link, None):
            self._cancel_join_timeout(connection)
            if connection.code:
                self.on_hang_up(connection.code, link)
        return connection

    def seat(self, connection: Connection) -> None:
        self._cancel_join_timeout(connection)
        if connection.link not in self._open and connection.code:
            self.on_hang_up(connection.code, connection.link)

    def unseat(self, connection: Connection) -> None:
        connection.code, connection.token = None, ""
        if connection.link not in self._open:
            return
        waiting = self._unseated.setdefault(connection.address, {})
        if connection.link not in waiting:
            waiting[connection.link] = asyncio.get_running_loop().call_later(
                self._config.join_timeout, self._turn_away, connection
            )
        # The oldest goes, never the newest, which may be a player coming back.
        if len(waiting) > self._config.max_unseated:
            self._turn_away(self._open[next(iter(waiting))])

    def patch(self, public: bytes, private: Iterable[tuple[Link, int, bytes]]) -> None:
        for link, seq, own in private:
            if connection := self._open.get(link):
                connection.client.emit("state:patch", _patch(seq, public, own))

    def dismiss(self, link: Link, reason: GoneReason | None) -> None:
        if connection := self._open.get(link):
            self.unseat(connection)
            if reason:
                connection.client.emit("room:gone", {"reason": reason})

    def cut(self, link: Link) -> None:
        """The client reconnects and rejoins by itself."""
        if connection := self._open.get(link):
            connection.code = None
            connection.client.close()

    def _turn_away(self, connection: Connection) -> None:
        log(logging.DEBUG, "connection_never_joined")
        self._cancel_join_timeout(connection)
        connection.client.emit("connection:refused", Refusal(ErrorCode.NEVER_JOINED).view())
        connection.client.close()

    def _cancel_join_timeout(self, connection: Connection) -> None:
        waiting = self._unseated.get(connection.address, {})
        if timer := waiting.pop(connection.link, None):
            timer.cancel()
            if not waiting:
                del self._unseated[connection.address]


def _patch(seq: int, public: bytes, own: bytes) -> orjson.Fragment:
    """The public operations are encoded once for the whole room."""
    comma = b"," if public and own else b""
    return orjson.Fragment(b'{"seq":%d,"ops":[%b%b%b]}' % (seq, public, comma, own))
