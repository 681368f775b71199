"""Homework in the rooms' file, and so in its backups.

Nothing is awaited between a check and its write, so no other request comes between them.
"""

from thaibingo.server.storage.homework import (
    HOMEWORK_FORMAT,
    Caps,
    Homework,
    Outcome,
    check_format,
)
from thaibingo.server.storage.sqlite_store import SqliteStore, Statement

SCHEMA = (
    """CREATE TABLE homework (
        code TEXT PRIMARY KEY, address TEXT NOT NULL, bytes INTEGER NOT NULL,
        expires REAL NOT NULL, secret_hash BLOB NOT NULL, sheet BLOB NOT NULL
    )""",
    "CREATE INDEX homework_by_address ON homework (address, bytes)",
    "CREATE INDEX homework_by_age ON homework (expires)",
    """CREATE TABLE homework_results (
        code TEXT NOT NULL, id TEXT NOT NULL, result BLOB NOT NULL, PRIMARY KEY (code, id)
    )""",
    f"INSERT INTO meta VALUES ('homework_format', {HOMEWORK_FORMAT})",
)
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


class SqliteHomework:
    def __init__(self, store: SqliteStore, caps: Caps) -> None:
        self._store = store
        self._rows = store.rows
        self._caps = caps
        if stored := self._rows("SELECT value FROM meta WHERE key = 'homework_format'"):
            check_format(int(stored[0][0]))
        else:
            store.commit([(statement, ()) for statement in SCHEMA])

    async def put(self, code: str, homework: Homework, address: str) -> Outcome:
        held = self._rows(_HELD, code)
        address, size, replaced = held[0] if held else (address, 0, 0)
        outcome = self._room_for(address, size, len(homework.sheet) - replaced, is_new=not held)
        if outcome is Outcome.KEPT:
            row = (code, address, homework.expires, homework.secret_hash, homework.sheet)
            self._write([(_PUT, row), (_MEASURE, (code,))], erases=bool(held))
        return outcome

    async def get(self, code: str) -> Homework | None:
        rows = self._rows("SELECT secret_hash, expires, sheet FROM homework WHERE code = ?", code)
        return Homework(*rows[0]) if rows else None

    async def add_result(self, code: str, result_id: str, result: bytes) -> Outcome:
        if not (held := self._rows(_HELD, code)):
            return Outcome.NOT_FOUND
        if self._rows(f"SELECT 1 {_RESULTS} AND id = ?", code, result_id):
            return Outcome.KEPT
        if self._rows(f"SELECT count(*) {_RESULTS}", code)[0][0] >= self._caps.results:
            return Outcome.HOMEWORK_FULL
        address, size, _ = held[0]
        outcome = self._room_for(address, size, len(result), is_new=False)
        if outcome is Outcome.KEPT:
            insert = ("INSERT INTO homework_results VALUES (?, ?, ?)", (code, result_id, result))
            self._write([insert, (_MEASURE, (code,))], erases=False)
        return outcome

    async def results(self, code: str) -> list[bytes]:
        return [result for (result,) in self._rows(f"SELECT result {_RESULTS}", code)]

    async def delete_result(self, code: str, result_id: str) -> None:
        delete = (f"DELETE {_RESULTS} AND id = ?", (code, result_id))
        self._write([delete, (_MEASURE, (code,))], erases=True)

    async def delete(self, code: str) -> None:
        self._write(_deleting(code), erases=True)

    async def delete_expired(self, now: float) -> None:
        if codes := self._rows("SELECT code FROM homework WHERE expires <= ? LIMIT 100", now):
            self._write([step for (code,) in codes for step in _deleting(code)], erases=True)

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


def _deleting(code: str) -> list[Statement]:
    return [(f"DELETE {_RESULTS}", (code,)), ("DELETE FROM homework WHERE code = ?", (code,))]
