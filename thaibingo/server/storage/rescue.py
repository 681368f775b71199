"""Copies what is sound in a damaged SQLite file to a backup, row by row, and names the rest."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from thaibingo.server.storage import soundness
from thaibingo.server.storage.backup import seal, writing
from thaibingo.server.storage.folder_files import has_table, is_sound_file
from thaibingo.server.storage.homework import is_sound_result
from thaibingo.server.storage.pictures import is_sound_picture
from thaibingo.server.storage.sqlite_file import (
    FILE_NAME,
    is_corruption,
    open_database,
    read_only,
    secret_of,
)

_Row: TypeAlias = dict[str, Any]

_ENTRIES = "SELECT * FROM entries WHERE key BETWEEN ?1 << 32 AND (?1 << 32) + 0xFFFFFFFF"
_SCHEMA = (
    "SELECT name, sql FROM sqlite_master WHERE sql NOT NULL AND name != 'backup' ORDER BY rowid"
)
_OWNERS = "SELECT 'room:' || code FROM rooms UNION SELECT 'homework:' || code FROM homework"
_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"


@dataclass
class Rescued:
    rooms: int = 0
    homework: int = 0
    results: int = 0
    # A line for each.
    losses: list[str] = field(default_factory=list)
    has_new_secret: bool = True


def rescue(data_dir: Path, target: Path) -> Rescued:
    """Only reads the source, so a server may be running on it."""
    with (
        writing(data_dir / FILE_NAME, target) as draft,
        closing(read_only(data_dir / FILE_NAME)) as source,
        closing(open_database(draft)) as copy,
    ):
        source.text_factory = soundness.lenient_text
        source.execute("BEGIN")
        copy.execute("BEGIN")
        rescued = _Rescue(source, copy).run()
        copy.execute("COMMIT")
        seal(copy, data_dir)
    return rescued


class _Rescue:
    def __init__(self, source: sqlite3.Connection, copy: sqlite3.Connection) -> None:
        self._source, self._copy = source, copy
        self._rescued = Rescued()
        self._tell = self._rescued.losses.append
        for name, sql in source.execute(_SCHEMA).fetchall():
            if not has_table(copy, name):
                copy.execute(sql)
        self._tables_left = {name for (name,) in copy.execute(_TABLES)} - {"meta", "entries"}

    def run(self) -> Rescued:
        self._settings()
        self._rooms()
        if "homework" in self._tables_left:
            self._homework()
        if "pictures" in self._tables_left:
            self._pictures()
        if "backup_files" in self._tables_left:
            _, lost = self._table("backup_files", "path", lambda row: is_sound_file(*row.values()))
            for path in lost:
                self._tell(f"Damaged file, left out: {path}")
        for table in sorted(self._tables_left):
            if lost := self._table(table, "rowid", lambda _: True)[1]:
                self._tell(f"Damaged rows of the table {table}, left out: {len(lost)}")
        return self._rescued

    def _settings(self) -> None:
        if "homework" in self._tables_left:
            # In case the row that says so is lost.
            columns = self._copy.execute("SELECT name FROM pragma_table_info('homework_results')")
            laid_out_as = 2 if ("crc",) in columns.fetchall() else 1
            self._copy.execute("INSERT INTO meta VALUES ('homework_format', ?)", (laid_out_as,))
        with _as_far_as_it_reads():
            rows = self._source.execute("SELECT * FROM meta WHERE key != 'secret'").fetchall()
            self._copy.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)
        with _as_far_as_it_reads():
            if secret := secret_of(self._source):
                self._copy.execute("UPDATE meta SET value = ? WHERE key = 'secret'", (secret,))
                self._rescued.has_new_secret = False

    def _rooms(self) -> None:
        """A room comes whole or not at all: an earlier state would take back acknowledged moves."""
        rooms, lost = self._table(
            "rooms", "code", lambda row: soundness.is_sound_room(self._source, row["id"])
        )
        for (room_id,) in self._copy.execute("SELECT id FROM rooms").fetchall():
            entries = self._source.execute(_ENTRIES, (room_id,))
            self._copy.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)
        self._rescued.rooms = len(rooms)
        if lost:
            self._tell(f"Damaged rooms, left out: {' '.join(sorted(lost))}")

        def is_sound(row: _Row) -> bool:
            return row["code"] in rooms and soundness.is_sound_recording(row["name"], row["data"])

        for code, count in sorted(self._table("files", "code", is_sound)[1].items()):
            self._tell(f"Recorded clips of room {code}, left out: {count}")

    def _homework(self) -> None:
        sheets, lost = self._table(
            "homework", "code", lambda row: soundness.is_sound_sheet(row["sheet"])
        )
        if lost:
            self._tell(f"Damaged homework, left out: {' '.join(sorted(lost))}")

        def is_sound(row: _Row) -> bool:
            return row["code"] in sheets and is_sound_result(row["result"], row.get("crc"))

        kept, lost = self._table("homework_results", "code", is_sound)
        for code, count in sorted(lost.items()):
            self._tell(f"Results of homework {code}, left out: {count} of {count + kept[code]}")
        self._rescued.homework, self._rescued.results = len(sheets), kept.total()

    def _pictures(self) -> None:
        owners = {owner for (owner,) in self._copy.execute(_OWNERS)}

        def is_sound(row: _Row) -> bool:
            return row["owner"] in owners and is_sound_picture(row["id"], row["data"])

        for owner, count in sorted(self._table("pictures", "owner", is_sound)[1].items()):
            self._tell(f"Pictures of {owner.replace(':', ' ')}, left out: {count}")

    def _table(
        self, table: str, key: str, is_sound: Callable[[_Row], bool]
    ) -> tuple[Counter[str], Counter[str]]:
        """Copies its sound rows. Counts those kept and those lost, by their key."""
        self._tables_left.remove(table)
        kept, lost = Counter[str](), Counter[str]()
        for rowid, name in sorted(self._keys_by_rowid(table, key).items()):
            (kept if self._copy_row(soundness.quoted(table), rowid, is_sound) else lost)[name] += 1
        return kept, lost

    def _copy_row(self, table: str, rowid: int, is_sound: Callable[[_Row], bool]) -> bool:
        with _as_far_as_it_reads():
            found = self._source.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,))
            names = [column[0] for column in found.description]
            if (row := found.fetchone()) and is_sound(dict(zip(names, row, strict=True))):
                self._copy.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
                return True
        return False

    def _keys_by_rowid(self, table: str, key: str) -> dict[int, str]:
        """A bad page ends a scan, so this tries the table and its index, each from both ends."""
        found, is_whole = {}, False
        for order in ("rowid", "rowid DESC", key, f"{key} DESC"):
            with _as_far_as_it_reads():
                scan = f"SELECT rowid, {key} FROM {soundness.quoted(table)} ORDER BY {order}"
                for rowid, name in self._source.execute(scan):
                    found[rowid] = str(name)
                is_whole = True
        if not is_whole:
            self._tell(f"Part of the table {table} can't even be listed, so more may be lost.")
        return found


@contextmanager
def _as_far_as_it_reads() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        # A damaged row may repeat another's key, or hold a null.
        if not (is_corruption(error) or isinstance(error, sqlite3.IntegrityError)):
            raise
