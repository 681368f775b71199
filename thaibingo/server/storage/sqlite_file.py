"""Opening, checking and copying the SQLite file."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from thaibingo.room.stored.codec import DamagedError
from thaibingo.server.storage.journal import verified
from thaibingo.server.storage.store import FORMAT_VERSION, StoredRoom, StoreError

FILE_NAME = "thaibingo.sqlite3"

REMEDY = "`thaibingo backup --rescue FILE` copies what is sound."
_SECRET_BYTES = 32
# The casts leave a value of the wrong type to the checksums.
_ROOM_BY_ID = "SELECT CAST(seq AS INTEGER), CAST(snapshot AS BLOB) FROM rooms WHERE id = ?"
_ENTRIES_BY_ID = """
    SELECT key & 0xFFFFFFFF, CAST(effects AS BLOB) FROM entries
    WHERE key BETWEEN ?1 << 32 AND (?1 << 32) + 0xFFFFFFFF ORDER BY key
"""
_SCHEMA = f"""
BEGIN;
CREATE TABLE meta (key TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE,
    seq INTEGER NOT NULL, at REAL NOT NULL, snapshot BLOB NOT NULL
);
CREATE INDEX rooms_by_age ON rooms (at, code);
-- The key is (rooms.id << 32) + the entry's number. With no index, an append writes one page.
CREATE TABLE entries (key INTEGER PRIMARY KEY, at REAL NOT NULL, effects BLOB NOT NULL);
CREATE TABLE files (code TEXT, name TEXT, data BLOB NOT NULL, PRIMARY KEY (code, name));
CREATE TABLE damaged (code TEXT NOT NULL, seq INTEGER, at REAL NOT NULL, data BLOB);
INSERT INTO meta VALUES ('secret', x'{{secret}}');
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


def open_database(path: Path) -> sqlite3.Connection:
    # SQLite would open it all the same, and give its other files the same mode.
    files = [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm")]
    if locked := [str(file) for file in files if file.exists() and not os.access(file, os.W_OK)]:
        raise StoreError(f"Can't write to {' or '.join(locked)}. Let this user write there.")
    version = stored_version(path) if path.exists() else 0
    # Names and the server's secret are for this user alone.
    if not path.exists():
        path.touch(mode=0o600)
    database = sqlite3.connect(path, isolation_level=None, timeout=0.1)
    if version == 0:
        database.execute("PRAGMA auto_vacuum = INCREMENTAL")
    database.executescript("""
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = NORMAL;
        PRAGMA secure_delete = ON;
        PRAGMA wal_autocheckpoint = 40000;
        PRAGMA journal_size_limit = 100000000;
    """)
    if version == 0:
        database.executescript(_SCHEMA.format(secret=secrets.token_hex(_SECRET_BYTES)))
    elif version < FORMAT_VERSION:
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    return database


def back_up(data_dir: Path, target: Path) -> None:
    """Write a consistent copy and verify it, whether or not a server is running."""
    with copying(data_dir, target) as database, closing(sqlite3.connect(target)) as copy:
        database.backup(copy)
        if fault := bad_page(copy) or _bad_row(copy):
            raise StoreError(f"{data_dir / FILE_NAME} is damaged: {fault}. {REMEDY}")


@contextmanager
def copying(data_dir: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """Gives the source, and leaves no target behind if anything fails."""
    source = data_dir / FILE_NAME
    if not source.exists():
        raise StoreError(f"{source} does not exist.")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StoreError(f"Can't back up to {target}: {error.strerror}.") from error
    try:
        with closing(read_only(source)) as database:
            yield database
    except sqlite3.Error as error:
        target.unlink()
        raise StoreError(f"Can't back up {source} to {target}: {error}.") from error
    except BaseException:
        target.unlink()
        raise


def bad_page(database: sqlite3.Connection) -> str | None:
    try:
        report: str = database.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.Error as error:
        if not is_corruption(error):
            raise
        return str(error)
    return None if report == "ok" else report.splitlines()[-1]


def _bad_row(database: sqlite3.Connection) -> str | None:
    """SQLite checks how pages hang together, and not what they hold."""
    if secret_of(database) is None:
        return "its secret is missing"
    for room_id, code in database.execute("SELECT id, code FROM rooms").fetchall():
        if not is_sound_room(database, room_id):
            return f"room {code} fails its checksums"
    return None


def is_sound_room(database: sqlite3.Connection, room_id: int) -> bool:
    seq, snapshot = database.execute(_ROOM_BY_ID, (room_id,)).fetchone()
    entries = database.execute(_ENTRIES_BY_ID, (room_id,)).fetchall()
    try:
        verified(StoredRoom(seq, snapshot, entries))
    except DamagedError:
        return False
    return True


def secret_of(database: sqlite3.Connection) -> bytes | None:
    row = database.execute("SELECT value FROM meta WHERE key = 'secret'").fetchone()
    return row[0] if row and isinstance(row[0], bytes) and len(row[0]) == _SECRET_BYTES else None


def is_corruption(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")


def stored_version(path: Path) -> int:
    with closing(read_only(path)) as database:
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if version == 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{path} is some other program's database.")
    if version > FORMAT_VERSION:
        raise StoreError(
            f"{path} is from a newer version (format {version}; this one reads {FORMAT_VERSION}). "
            "Upgrade, or give another --data-dir."
        )
    return version


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
