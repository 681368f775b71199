"""The data folder's other files, such as voice packs, which a backup carries in a table."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path, PurePath
from zlib import crc32

SET_ASIDE = "replaced-"

SCHEMA = """
    CREATE TABLE IF NOT EXISTS backup_files (
        path TEXT PRIMARY KEY, crc INTEGER NOT NULL, data BLOB NOT NULL
    )
"""
# All else is taken, so that a new kind of file is in the backup from its first day.
_THE_SERVERS_OWN = re.compile(
    rf"thaibingo\.sqlite3|host-secret|app\.json|app\.log|lost\+found|{SET_ASIDE}[\d-]+"
)
_PASSING = re.compile(r"\..*|.*\.(lock|tmp)|.*\.(sqlite3?|db)-(wal|shm|journal)", re.DOTALL)


def is_made_by_users(path: PurePath) -> bool:
    """Of a path within the data folder. One that leads out of it is not."""
    return (
        bool(path.parts)
        and not (path.anchor or _THE_SERVERS_OWN.fullmatch(path.parts[0]))
        and not any(map(_PASSING.fullmatch, path.parts))
    )


def users_files(data_dir: Path, within: PurePath | None = None) -> Iterator[PurePath]:
    """Follows links, since a large pack may be kept on another disk."""
    within = within or PurePath()
    for name in sorted(each.name for each in (data_dir / within).iterdir()):
        path = data_dir / within / name
        if not is_made_by_users(within / name):
            continue
        if path.is_dir():
            walked = {(data_dir / each).resolve() for each in (within / name).parents}
            if path.resolve() not in walked:
                yield from users_files(data_dir, within / name)
        elif path.is_file() and not _is_a_backup(path):
            yield within / name


def _is_a_backup(path: Path) -> bool:
    """Kept in the data folder, each would hold all the earlier ones."""
    uri = f"{path.resolve().as_uri()}?immutable=1"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as database:
        return has_table(database, "rooms") and has_table(database, "entries")
    return False


def has_table(database: sqlite3.Connection, name: str) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone())


def pack(backup: sqlite3.Connection, data_dir: Path, path: PurePath) -> None:
    data = (data_dir / path).read_bytes()
    row = (path.as_posix(), crc32(data), data)
    backup.execute("INSERT OR REPLACE INTO backup_files VALUES (?, ?, ?)", row)


def is_sound_file(path: object, crc: object, data: object) -> bool:
    return (
        isinstance(path, str)
        and is_made_by_users(PurePath(path))
        and isinstance(data, bytes)
        and crc32(data) == crc
    )


def unpack(database: sqlite3.Connection, data_dir: Path) -> None:
    """Turns a backup into a store. No file that is there already is touched."""
    for path, crc, data in database.execute("SELECT * FROM backup_files"):
        if is_sound_file(path, crc, data) and not (target := data_dir / path).exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            fresh = target.with_name(".unpacking")
            fresh.touch(mode=0o600)
            fresh.write_bytes(data)
            fresh.replace(target)
    database.executescript("""
        BEGIN; DROP TABLE backup_files; DROP TABLE IF EXISTS backup; COMMIT;
        PRAGMA incremental_vacuum;
    """)
