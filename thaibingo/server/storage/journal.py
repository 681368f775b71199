"""One room in the store: numbered entries of effects, folded into a snapshot now and then."""

import asyncio
from typing import Any
from zlib import crc32

import orjson

from thaibingo.engine.effects import Effect
from thaibingo.engine.state import GameState
from thaibingo.room.stored.codec import DamagedError, plain, restore, tagged
from thaibingo.room.stored.migrations import current_format, format_of
from thaibingo.server.storage.store import Store, StoredRoom, StoreError

# A snapshot replaces entries that have outgrown the last one. So a reload reads at most twice the
# room's size, however long its evening, and snapshots at most double what is written.
_LEAST_BYTES_BEFORE_A_SNAPSHOT = 50_000
# A short entry still costs its row.
_LEAST_BYTES_AN_ENTRY = 250
# No effect is shorter, so this tells when a batch isn't worth encoding.
_BYTES_AN_EFFECT = 20
# A call that marks 100 cards.
_LARGE_ENTRY_BYTES = 10_000
# About 5 ms of reading.
_MOST_BYTES_ON_THE_LOOP = 40_000


class Journal:
    def __init__(self, store: Store, code: str) -> None:
        self._store = store
        self.code = code
        self._seq = 0
        # For entries, before the next snapshot. They may follow only a snapshot in today's
        # format, and a new or migrated room has none.
        self._bytes_left = 0
        self._latest_bytes = 0
        self._tenure = store.tenure

    @property
    def is_held(self) -> bool:
        """Whether the room is surely still this server's."""
        return self._tenure is not None and self._tenure == self._store.tenure

    @property
    def is_store_healthy(self) -> bool:
        return self._store.healthy

    @property
    def is_snapshot_near(self) -> bool:
        """Whether a large room's next entry may not fit. Recording no effects makes room."""
        return self._latest_bytes > max(_LARGE_ENTRY_BYTES, self._bytes_left / 2)

    async def read(self) -> GameState | None:
        stored = await self._store.load(self.code)
        if stored is None:
            return None
        entry_bytes = sum(_weight(entry) for _, entry in stored.entries)
        is_long = len(stored.snapshot) + entry_bytes > _MOST_BYTES_ON_THE_LOOP
        state, format_ = await asyncio.to_thread(_replay, stored) if is_long else _replay(stored)
        self._seq = stored.seq + len(stored.entries)
        is_current = format_ == current_format()
        self._bytes_left = _allowance(stored.snapshot) - entry_bytes if is_current else 0
        return state

    async def record(self, state: GameState, effects: list[Effect], now: float) -> None:
        """`state` already has the effects applied."""
        seq, self._latest_bytes = self._seq + 1, 0
        if not self.is_held:
            raise StoreError("The room is no longer this server's.")
        if state.closed:
            await self._store.delete(self.code)
        elif entry := self._entry_if_it_fits(effects):
            await self._store.append(self.code, seq, entry, now)
            self._latest_bytes = _weight(entry)
            self._bytes_left -= self._latest_bytes
        else:
            await self._store.replace(self.code, seq, snapshot := _pack(plain(state)), now)
            self._bytes_left = _allowance(snapshot)
        self._seq = seq

    def _entry_if_it_fits(self, effects: list[Effect]) -> bytes | None:
        if not effects or len(effects) * _BYTES_AN_EFFECT > self._bytes_left:
            return None
        entry = _pack(tagged(effects))
        return entry if len(entry) <= self._bytes_left else None

    async def last_recorded(self) -> GameState | None:
        """After a failed write: the state before it, if the store surely still holds that."""
        seq = self._seq
        if not self.is_held:
            return None
        try:
            state = await self.read()
        except (StoreError, DamagedError):
            return None
        return state if self._seq == seq else None


def _weight(entry: bytes) -> int:
    return max(_LEAST_BYTES_AN_ENTRY, len(entry))


def _allowance(snapshot: bytes) -> int:
    return max(_LEAST_BYTES_BEFORE_A_SNAPSHOT, len(snapshot))


def _replay(stored: StoredRoom) -> tuple[GameState, int]:
    """The state, and its snapshot's format."""
    snapshot, *entries = map(_parsed, verified(stored))
    return restore(snapshot, entries), format_of(snapshot)


def _pack(value: object) -> bytes:
    """Eight hex digits of CRC-32, then JSON. A flipped bit can leave valid JSON."""
    data = orjson.dumps(value, default=plain, option=orjson.OPT_NON_STR_KEYS)
    return b"%08x%s" % (crc32(data), data)


def verified(stored: StoredRoom) -> list[bytes]:
    """The JSON of the snapshot, and then of each entry."""
    if any(seq != stored.seq + step for step, (seq, _) in enumerate(stored.entries, 1)):
        raise DamagedError("an entry is missing")
    packed = [stored.snapshot, *(entry for _, entry in stored.entries)]
    if not all(isinstance(p, bytes) and p[:8] == b"%08x" % crc32(p[8:]) for p in packed):
        raise DamagedError("wrong checksum")
    return [each[8:] for each in packed]


def _parsed(data: bytes) -> Any:
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise DamagedError("not JSON") from error
