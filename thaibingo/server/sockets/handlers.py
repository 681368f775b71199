"""Checks each event and routes it to its room. Every event gets an ack."""

import logging
from typing import Any

from thaibingo.room.requests import HANG_UP, Ack, Payload, Request, wire_ack
from thaibingo.server.rooms.manager import Rooms
from thaibingo.server.rooms.shares import Creation
from thaibingo.server.runtime.limits import Limits
from thaibingo.server.runtime.logs import log
from thaibingo.server.runtime.metrics import Metrics
from thaibingo.server.sockets.connections import Connection, Connections
from thaibingo.server.sockets.credentials import Credentials
from thaibingo.shared import protocol
from thaibingo.shared.constants import REMEMBERED_REQUESTS
from thaibingo.shared.errors import RETRYABLE, ErrorCode, Refusal
from thaibingo.shared.room_codes import readings


class Handlers:
    def __init__(
        self,
        rooms: Rooms,
        connections: Connections,
        credentials: Credentials,
        limits: Limits,
        metrics: Metrics,
    ) -> None:
        self._rooms = rooms
        self._connections = connections
        self._credentials = credentials
        self._limits = limits
        self._metrics = metrics
        self._seatless_handlers = {
            "room:create": self._create,
            "room:join": self._join,
            "room:watch": self._join,
            "room:rejoin": self._rejoin,
            "room:check": self._check_code,
            "room:peek": self._peek,
        }

    async def handle(self, connection: Connection, event: list[Any] | Refusal) -> dict[str, object]:
        name = "" if isinstance(event, Refusal) else event[0]
        try:
            checked = _checked(connection, event)
            ack = (
                checked if isinstance(checked, Refusal) else await self._route(connection, checked)
            )
        except Exception:
            log(logging.ERROR, "handler_failed", exc_info=True)
            ack = Refusal(ErrorCode.INTERNAL)
        self._metrics.count_event(name, ack)
        return wire_ack(ack)

    async def variant_at(self, code: str, address: str) -> str | None:
        """For a link's preview. None unless a stranger at this address would be let in."""
        if not self._limits.wrong_links.allows(address):
            return None
        ack = await self._ask_from_outside(Request("preview", "room:check", {"code": code}))
        if ack is None:
            self._limits.wrong_links.take(address)
        return None if ack is None or isinstance(ack, Refusal) else str(ack["variant"])

    async def _route(self, connection: Connection, request: Request) -> Ack:
        """A repeated request gets its first answer."""
        request_id, answered = request.id, connection.answered
        if request_id in answered:
            return answered[request_id]
        if handler := self._seatless_handlers.get(request.event):
            ack = await handler(connection, request.event, request.payload)
        elif connection.code is None:
            ack = Refusal(ErrorCode.NOT_IN_ROOM)
        else:
            ack = await self._rooms.serve(connection.code, request)
        if request_id is not None and _is_final_without_receipt(ack):
            answered[request_id] = ack
            if len(answered) > REMEMBERED_REQUESTS:
                del answered[next(iter(answered))]
        return ack

    async def _create(self, connection: Connection, event: str, payload: Payload) -> Ack:
        if not self._limits.rooms.take(connection.address):
            return Refusal(ErrorCode.TOO_MANY_ROOMS)
        token = self._credentials.token_for(connection.link, event, payload)
        request = Creation(connection.link, event, payload, token, connection.address)
        codes = self._credentials.codes_for(token)
        # WRONG_PHASE means that the code is already another room's, so the next one is tried.
        return await self._enter(connection, request, codes, ErrorCode.WRONG_PHASE) or Refusal(
            ErrorCode.SERVER_FULL
        )

    async def _join(self, connection: Connection, event: str, payload: Payload) -> Ack:
        if not self._limits.wrong_codes.allows(connection.address):
            return Refusal(ErrorCode.TOO_MANY_GUESSES)
        takes_seat = event == "room:join"
        token = self._credentials.token_for(connection.link, event, payload) if takes_seat else ""
        request = Request(connection.link, event, payload, token)
        if ack := await self._enter(connection, request, readings(payload["code"])):
            return ack
        self._limits.wrong_codes.take(connection.address)
        return Refusal(ErrorCode.ROOM_NOT_FOUND)

    async def _rejoin(self, connection: Connection, event: str, payload: Payload) -> Ack:
        """A wrong code and a wrong token get one answer, so this needs no limit on guesses."""
        request = Request(connection.link, event, payload, payload["token"])
        codes = readings(payload["code"]) if request.token else []
        return await self._enter(connection, request, codes) or Refusal(ErrorCode.SEAT_NOT_FOUND)

    async def _check_code(self, connection: Connection, event: str, payload: Payload) -> Ack:
        if not self._limits.wrong_codes.allows(connection.address):
            return Refusal(ErrorCode.TOO_MANY_GUESSES)
        if ack := await self._ask_from_outside(Request(connection.link, event, payload)):
            return ack
        self._limits.wrong_codes.take(connection.address)
        return Refusal(ErrorCode.ROOM_NOT_FOUND)

    async def _peek(self, connection: Connection, event: str, payload: Payload) -> Ack:
        request = Request(connection.link, event, payload, payload["token"])
        return await self._ask_from_outside(request) or Refusal(ErrorCode.SEAT_NOT_FOUND)

    async def _ask_from_outside(self, request: Request) -> Ack | None:
        """None if no reading of the typed code finds a room that answers."""
        for code in readings(request.payload["code"]):
            ack = await self._rooms.serve(code, request)
            if not _is_refusal(ack, ErrorCode.ROOM_NOT_FOUND):
                return ack
        return None

    async def _enter(
        self,
        connection: Connection,
        request: Request,
        codes: list[str],
        wrong_room: ErrorCode = ErrorCode.ROOM_NOT_FOUND,
    ) -> Ack | None:
        """Tries each code in turn. None if every one was refused with `wrong_room`."""
        if connection.code is not None and not connection.token:
            # A watcher has no seat to lose.
            await self._rooms.serve(connection.code, Request(connection.link, HANG_UP, {}))
            self._connections.unseat(connection)
        if connection.code is not None:
            if connection.token != request.token:
                return Refusal(ErrorCode.ALREADY_IN_ROOM)
            return await self._rooms.serve(connection.code, request)
        for code in codes:
            # Set first: the room may dismiss this link before the await returns.
            connection.code, connection.token = code, request.token
            ack = await self._rooms.serve(code, request)
            if isinstance(ack, Refusal):
                self._connections.unseat(connection)
            elif connection.code:
                self._connections.seat(connection)
            if not _is_refusal(ack, wrong_room):
                return ack
        return None


def _checked(connection: Connection, event: list[Any] | Refusal) -> Request | Refusal:
    if connection.rate and not connection.rate.take():
        return Refusal(ErrorCode.RATE_LIMITED)
    if isinstance(event, Refusal):
        return event
    payload = protocol.parse(event[0], event[1:])
    return payload if isinstance(payload, Refusal) else Request(connection.link, event[0], payload)


def _is_refusal(ack: Ack, code: ErrorCode) -> bool:
    return isinstance(ack, Refusal) and ack.code is code


def _is_final_without_receipt(ack: Ack) -> bool:
    """A room stores no receipt for a refusal, nor for a leave or a close, whose ack is empty."""
    return ack.code not in RETRYABLE if isinstance(ack, Refusal) else not ack
