"""This node's players, wherever their rooms are owned.

A player's connection outlives a change of owner. The node seats them with the new owner, and sends
the whole view as their next patch.
"""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Any, cast

from thaibingo.room.requests import HANG_UP, Ack, Link, Request
from thaibingo.room.room import READS
from thaibingo.server.cluster.mail import PATIENCE_SECONDS, UNANSWERED, Mail
from thaibingo.server.cluster.node import Node
from thaibingo.server.connections import Connections
from thaibingo.server.packets import encode_ops
from thaibingo.server.room_manager import Elsewhere, RoomManager
from thaibingo.shared.errors import RETRYABLE, ErrorCode, Refusal
from thaibingo.shared.views import GoneReason, View

# The request was not carried out.
MOVED = Refusal(ErrorCode.STORAGE_FAILED, "The room is moving to another server.")

_JOINING_EVENTS = ("room:create", "room:join", "room:rejoin", "room:watch")
_RETRY_SECONDS = 0.1
_GONE_REASONS: dict[ErrorCode, GoneReason] = {
    ErrorCode.ROOM_NOT_FOUND: "closed",
    ErrorCode.ROOM_DAMAGED: "damaged",
    ErrorCode.BAD_KEY: "revoked",
}


@dataclass(slots=True)
class _Stay:
    """One connection's time in one room."""

    code: str
    # The request that took the seat, or began watching.
    entrance: Request
    owner: str | None = None
    # The client's latest patch number, and how far that is ahead of the owner's numbering.
    seq: int | None = None
    shift: int = 0
    reseating: asyncio.Task[None] | None = None


class Stays:
    def __init__(self, node: Node, mail: Mail, rooms: RoomManager, clients: Connections) -> None:
        self._node = node
        self._mail = mail
        self._rooms = rooms
        self._clients = clients
        self._stays: dict[Link, _Stay] = {}

    async def serve(self, code: str, request: Request) -> Ack:
        stay = self._stays.get(request.link)
        if stay and stay.code == code:
            return await self._ask_with_retries(stay, request)
        stay = _Stay(code, request)
        if request.event not in _JOINING_EVENTS:
            return await self._ask_with_retries(stay, request)
        self._stays[request.link] = stay
        ack = await self._ask_with_retries(stay, request)
        if isinstance(ack, Refusal) and self._is_current(stay):
            del self._stays[request.link]
        if ack is UNANSWERED or not (isinstance(ack, Refusal) or self._is_current(stay)):
            self._report_hang_up(stay)
        return ack

    def hang_up(self, link: Link) -> None:
        if stay := self._stays.pop(link, None):
            self._report_hang_up(stay)

    def patch(self, owner: str, public: bytes, private: Iterable[tuple[Link, int, bytes]]) -> None:
        numbered = []
        for link, seq, ops in private:
            stay = self._stays.get(link)
            if stay and stay.owner == owner and stay.seq is not None and not stay.reseating:
                stay.seq = seq + stay.shift
                numbered.append((link, stay.seq, ops))
        self._clients.patch(public, numbered)

    def dismiss(self, owner: str, link: Link, reason: GoneReason | None) -> None:
        if (stay := self._stays.get(link)) and stay.owner == owner:
            del self._stays[link]
            self._clients.dismiss(link, reason)

    def cut(self, owner: str, link: Link) -> None:
        if (stay := self._stays.get(link)) and stay.owner == owner:
            self._lose_owner(stay)

    def cut_from(self, is_gone: Callable[[str], bool]) -> None:
        for stay in self._stays.values():
            if stay.owner and is_gone(stay.owner):
                self._lose_owner(stay)

    def shut_down(self) -> None:
        for stay in self._stays.values():
            if stay.reseating:
                stay.reseating.cancel()
        self._stays.clear()

    async def _ask_with_retries(self, stay: _Stay, request: Request) -> Ack:
        """Waits out a change of owner. An unanswered request is sent again only if that is safe."""
        ack: Ack = Refusal(ErrorCode.STORAGE_FAILED, "Redis can't be reached.")
        give_up = monotonic() + PATIENCE_SECONDS
        while self._node.is_live and (time_left := give_up - monotonic()) > 0:
            if stay.reseating:
                ack = UNANSWERED
                await asyncio.wait([stay.reseating], timeout=time_left)
                continue
            ack = await self._ask(stay, request)
            if not isinstance(ack, Refusal):
                return self._renumbered(stay, ack)
            if ack is UNANSWERED:
                self._reseat_soon(stay)
            elif ack == MOVED:
                self._lose_owner(stay)
            if not _may_repeat(request, ack, lost_owner=stay.owner is None or bool(stay.reseating)):
                break
            ack = UNANSWERED
        return ack

    async def _ask(self, stay: _Stay, request: Request) -> Ack:
        if stay.owner in (None, self._node.id):
            stay.owner = self._node.id
            ack = await self._rooms.serve(stay.code, request)
            if not isinstance(ack, Elsewhere):
                return ack
            stay.owner = ack.detail
        # News of a departure can overtake the answer that named the owner.
        if stay.owner not in self._node.members:
            return MOVED
        return await self._mail.ask(stay.owner, stay.code, request)

    def _renumbered(self, stay: _Stay, ack: Mapping[str, Any]) -> Ack:
        if "view" not in ack:
            return ack
        stay.seq = ack["view"]["seq"] + stay.shift
        if stay.owner is None:
            self._reseat_soon(stay)
        return {**ack, "view": {**ack["view"], "seq": stay.seq}}

    def _lose_owner(self, stay: _Stay) -> None:
        stay.owner = None
        self._reseat_soon(stay)

    def _reseat_soon(self, stay: _Stay) -> None:
        if stay.seq is not None and not stay.reseating and self._is_current(stay):
            stay.reseating = asyncio.create_task(self._reseat(stay))

    async def _reseat(self, stay: _Stay) -> None:
        link = stay.entrance.link
        while await self._node.joined.wait() and self._is_current(stay):
            ack = await self._ask_for_the_seat(stay)
            if not self._is_current(stay):
                self._report_hang_up(stay)
            elif stay.owner is None or (isinstance(ack, Refusal) and ack.code in RETRYABLE):
                stay.owner = None if ack == MOVED else stay.owner
                await asyncio.sleep(_RETRY_SECONDS)
            elif not isinstance(ack, Refusal):
                self._send_whole_view(stay, cast(View, ack["view"]))
                break
            elif ack.code in _GONE_REASONS:
                self.dismiss(stay.owner, link, _GONE_REASONS[ack.code])
            else:
                # If the client is still there, it reconnects and learns why.
                self.hang_up(link)
                self._clients.cut(link)
        stay.reseating = None

    async def _ask_for_the_seat(self, stay: _Stay) -> Ack:
        entrance = stay.entrance
        ack = await self._ask(stay, Request(entrance.link, "state:sync", {}))
        if not (isinstance(ack, Refusal) and ack.code is ErrorCode.NOT_IN_ROOM):
            return ack
        if not entrance.token:
            return await self._ask(stay, entrance)
        ack = await self._ask(stay, Request(entrance.link, "room:peek", {}, entrance.token))
        if isinstance(ack, Refusal):
            return ack
        # The player may have given up on this connection, and be playing on another.
        if ack["connected"]:
            return Refusal(ErrorCode.SEAT_TAKEN_OVER)
        payload = {"page": entrance.payload.get("page"), "takeOver": False}
        return await self._ask(stay, Request(entrance.link, "room:rejoin", payload, entrance.token))

    def _send_whole_view(self, stay: _Stay, view: View) -> None:
        stay.seq = (stay.seq or 0) + 1
        stay.shift = stay.seq - view["seq"]
        ops = [
            *((f"/{key}", value) for key, value in view.items() if key != "seq"),
            *((f"/{key}",) for key in View.__optional_keys__ if key not in view),
        ]
        self._clients.patch(b"", [(stay.entrance.link, stay.seq, encode_ops(ops))])

    def _is_current(self, stay: _Stay) -> bool:
        return self._stays.get(stay.entrance.link) is stay

    def _report_hang_up(self, stay: _Stay) -> None:
        link = stay.entrance.link
        if link in self._stays and self._stays[link].code == stay.code:
            return
        if stay.owner == self._node.id:
            self._rooms.hang_up(stay.code, link)
        elif stay.owner:
            self._mail.send(stay.owner, HANG_UP, stay.code, link)


def _may_repeat(request: Request, refusal: Refusal, *, lost_owner: bool) -> bool:
    if refusal == MOVED or (lost_owner and refusal.code is ErrorCode.NOT_IN_ROOM):
        return True
    is_harmless_twice = request.id is not None or bool(request.token) or request.event in READS
    return is_harmless_twice and lost_owner and refusal.code is ErrorCode.STORAGE_FAILED
