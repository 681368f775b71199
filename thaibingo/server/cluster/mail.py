"""What nodes say to each other. A node's letters to another arrive in order, or the node lapses."""

import asyncio
from collections.abc import Callable
from itertools import count

import orjson

from thaibingo.room.requests import Ack, Request
from thaibingo.server.cluster.node import Node
from thaibingo.shared.errors import ErrorCode, Refusal

# Less than the page waits for an ack.
PATIENCE_SECONDS = 2
# The request may or may not have been carried out.
UNANSWERED = Refusal(ErrorCode.STORAGE_FAILED, "The room's server did not answer.")


class Mail:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._loop = asyncio.get_running_loop()
        self._outbox: dict[str, list[tuple[object, ...]]] = {}
        self._numbers = count(1)
        self._asked: dict[int, tuple[str, asyncio.Future[Ack], asyncio.TimerHandle]] = {}
        # By kind of letter. Each takes the sender, and then the letter's parts.
        self.readers: dict[str, Callable[..., None]] = {}

    def send(self, node: str, kind: str, *parts: object) -> None:
        if not self._outbox:
            self._loop.call_soon(self._flush)
        self._outbox.setdefault(node, []).append((kind, *parts))

    def ask(self, node: str, code: str, request: Request) -> "asyncio.Future[Ack]":
        number, future = next(self._numbers), self._loop.create_future()
        timer = self._loop.call_later(PATIENCE_SECONDS, self._settle, number, UNANSWERED)
        self._asked[number] = node, future, timer
        parts = (request.link, request.event, request.payload, request.token)
        self.send(node, "ask", number, code, *parts)
        return future

    def answer(self, node: str, number: int, ack: Ack) -> None:
        self.send(
            node, "ack", number, (ack.code.name, ack.detail) if isinstance(ack, Refusal) else ack
        )

    def give_up_on(self, is_gone: Callable[[str], bool]) -> None:
        for number, (node, _, _) in list(self._asked.items()):
            if is_gone(node):
                self._settle(number, UNANSWERED)

    async def receive(self, message: bytes) -> None:
        sender, letters = orjson.loads(message)
        # A former owner's letters can outlive its lease.
        if sender not in self._node.members:
            return
        for kind, *parts in letters:
            if kind != "ack":
                self.readers[kind](sender, *parts)
                continue
            number, ack = parts
            is_refusal = isinstance(ack, list)
            self._settle(number, Refusal(ErrorCode[ack[0]], ack[1]) if is_refusal else ack)
            if is_refusal or "turn" not in ack:
                # Lets a view, or a farewell, out before the letters that build on it.
                await asyncio.sleep(0)

    def _settle(self, number: int, ack: Ack) -> None:
        if asked := self._asked.pop(number, None):
            _, future, timer = asked
            timer.cancel()
            if not future.done():
                future.set_result(ack)

    def _flush(self) -> None:
        outbox, self._outbox = self._outbox, {}
        for node, letters in outbox.items():
            self._node.send(node, orjson.dumps((self._node.id, letters)))
