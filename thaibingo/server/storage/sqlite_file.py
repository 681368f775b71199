"""Opening and checking the SQLite file."""

import os
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from thaibingo.server.storage.folder_files import has_table, unpack
from thaibingo.server.storage.store import FORMAT_VERSION, StoreError

FILE_NAME = "thaibingo.sqlite3"

REMEDY = "`thaibingo backup --rescue FILE` copies what is sound."
_SECRET_BYTES = 32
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
    if has_table(database, "backup_files"):
        unpack(database, path.parent)
    return database


def sync_log(path: Path) -> None:
    """Blocks until every commit so far is on the disk.

    Closing a file drops this process's locks on it, and the log is the one file that has none.
    """
    with path.with_name(f"{path.name}-wal").open("r+b") as log:
        os.fsync(log.fileno())


def bad_page(database: sqlite3.Connection) -> str | None:
    try:
        report: str = database.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.Error as error:
        if not is_corruption(error):
            raise
        return str(error)
    return None if report == "ok" else report.splitlines()[-1]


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
