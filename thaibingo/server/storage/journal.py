"""One room in the store: numbered entries of effects, folded into a snapshot now and then."""

from typing import Any
from zlib import crc32

import orjson

from thaibingo.engine.effects import Effect
from thaibingo.engine.state import GameState
from thaibingo.room._migrations import current_format, format_of
from thaibingo.room.codec import DamagedError, plain, restore, tagged
from thaibingo.server.storage.store import Store, StoredRoom, StoreError

_MIN_ENTRIES_A_SNAPSHOT = 200
# A snapshot's cost grows with the room, so a large room takes them less often.
_ENTRIES_A_SEAT = 25


class Journal:
    def __init__(self, store: Store, code: str) -> None:
        self._store = store
        self.code = code
        self._seq = self._snapshot_seq = 0
        self._tenure = store.tenure
        # Entries may follow only a snapshot in today's format. A new or migrated room has none.
        self._needs_snapshot = True

    @property
    def is_held(self) -> bool:
        """Whether the room is surely still this server's."""
        return self._tenure is not None and self._tenure == self._store.tenure

    async def read(self) -> GameState | None:
        stored = await self._store.load(self.code)
        if stored is None:
            return None
        snapshot, *entries = map(_parsed, _verified(stored))
        state = restore(snapshot, entries)
        self._needs_snapshot = format_of(snapshot) < current_format()
        self._snapshot_seq, self._seq = stored.seq, stored.seq + len(stored.entries)
        return state

    async def record(self, state: GameState, effects: list[Effect], now: float) -> None:
        """`state` already has the effects applied."""
        seq = self._seq + 1
        between_snapshots = max(_MIN_ENTRIES_A_SNAPSHOT, _ENTRIES_A_SEAT * len(state.seats))
        if not self.is_held:
            raise StoreError("The room is no longer this server's.")
        if state.closed:
            await self._store.delete(self.code)
        elif self._needs_snapshot or seq - self._snapshot_seq > between_snapshots:
            await self._store.replace(self.code, seq, _pack(plain(state)), now)
            self._snapshot_seq, self._needs_snapshot = seq, False
        else:
            await self._store.append(self.code, seq, _pack(tagged(effects)), now)
        self._seq = seq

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


def _pack(value: object) -> bytes:
    """Eight hex digits of CRC-32, then JSON. A flipped bit can leave valid JSON."""
    data = orjson.dumps(value, default=plain, option=orjson.OPT_NON_STR_KEYS)
    return b"%08x%s" % (crc32(data), data)


def _verified(stored: StoredRoom) -> list[bytes]:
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
