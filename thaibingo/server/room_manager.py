"""Finds each room's owner, loading the room on first use, and lets go of rooms nobody is in."""

import asyncio
import logging
import time
from contextlib import suppress
from random import SystemRandom

from thaibingo.engine.state import GameState
from thaibingo.room.codec import DamagedError
from thaibingo.room.requests import HANG_UP, Ack, Link, Request
from thaibingo.room.room import Room
from thaibingo.server.config import Config
from thaibingo.server.logs import log
from thaibingo.server.room_owner import Outlet, RoomOwner
from thaibingo.server.storage.journal import Journal
from thaibingo.server.storage.store import Store, StoreError
from thaibingo.shared.errors import ErrorCode, Refusal

_KEEP_DESERTED_SECONDS = 10


class RoomManager:
    def __init__(self, config: Config, store: Store, outlet: Outlet) -> None:
        self._config = config
        self._store = store
        self._outlet = outlet
        self._random = SystemRandom()
        self._owners: dict[str, RoomOwner] = {}
        # One load or expiry at a time, so that a room never gets two owners.
        self._loading = asyncio.Lock()
        self.damaged = 0

    def __len__(self) -> int:
        return len(self._owners)

    async def serve(self, code: str, request: Request) -> Ack:
        owner: RoomOwner | Refusal | None = self._owners.get(code)
        if owner is None:
            async with self._loading:
                owner = self._owners.get(code) or await self._load(code, request)
        return owner if isinstance(owner, Refusal) else await owner.submit(request)

    def hang_up(self, code: str, link: Link) -> None:
        if owner := self._owners.get(code):
            owner.submit(Request(link, HANG_UP, {}))

    async def sweep(self) -> None:
        """Unload deserted rooms, and delete the expired."""
        unused_since = time.monotonic() - _KEEP_DESERTED_SECONDS
        for owner in list(self._owners.values()):
            if owner.is_deserted and owner.last_used < unused_since:
                owner.retire()
        async with self._loading:
            expired = await self._store.delete_unused_since(
                time.time() - self._config.room_lifetime
            )
            for code in expired:
                if code in self._owners:
                    self._owners[code].retire("expired")
        if expired:
            log(logging.INFO, "rooms_expired", count=len(expired))

    def shut_down(self) -> None:
        for owner in list(self._owners.values()):
            owner.retire()

    async def _load(self, code: str, request: Request) -> RoomOwner | Refusal:
        journal = Journal(self._store, code)
        try:
            state = await self._read(journal, request)
        except StoreError:
            return Refusal(ErrorCode.STORAGE_FAILED)
        if isinstance(state, Refusal):
            return state
        room = Room(state, self._random, self._config.max_players)
        owner = RoomOwner(room, journal, self._outlet, lambda: self._owners.pop(code))
        self._owners[code] = owner
        return owner

    async def _read(self, journal: Journal, request: Request) -> GameState | Refusal:
        try:
            if state := await journal.read():
                return state
        except DamagedError as error:
            self.damaged += 1
            log(logging.ERROR, "room_set_aside", room=journal.code, cause=str(error))
            with suppress(StoreError):
                await self._store.set_aside(journal.code, time.time())
            return Refusal(ErrorCode.ROOM_DAMAGED)
        if request.event != "room:create":
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        if await self._store.count() >= self._config.max_rooms:
            return Refusal(ErrorCode.SERVER_FULL)
        return GameState(journal.code)
