"""Homework in the rooms' file, and so in its backups.

Nothing is awaited between a check and its write, so no other request comes between them.
A sheet or a result is on the disk before it is acknowledged, since its sender then stops trying.
"""

from thaibingo.server.storage.homework import (
    HOMEWORK_FORMAT,
    NO_SHEET,
    RESULTS_WAIT_SECONDS,
    Caps,
    Homework,
    StoredResult,
    check_format,
)
from thaibingo.server.storage.outcome import Outcome
from thaibingo.server.storage.sqlite_store import SqliteStore, Statement

_IS_OPEN = f"length(sheet) > {len(NO_SHEET)}"
_FORMAT_1 = (
    """CREATE TABLE homework (
        code TEXT PRIMARY KEY, address TEXT NOT NULL, bytes INTEGER NOT NULL,
        expires REAL NOT NULL, secret_hash BLOB NOT NULL, sheet BLOB NOT NULL
    )""",
    "CREATE INDEX homework_by_address ON homework (address, bytes)",
    "CREATE INDEX homework_by_age ON homework (expires)",
    """CREATE TABLE homework_results (
        code TEXT NOT NULL, id TEXT NOT NULL, result BLOB NOT NULL, PRIMARY KEY (code, id)
    )""",
)
_FORMAT_2 = (
    "ALTER TABLE homework_results ADD COLUMN sender TEXT",
    "ALTER TABLE homework_results ADD COLUMN received REAL",
    "ALTER TABLE homework_results ADD COLUMN crc INTEGER",
    f"CREATE INDEX open_homework_by_age ON homework (expires) WHERE {_IS_OPEN}",
)
_MARK = f"INSERT OR REPLACE INTO meta VALUES ('homework_format', {HOMEWORK_FORMAT})"
_PUT = """
    INSERT INTO homework VALUES (?1, ?2, 0, ?3, ?4, ?5) ON CONFLICT (code) DO UPDATE SET sheet = ?5
"""
_MEASURE = """
    UPDATE homework SET bytes = length(sheet)
        + (SELECT total(length(result)) FROM homework_results WHERE code = ?1)
    WHERE code = ?1
"""
_HELD = "SELECT address, bytes, length(sheet) FROM homework WHERE code = ?"
_USE = "SELECT count(*), total(bytes) FROM homework"
_RESULTS = "FROM homework_results WHERE code = ?"
_SENT = f"SELECT count(*), total(length(result)) {_RESULTS} AND sender = ?"
_DELETE_IF_SPENT = f"""
    DELETE FROM homework WHERE code = ?1 AND NOT {_IS_OPEN}
        AND NOT EXISTS (SELECT 1 FROM homework_results WHERE code = ?1)
"""


class SqliteHomework:
    def __init__(self, store: SqliteStore, caps: Caps) -> None:
        self._store = store
        self._rows = store.rows
        self._caps = caps
        marks = self._rows("SELECT value FROM meta WHERE key = 'homework_format'")
        stored = int(marks[0][0]) if marks else 0
        check_format(stored)
        if steps := [step for steps in (_FORMAT_1, _FORMAT_2)[stored:] for step in steps]:
            store.commit([(statement, ()) for statement in (*steps, _MARK)])

    async def put(self, code: str, homework: Homework, address: str) -> Outcome:
        held = self._rows(_HELD, code)
        address, size, replaced = held[0] if held else (address, 0, 0)
        outcome = self._room_for(address, size, len(homework.sheet) - replaced, is_new=not held)
        if outcome is Outcome.KEPT:
            row = (code, address, homework.expires, homework.secret_hash, homework.sheet)
            self._write([(_PUT, row), (_MEASURE, (code,))], erases=bool(held))
            await self._store.reach_the_disk()
        return outcome

    async def get(self, code: str) -> Homework | None:
        rows = self._rows("SELECT secret_hash, expires, sheet FROM homework WHERE code = ?", code)
        return Homework(*rows[0]) if rows else None

    async def add_result(self, code: str, result: StoredResult, sender: str) -> Outcome:
        if (outcome := self._add_result(code, result, sender)) is Outcome.KEPT:
            await self._store.reach_the_disk()
        return outcome

    def _add_result(self, code: str, result: StoredResult, sender: str) -> Outcome:
        caps, more = self._caps, len(result.data)
        if not (held := self._rows(f"{_HELD} AND {_IS_OPEN}", code)):
            return Outcome.NOT_FOUND
        if self._rows(f"SELECT 1 {_RESULTS} AND id = ?", code, result.id):
            return Outcome.KEPT
        if self._rows(f"SELECT count(*) {_RESULTS}", code)[0][0] >= caps.results:
            return Outcome.HOMEWORK_FULL
        address, size, _ = held[0]
        if (outcome := self._room_for(address, size, more, is_new=False)) is not Outcome.KEPT:
            return outcome
        count, sent = self._rows(_SENT, code, sender)[0]
        if count >= caps.sender_results or sent + more > caps.sender_bytes:
            return Outcome.ADDRESS_FULL
        row = (code, result.id, result.data, sender, result.received, result.crc)
        insert = ("INSERT INTO homework_results VALUES (?, ?, ?, ?, ?, ?)", row)
        self._write([insert, (_MEASURE, (code,))], erases=False)
        return Outcome.KEPT

    async def results(self, code: str) -> list[StoredResult]:
        query = f"SELECT id, CAST(result AS BLOB), received, crc {_RESULTS} ORDER BY rowid"
        return [StoredResult(*row) for row in self._rows(query, code)]

    async def delete_result(self, code: str, result_id: str) -> None:
        delete = (f"DELETE {_RESULTS} AND id = ?", (code, result_id))
        self._write([delete, (_MEASURE, (code,)), (_DELETE_IF_SPENT, (code,))], erases=True)

    async def delete(self, code: str) -> None:
        self._write(_deleting(code), erases=True)

    async def close_expired(self, now: float) -> None:
        past = "SELECT code FROM homework WHERE expires <= ?"
        ended = self._rows(f"{past} AND {_IS_OPEN} LIMIT 100", now)
        abandoned = self._rows(f"{past} LIMIT 100", now - RESULTS_WAIT_SECONDS)
        steps = [step for (code,) in ended for step in _closing(code)]
        steps += [step for (code,) in abandoned for step in _deleting(code)]
        if steps:
            self._write(steps, erases=True)

    def _room_for(self, address: str, size: int, more: int, *, is_new: bool) -> Outcome:
        caps = self._caps
        if more <= 0:
            return Outcome.KEPT
        if size + more > caps.homework_bytes:
            return Outcome.HOMEWORK_FULL
        count, used = self._rows(f"{_USE} WHERE address = ?", address)[0]
        if (is_new and count >= caps.address_count) or used + more > caps.address_bytes:
            return Outcome.ADDRESS_FULL
        count, used = self._rows(_USE)[0]
        if (is_new and count >= caps.total_count) or used + more > caps.total_bytes:
            return Outcome.SERVER_FULL
        return Outcome.KEPT

    def _write(self, statements: list[Statement], *, erases: bool) -> None:
        self._store.commit(statements)
        self._store.has_deleted |= erases


def _closing(code: str) -> list[Statement]:
    drop_sheet = ("UPDATE homework SET sheet = ? WHERE code = ?", (NO_SHEET, code))
    return [drop_sheet, (_MEASURE, (code,)), (_DELETE_IF_SPENT, (code,))]


def _deleting(code: str) -> list[Statement]:
    return [(f"DELETE {_RESULTS}", (code,)), ("DELETE FROM homework WHERE code = ?", (code,))]
