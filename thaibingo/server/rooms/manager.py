"""Finds each room's owner, loading the room on first use, and lets go of rooms nobody is in."""

import asyncio
import logging
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import Protocol

from thaibingo.engine.state import GameState
from thaibingo.room.requests import HANG_UP, Ack, Link, Request
from thaibingo.room.room import Room
from thaibingo.room.stored.codec import DamagedError, NewerRoomError
from thaibingo.server.config import Config
from thaibingo.server.rooms.owner import Outlet, RoomOwner, Waiting, refuse
from thaibingo.server.rooms.shares import Creation, RoomShares
from thaibingo.server.rooms.system_random import ReadAheadRandom
from thaibingo.server.runtime import clock
from thaibingo.server.runtime.logs import log
from thaibingo.server.storage.journal import Journal
from thaibingo.server.storage.store import OwnedElsewhereError, Store, StoreError
from thaibingo.shared.errors import ErrorCode, Refusal

_KEEP_DESERTED_SECONDS = 10
# Retryable, so that a page keeps its seat until a newer server answers.
_TOO_NEW = Refusal(
    ErrorCode.STORAGE_FAILED, "A newer version saved this room, and this server needs an upgrade."
)
_HAS_ITS_SHARE = Refusal(
    ErrorCode.TOO_MANY_ROOMS, "This address holds its share of the rooms. Close one."
)


class Rooms(Protocol):
    """Every room, whether one server holds them or several."""

    def serve(self, code: str, request: Request, /) -> Awaitable[Ack]: ...

    def hang_up(self, code: str, link: Link, /) -> None: ...

    async def sweep(self) -> None: ...

    async def shut_down(self) -> None: ...


class Elsewhere(Refusal):
    """Another node owns the room. The detail is its id."""


class RoomManager:
    def __init__(self, config: Config, store: Store, outlet: Outlet, grace: float = 0) -> None:
        """A stored room's players have `grace` seconds to come back before it acts by itself."""
        self._config = config
        self._store = store
        self._outlet = outlet
        self._grace = grace
        self._loop = asyncio.get_running_loop()
        self._random = ReadAheadRandom()
        self._owners: dict[str, RoomOwner] = {}
        # One load for all who wait, so that a room never gets two owners.
        self._loading: dict[str, tuple[asyncio.Task[None], Waiting]] = {}
        self._reported_too_new: set[str] = set()
        self._shares = RoomShares()
        self.damaged = 0

    def __len__(self) -> int:
        return len(self._owners)

    def links(self) -> list[tuple[str, Link]]:
        return [(code, link) for code, owner in self._owners.items() for link in owner.links]

    def serve(self, code: str, request: Request) -> "asyncio.Future[Ack]":
        future: asyncio.Future[Ack] = self._loop.create_future()
        if owner := self._owners.get(code):
            owner.submit(request, future)
        else:
            if code not in self._loading:
                self._loading[code] = self._loop.create_task(self._load(code)), []
            self._loading[code][1].append((request, future))
        return future

    def hang_up(self, code: str, link: Link) -> None:
        if code in self._owners or code in self._loading:
            self.serve(code, Request(link, HANG_UP, {}))

    async def sweep(self) -> None:
        """Unload deserted rooms, and delete the expired."""
        unused_since = time.monotonic() - _KEEP_DESERTED_SECONDS
        for owner in list(self._owners.values()):
            if owner.is_deserted and owner.last_used < unused_since:
                owner.retire()
        cutoff = clock.now() - self._config.room_lifetime
        self._shares.forget_unloaded_before(cutoff)
        expired = await self._store.delete_unused_since(cutoff)
        for code in expired:
            self._shares.give_back(code)
            if code in self._owners:
                self._owners[code].retire("expired")
        if expired:
            log(logging.INFO, "rooms_expired", count=len(expired))

    def retire_all(self) -> None:
        for owner in list(self._owners.values()):
            owner.retire()

    async def shut_down(self) -> None:
        self.retire_all()

    async def _load(self, code: str) -> None:
        journal, (_, waiting) = Journal(self._store, code), self._loading[code]
        try:
            outcome = await self._read(journal, waiting)
            if isinstance(outcome, GameState):
                self._own(outcome, journal, waiting)
                return
        except OwnedElsewhereError as error:
            outcome = Elsewhere(ErrorCode.STORAGE_FAILED, error.node)
        except StoreError:
            outcome = Refusal(ErrorCode.STORAGE_FAILED)
        except Exception:
            log(logging.ERROR, "room_failed", exc_info=True, room=code)
            outcome = Refusal(ErrorCode.INTERNAL)
        finally:
            del self._loading[code]
        refuse(waiting, outcome)

    async def _read(self, journal: Journal, waiting: Waiting) -> GameState | Refusal:
        try:
            if state := await journal.read():
                return state
        except NewerRoomError as error:
            self._store.release(journal.code)
            if journal.code not in self._reported_too_new:
                self._reported_too_new.add(journal.code)
                log(logging.ERROR, "room_too_new", room=journal.code, cause=str(error))
            return _TOO_NEW
        except DamagedError as error:
            self.damaged += 1
            log(logging.ERROR, "room_set_aside", room=journal.code, cause=str(error))
            with suppress(StoreError):
                await self._store.set_aside(journal.code, clock.now())
            return Refusal(ErrorCode.ROOM_DAMAGED)
        if all(request.event != "room:create" for request, _ in waiting):
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        return await self._no_space_for(journal.code, waiting) or GameState(journal.code)

    async def _no_space_for(self, code: str, waiting: Waiting) -> Refusal | None:
        free = self._config.max_rooms - await self._store.count()
        if free <= 0:
            return Refusal(ErrorCode.SERVER_FULL)
        creation = next((request for request, _ in waiting if isinstance(request, Creation)), None)
        if self._config.rate_limits and creation:
            return None if self._shares.take(code, creation.address, free) else _HAS_ITS_SHARE
        return None

    def _own(self, state: GameState, journal: Journal, waiting: Waiting) -> None:
        def let_go() -> None:
            del self._owners[journal.code]
            self._store.release(journal.code)
            if room.state.closed or not room.state.seats:
                self._shares.give_back(journal.code)
            else:
                self._shares.unloaded(journal.code, clock.now())

        self._shares.loaded(journal.code)
        room = Room(state, self._random, self._config.max_players)
        timers_held_until = clock.now() + self._grace if state.seats else 0
        owner = RoomOwner(room, journal, self._outlet, timers_held_until, let_go)
        self._owners[journal.code] = owner
        for request, future in waiting:
            owner.submit(request, future)
