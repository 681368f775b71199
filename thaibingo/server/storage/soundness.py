"""Whether a SQLite file holds what was written. SQLite checks only how its pages hang together."""

import sqlite3
from hashlib import sha256

import orjson

from thaibingo.room.stored.codec import DamagedError
from thaibingo.server.storage.folder_files import has_table, is_sound_file
from thaibingo.server.storage.homework import is_sound_result
from thaibingo.server.storage.journal import verified
from thaibingo.server.storage.pictures import is_sound_picture
from thaibingo.server.storage.sqlite_file import bad_page, secret_of
from thaibingo.server.storage.store import StoredRoom

# The casts leave a value of the wrong type to the checksums.
_ROOM_BY_ID = "SELECT CAST(seq AS INTEGER), CAST(snapshot AS BLOB) FROM rooms WHERE id = ?"
_ENTRIES_BY_ID = """
    SELECT key & 0xFFFFFFFF, CAST(effects AS BLOB) FROM entries
    WHERE key BETWEEN ?1 << 32 AND (?1 << 32) + 0xFFFFFFFF ORDER BY key
"""


def lenient_text(data: bytes) -> str:
    """A `text_factory`, with which text that is no longer UTF-8 is a fault of its row alone."""
    return data.decode(errors="replace")


def first_fault(database: sqlite3.Connection) -> str | None:
    database.text_factory = lenient_text
    if fault := bad_page(database):
        return fault
    if secret_of(database) is None:
        return "its secret is missing"
    for room_id, code in database.execute("SELECT id, code FROM rooms").fetchall():
        if not is_sound_room(database, room_id):
            return f"room {code} fails its checksums"
    if fault := _bad_file(database):
        return fault
    return _bad_homework(database) if has_table(database, "homework") else None


def _bad_file(database: sqlite3.Connection) -> str | None:
    for code, name, data in database.execute("SELECT code, name, data FROM files"):
        if not is_sound_recording(name, data):
            return f"the recording in room {code} fails its checksums"
    if has_table(database, "backup_files"):
        for path, crc, data in database.execute("SELECT * FROM backup_files"):
            if not is_sound_file(path, crc, data):
                return f"the file {path!r} fails its checksum"
    if has_table(database, "pictures"):
        for owner, picture_id, data in database.execute("SELECT owner, id, data FROM pictures"):
            if not is_sound_picture(picture_id, data):
                return f"a picture of {str(owner).replace(':', ' ')} fails its checksum"
    return None


def _bad_homework(database: sqlite3.Connection) -> str | None:
    for code, sheet in database.execute("SELECT code, sheet FROM homework"):
        if not is_sound_sheet(sheet):
            return f"homework {code} can't be read"
    # Format 1 has neither the checksum nor the columns between.
    for code, _, result, *later in database.execute("SELECT * FROM homework_results"):
        if not is_sound_result(result, later[-1] if later else None):
            return f"a result of homework {code} can't be read"
    return None


def is_sound_room(database: sqlite3.Connection, room_id: int) -> bool:
    seq, snapshot = database.execute(_ROOM_BY_ID, (room_id,)).fetchone()
    entries = database.execute(_ENTRIES_BY_ID, (room_id,)).fetchall()
    try:
        verified(StoredRoom(seq, snapshot, entries))
    except DamagedError:
        return False
    return True


def is_sound_recording(name: object, data: object) -> bool:
    """A clip is named by its hash."""
    if not (isinstance(name, str) and isinstance(data, bytes)):
        return False
    if name.endswith(".mp3"):
        return name.endswith(f"/{sha256(data).hexdigest()[:16]}.mp3")
    return not name.endswith(".json") or _is_json(data)


def is_sound_sheet(sheet: object) -> bool:
    return _is_json(sheet)


def _is_json(data: object) -> bool:
    try:
        return isinstance(data, bytes) and isinstance(orjson.loads(data), dict)
    except orjson.JSONDecodeError:
        return False


def digest(database: sqlite3.Connection) -> bytes:
    """Of every row, but for the table that keeps the digest."""
    whole = sha256()
    tables = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name != 'backup'"
    for name, sql in sorted(database.execute(tables)):
        whole.update(sql.encode())
        for row in database.execute(f"SELECT * FROM {quoted(name)} NOT INDEXED"):
            for value in row:
                whole.update(value if isinstance(value, bytes) else repr(value).encode())
    return whole.digest()


def quoted(table: str) -> str:
    return '"{}"'.format(table.replace('"', '""'))
