"""Pictures in the rooms' file, and so in its backups. Triggers delete them with their owner."""

from collections.abc import Collection

from thaibingo.server.storage.homework import NO_SHEET
from thaibingo.server.storage.outcome import Outcome
from thaibingo.server.storage.pictures import Owner, PictureCaps, id_of, is_sound_picture
from thaibingo.server.storage.sqlite_store import SqliteStore

_DROP = "BEGIN DELETE FROM pictures WHERE owner = '{}:' || old.code; END"
_SCHEMA = (
    """CREATE TABLE pictures (
        owner TEXT NOT NULL, id TEXT NOT NULL, address TEXT NOT NULL, bytes INTEGER NOT NULL,
        data BLOB NOT NULL, PRIMARY KEY (owner, id)
    )""",
    "CREATE INDEX pictures_by_id ON pictures (id)",
    "CREATE INDEX pictures_by_address ON pictures (address, bytes)",
    f"CREATE TRIGGER room_deleted AFTER DELETE ON rooms {_DROP.format('room')}",
    f"CREATE TRIGGER homework_deleted AFTER DELETE ON homework {_DROP.format('homework')}",
    f"""CREATE TRIGGER homework_closed AFTER UPDATE OF sheet ON homework
        WHEN length(new.sheet) <= {len(NO_SHEET)} {_DROP.format("homework")}""",
)
_OWNERS = {
    "room": "SELECT 1 FROM rooms WHERE code = ?",
    "homework": f"SELECT 1 FROM homework WHERE code = ? AND length(sheet) > {len(NO_SHEET)}",
}
_USE = "SELECT total(bytes) FROM pictures"


class SqlitePictures:
    """Make it after the homework. Nothing here yields between a check and its write."""

    def __init__(self, store: SqliteStore, caps: PictureCaps, *, has_rooms: bool = True) -> None:
        self._store = store
        self._rows = store.rows
        self._caps = caps
        self._has_rooms = has_rooms
        if not self._rows("SELECT 1 FROM sqlite_master WHERE name = 'pictures'"):
            store.commit([(statement, ()) for statement in _SCHEMA])

    async def add(self, owner: Owner, data: bytes, address: str) -> Outcome:
        caps, picture_id, held = self._caps, id_of(data), await self.ids(owner)
        is_elsewhere = owner.kind == "room" and not self._has_rooms
        if not (is_elsewhere or self._rows(_OWNERS[owner.kind], owner.code)):
            return Outcome.NOT_FOUND
        if picture_id in held:
            return Outcome.KEPT
        if len(held) >= caps.owner_count:
            return Outcome.TOO_MANY_PICTURES
        if self._rows(f"{_USE} WHERE address = ?", address)[0][0] + len(data) > caps.address_bytes:
            return Outcome.ADDRESS_FULL
        if self._rows(_USE)[0][0] + len(data) > caps.total_bytes:
            return Outcome.SERVER_FULL
        row = (str(owner), picture_id, address, len(data), data)
        self._store.commit([("INSERT INTO pictures VALUES (?, ?, ?, ?, ?)", row)])
        return Outcome.KEPT

    async def ids(self, owner: Owner) -> list[str]:
        rows = self._rows("SELECT id FROM pictures WHERE owner = ? ORDER BY id", str(owner))
        return [picture_id for (picture_id,) in rows]

    async def keep_only(self, owner: Owner, ids: Collection[str]) -> None:
        delete = "DELETE FROM pictures WHERE owner = ? AND id = ?"
        if unwanted := [each for each in await self.ids(owner) if each not in ids]:
            self._store.commit([(delete, (str(owner), each)) for each in unwanted])
            self._store.has_deleted = True

    async def read(self, picture_id: str) -> bytes | None:
        # The newest, so that sending it to another room mends a damaged one.
        query = "SELECT data FROM pictures WHERE id = ? ORDER BY rowid DESC LIMIT 1"
        rows = self._rows(query, picture_id)
        return rows[0][0] if rows and is_sound_picture(picture_id, rows[0][0]) else None
