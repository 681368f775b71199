"""Copies what is sound in a damaged SQLite file to a new one, row by row."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson

from thaibingo.server.storage import sqlite_homework
from thaibingo.server.storage.sqlite_file import (
    FILE_NAME,
    copying,
    is_corruption,
    is_sound_room,
    open_database,
    secret_of,
    stored_version,
)

_ENTRIES = "SELECT * FROM entries WHERE key BETWEEN ?1 << 32 AND (?1 << 32) + 0xFFFFFFFF"


@dataclass
class Rescued:
    rooms: int = 0
    homework: int = 0
    # As far as the file still names them.
    lost_rooms: list[str] = field(default_factory=list)
    has_new_secret: bool = True


def rescue(data_dir: Path, target: Path) -> Rescued:
    """Only reads the source, so a server may be running on it."""
    rescued = Rescued()
    with copying(data_dir, target) as source, closing(open_database(target)) as copy:
        stored_version(data_dir / FILE_NAME)
        source.execute("BEGIN")
        copy.execute("BEGIN")
        with _as_far_as_it_reads():
            if secret := secret_of(source):
                copy.execute("UPDATE meta SET value = ? WHERE key = 'secret'", (secret,))
                rescued.has_new_secret = False
        _copy_rooms(source, copy, rescued)
        if source.execute("SELECT 1 FROM sqlite_master WHERE name = 'homework'").fetchone():
            rescued.homework = _copy_homework(source, copy)
        copy.execute("COMMIT")
    return rescued


def _copy_rooms(source: sqlite3.Connection, copy: sqlite3.Connection, rescued: Rescued) -> None:
    """A room comes whole or not at all: an earlier state would take back acknowledged moves."""
    codes = _codes_by_rowid(source, "rooms")
    for room_id in sorted(codes):
        with _as_far_as_it_reads():
            if (row := _row(source, "rooms", room_id)) and is_sound_room(source, room_id):
                entries = source.execute(_ENTRIES, (room_id,)).fetchall()
                _insert(copy, "rooms", row)
                copy.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)
                rescued.rooms += 1
                del codes[room_id]
    rescued.lost_rooms = sorted(codes.values())
    for row in _readable_rows(source, "files"):
        if copy.execute("SELECT 1 FROM rooms WHERE code = ?", row[:1]).fetchone():
            _insert(copy, "files", row)


def _copy_homework(source: sqlite3.Connection, copy: sqlite3.Connection) -> int:
    """Homework has no checksums, so a row is taken if its JSON is whole."""
    for statement in sqlite_homework.SCHEMA:
        copy.execute(statement)
    sheets = [row for row in _readable_rows(source, "homework") if _is_json(row[-1])]
    for row in sheets:
        _insert(copy, "homework", row)
    codes = {row[0] for row in sheets}
    for row in _readable_rows(source, "homework_results"):
        if row[0] in codes and _is_json(row[-1]):
            _insert(copy, "homework_results", row)
    return len(sheets)


def _codes_by_rowid(source: sqlite3.Connection, table: str) -> dict[int, str]:
    """A bad page ends a scan, so this tries the table from both ends, and its index likewise."""
    found = {}
    for order in ("rowid", "rowid DESC", "code", "code DESC"):
        with _as_far_as_it_reads():
            for rowid, code in source.execute(f"SELECT rowid, code FROM {table} ORDER BY {order}"):
                found[rowid] = code
    return found


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    for rowid in sorted(_codes_by_rowid(source, table)):
        with _as_far_as_it_reads():
            if row := _row(source, table, rowid):
                yield row


def _row(source: sqlite3.Connection, table: str, rowid: int) -> Any:
    return source.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)).fetchone()


def _insert(copy: sqlite3.Connection, table: str, row: tuple[Any, ...]) -> None:
    copy.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _is_json(data: bytes) -> bool:
    try:
        orjson.loads(data)
    except orjson.JSONDecodeError:
        return False
    return True


@contextmanager
def _as_far_as_it_reads() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if not is_corruption(error):
            raise
