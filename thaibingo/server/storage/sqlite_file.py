"""Opening, checking and copying the SQLite file."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from thaibingo.server.storage.store import FORMAT_VERSION, StoreError

FILE_NAME = "thaibingo.sqlite3"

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
    version = _stored_version(path) if path.exists() else 0
    if version > FORMAT_VERSION:
        raise StoreError(
            f"{path} is from a newer version (format {version}; this one reads {FORMAT_VERSION}). "
            "Upgrade, or give another --data-dir."
        )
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
        database.executescript(_SCHEMA.format(secret=secrets.token_hex(32)))
    elif version < FORMAT_VERSION:
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    return database


def back_up(data_dir: Path, target: Path) -> None:
    """Write a consistent copy, whether or not a server is running."""
    source = data_dir / FILE_NAME
    if not source.exists():
        raise StoreError(f"{source} does not exist.")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StoreError(f"Can't back up to {target}: {error.strerror}.") from error
    try:
        with closing(_read_only(source)) as database, closing(sqlite3.connect(target)) as copy:
            database.backup(copy)
    except sqlite3.Error as error:
        target.unlink()
        raise StoreError(f"Can't back up to {target}: {error}.") from error


def _stored_version(path: Path) -> int:
    with closing(_read_only(path)) as database:
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if version == 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{path} is some other program's database.")
        return version


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
