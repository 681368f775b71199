"""Messages between nodes. They arrive in order, or else the sender or receiver loses its lease."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict, fields
from itertools import count
from typing import Any

import orjson

from thaibingo.room.requests import Ack, Request
from thaibingo.server.cluster.node import Node
from thaibingo.shared.errors import ErrorCode, Refusal

# Less than the page waits for an ack.
PATIENCE_SECONDS = 2
# The request may or may not have been carried out.
UNANSWERED = Refusal(ErrorCode.STORAGE_FAILED, "The room's server did not answer.")


class Messenger:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._loop = asyncio.get_running_loop()
        self._outbox: dict[str, list[tuple[object, ...]]] = {}
        self._numbers = count(1)
        self._asked: dict[int, tuple[str, asyncio.Future[Ack], asyncio.TimerHandle]] = {}
        # By kind of message. Each takes the sender, and then the message's parts.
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
        if isinstance(ack, Refusal):
            self.send(node, "refusal", number, asdict(ack))
        else:
            self.send(node, "ack", number, ack)

    def give_up_on(self, is_gone: Callable[[str], bool]) -> None:
        for number, (node, _, _) in list(self._asked.items()):
            if is_gone(node):
                self._settle(number, UNANSWERED)

    async def receive(self, message: bytes) -> None:
        sender, messages = orjson.loads(message)
        # A message can arrive after its sender has lost its lease, and so its rooms.
        if sender not in self._node.members:
            return
        for kind, *parts in messages:
            if kind not in ("ack", "refusal"):
                self.readers[kind](sender, *parts)
                continue
            number, ack = parts
            self._settle(number, _read_refusal(ack) if kind == "refusal" else ack)
            if "turn" not in ack:
                # An ack with a view must reach its client before the patches that follow it,
                # and that of a leave before the dismissal. A move's ack need not wait.
                await asyncio.sleep(0)

    def _settle(self, number: int, ack: Ack) -> None:
        if asked := self._asked.pop(number, None):
            _, future, timer = asked
            timer.cancel()
            if not future.done():
                future.set_result(ack)

    def _flush(self) -> None:
        outbox, self._outbox = self._outbox, {}
        for node, messages in outbox.items():
            self._node.send(node, orjson.dumps((self._node.id, messages)))


def _read_refusal(data: dict[str, Any]) -> Refusal:
    """During an upgrade, the sender may know a code or a field that this node doesn't."""
    try:
        code = ErrorCode(data["code"])  # type: ignore[call-arg]
    except ValueError:
        return Refusal(ErrorCode.INTERNAL, f"A newer server refused with {data['code']}.")
    known = {field.name: data[field.name] for field in fields(Refusal) if field.name in data}
    return Refusal(**{**known, "code": code})
