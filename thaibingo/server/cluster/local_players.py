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
from thaibingo.server.cluster.messenger import PATIENCE_SECONDS, UNANSWERED, Messenger
from thaibingo.server.cluster.node import Node
from thaibingo.server.rooms.manager import Elsewhere, RoomManager
from thaibingo.server.rooms.owner import encode_ops
from thaibingo.server.sockets.connections import Connections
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
class _Seating:
    """One connection's time in one room."""

    code: str
    # The request that took the seat, or began watching.
    entrance: Request
    owner: str | None = None
    # The client's latest patch number, and how far that is ahead of the owner's numbering.
    seq: int | None = None
    shift: int = 0
    reseating: asyncio.Task[None] | None = None


class LocalPlayers:
    def __init__(
        self, node: Node, messenger: Messenger, rooms: RoomManager, clients: Connections
    ) -> None:
        self._node = node
        self._messenger = messenger
        self._rooms = rooms
        self._clients = clients
        self._seatings: dict[Link, _Seating] = {}

    async def serve(self, code: str, request: Request) -> Ack:
        seating = self._seatings.get(request.link)
        if seating and seating.code == code:
            return await self._ask_with_retries(seating, request)
        seating = _Seating(code, request)
        if request.event not in _JOINING_EVENTS:
            return await self._ask_with_retries(seating, request)
        self._seatings[request.link] = seating
        ack = await self._ask_with_retries(seating, request)
        if isinstance(ack, Refusal) and self._is_current(seating):
            del self._seatings[request.link]
        if ack is UNANSWERED or not (isinstance(ack, Refusal) or self._is_current(seating)):
            self._report_hang_up(seating)
        return ack

    def hang_up(self, link: Link) -> None:
        if seating := self._seatings.pop(link, None):
            self._report_hang_up(seating)

    def patch(self, owner: str, public: bytes, private: Iterable[tuple[Link, int, bytes]]) -> None:
        numbered = []
        for link, seq, ops in private:
            seating = self._seatings.get(link)
            if (
                seating
                and seating.owner == owner
                and seating.seq is not None
                and not seating.reseating
            ):
                seating.seq = seq + seating.shift
                numbered.append((link, seating.seq, ops))
        self._clients.patch(public, numbered)

    def dismiss(self, owner: str, link: Link, reason: GoneReason | None) -> None:
        if (seating := self._seatings.get(link)) and seating.owner == owner:
            del self._seatings[link]
            self._clients.dismiss(link, reason)

    def cut(self, owner: str, link: Link) -> None:
        if (seating := self._seatings.get(link)) and seating.owner == owner:
            self._lose_owner(seating)

    def cut_from(self, is_gone: Callable[[str], bool]) -> None:
        for seating in self._seatings.values():
            if seating.owner and is_gone(seating.owner):
                self._lose_owner(seating)

    def shut_down(self) -> None:
        for seating in self._seatings.values():
            if seating.reseating:
                seating.reseating.cancel()
        self._seatings.clear()

    async def _ask_with_retries(self, seating: _Seating, request: Request) -> Ack:
        """Waits out a change of owner. An unanswered request is sent again only if that is safe."""
        ack: Ack = Refusal(ErrorCode.STORAGE_FAILED, "Redis can't be reached.")
        give_up = monotonic() + PATIENCE_SECONDS
        while self._node.is_live and (time_left := give_up - monotonic()) > 0:
            if seating.reseating:
                ack = UNANSWERED
                await asyncio.wait([seating.reseating], timeout=time_left)
                continue
            ack = await self._ask(seating, request)
            if not isinstance(ack, Refusal):
                return self._renumbered(seating, ack)
            if ack is UNANSWERED:
                self._reseat_soon(seating)
            elif ack == MOVED:
                self._lose_owner(seating)
            if not _may_repeat(
                request, ack, lost_owner=seating.owner is None or bool(seating.reseating)
            ):
                break
            ack = UNANSWERED
        return ack

    async def _ask(self, seating: _Seating, request: Request) -> Ack:
        if seating.owner in (None, self._node.id):
            seating.owner = self._node.id
            ack = await self._rooms.serve(seating.code, request)
            if not isinstance(ack, Elsewhere):
                return ack
            seating.owner = ack.detail
        # News of a departure can overtake the answer that named the owner.
        if seating.owner not in self._node.members:
            return MOVED
        return await self._messenger.ask(seating.owner, seating.code, request)

    def _renumbered(self, seating: _Seating, ack: Mapping[str, Any]) -> Ack:
        if "view" not in ack:
            return ack
        seating.seq = ack["view"]["seq"] + seating.shift
        if seating.owner is None:
            self._reseat_soon(seating)
        return {**ack, "view": {**ack["view"], "seq": seating.seq}}

    def _lose_owner(self, seating: _Seating) -> None:
        seating.owner = None
        self._reseat_soon(seating)

    def _reseat_soon(self, seating: _Seating) -> None:
        if seating.seq is not None and not seating.reseating and self._is_current(seating):
            seating.reseating = asyncio.create_task(self._reseat(seating))

    async def _reseat(self, seating: _Seating) -> None:
        link = seating.entrance.link
        while await self._node.joined.wait() and self._is_current(seating):
            ack = await self._ask_for_the_seat(seating)
            if not self._is_current(seating):
                self._report_hang_up(seating)
            elif seating.owner is None or (isinstance(ack, Refusal) and ack.code in RETRYABLE):
                seating.owner = None if ack == MOVED else seating.owner
                await asyncio.sleep(_RETRY_SECONDS)
            elif not isinstance(ack, Refusal):
                self._send_whole_view(seating, cast(View, ack["view"]))
                break
            elif ack.code in _GONE_REASONS:
                self.dismiss(seating.owner, link, _GONE_REASONS[ack.code])
            else:
                # If the client is still there, it reconnects and learns why.
                self.hang_up(link)
                self._clients.cut(link)
        seating.reseating = None

    async def _ask_for_the_seat(self, seating: _Seating) -> Ack:
        entrance = seating.entrance
        ack = await self._ask(seating, Request(entrance.link, "state:sync", {}))
        if not (isinstance(ack, Refusal) and ack.code is ErrorCode.NOT_IN_ROOM):
            return ack
        if not entrance.token:
            return await self._ask(seating, entrance)
        ack = await self._ask(seating, Request(entrance.link, "room:peek", {}, entrance.token))
        if isinstance(ack, Refusal):
            return ack
        # The player may have given up on this connection, and be playing on another.
        if ack["connected"]:
            return Refusal(ErrorCode.SEAT_TAKEN_OVER)
        payload = {"page": entrance.payload.get("page"), "takeOver": False}
        return await self._ask(
            seating, Request(entrance.link, "room:rejoin", payload, entrance.token)
        )

    def _send_whole_view(self, seating: _Seating, view: View) -> None:
        seating.seq = (seating.seq or 0) + 1
        seating.shift = seating.seq - view["seq"]
        ops = [
            *((f"/{key}", value) for key, value in view.items() if key != "seq"),
            *((f"/{key}",) for key in View.__optional_keys__ if key not in view),
        ]
        self._clients.patch(b"", [(seating.entrance.link, seating.seq, encode_ops(ops))])

    def _is_current(self, seating: _Seating) -> bool:
        return self._seatings.get(seating.entrance.link) is seating

    def _report_hang_up(self, seating: _Seating) -> None:
        link = seating.entrance.link
        if link in self._seatings and self._seatings[link].code == seating.code:
            return
        if seating.owner == self._node.id:
            self._rooms.hang_up(seating.code, link)
        elif seating.owner:
            self._messenger.send(seating.owner, HANG_UP, seating.code, link)


def _may_repeat(request: Request, refusal: Refusal, *, lost_owner: bool) -> bool:
    if refusal == MOVED or (lost_owner and refusal.code is ErrorCode.NOT_IN_ROOM):
        return True
    is_harmless_twice = request.id is not None or bool(request.token) or request.event in READS
    return is_harmless_twice and lost_owner and refusal.code is ErrorCode.STORAGE_FAILED
