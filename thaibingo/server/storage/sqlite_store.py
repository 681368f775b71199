"""The embedded store. Writes that arrive together share one commit, made on the event loop.

A commit reaches the operating system, so it survives the process. A thread flushes it to the disk
within seconds: waiting for that on the loop would stall every room.
"""

import asyncio
import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

from filelock import FileLock, Timeout

from thaibingo.room.codec import DamagedError
from thaibingo.server.logs import log
from thaibingo.server.storage.sqlite_file import FILE_NAME, open_database
from thaibingo.server.storage.store import StoredRoom, StoreError

_Statement: TypeAlias = tuple[str, tuple[object, ...]]

_ROOM_TABLES = ("rooms", "entries", "files")
_UNUSED = """
    SELECT code FROM rooms WHERE at < ?1
    AND coalesce((SELECT at FROM entries e WHERE e.code = rooms.code ORDER BY seq DESC), 0) < ?1
    LIMIT 1000
"""


class SqliteStore:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / FILE_NAME
        self._lock = FileLock(data_dir / "server.lock", timeout=0, thread_local=False)
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            self._database = open_database(self._path)
            self.secret: bytes = self._rows("SELECT value FROM meta WHERE key = 'secret'")[0][0]
        except Timeout:
            raise StoreError(
                f"Another server is using {data_dir}. Give another --data-dir."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Can't use {self._path}: {error}.") from error
        self.healthy = True
        self._group: list[_Statement] = []
        self._waiting: list[asyncio.Future[None]] = []
        self._unflushed = self._has_deleted = False

    async def load(self, code: str) -> StoredRoom | None:
        try:
            room = self._rows("SELECT seq, snapshot FROM rooms WHERE code = ?", code)
            entries = self._rows(
                "SELECT seq, effects FROM entries WHERE code = ? ORDER BY seq", code
            )
        except StoreError as error:
            if getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_CORRUPT"):
                raise DamagedError("a page of the file is corrupt") from error
            raise
        return StoredRoom(room[0][0], room[0][1], entries) if room else None

    async def append(self, code: str, seq: int, entry: bytes, at: float) -> None:
        await self._write(("INSERT INTO entries VALUES (?, ?, ?, ?)", (code, seq, at, entry)))

    async def replace(self, code: str, seq: int, snapshot: bytes, at: float) -> None:
        await self._write(
            ("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)", (code, seq, at, snapshot)),
            ("DELETE FROM entries WHERE code = ?", (code,)),
        )

    async def delete(self, code: str) -> None:
        await self._write(*self._deleting(code))

    async def set_aside(self, code: str, at: float) -> None:
        await self._write(
            (
                "INSERT INTO damaged SELECT code, seq, ?, snapshot FROM rooms WHERE code = ?",
                (at, code),
            ),
            (
                "INSERT INTO damaged SELECT code, seq, ?, effects FROM entries WHERE code = ?",
                (at, code),
            ),
            *self._deleting(code),
        )

    async def delete_unused_since(self, cutoff: float) -> list[str]:
        # Not grouped: a write that slipped in between would be acknowledged and then deleted.
        self._commit_group()
        codes = [code for (code,) in self._rows(_UNUSED, cutoff)]
        statements = [statement for code in codes for statement in self._deleting(code)]
        if self._rows("SELECT 1 FROM damaged WHERE at < ? LIMIT 1", cutoff):
            statements.append(("DELETE FROM damaged WHERE at < ?", (cutoff,)))
        if statements:
            self._commit(statements)
        return codes

    async def count(self) -> int:
        return int(self._rows("SELECT count(*) FROM rooms")[0][0])

    async def read_file(self, code: str, name: str) -> bytes | None:
        rows = self._rows("SELECT data FROM files WHERE code = ? AND name = ?", code, name)
        return rows[0][0] if rows else None

    async def replace_files(self, code: str, files: dict[str, bytes]) -> None:
        insert = "INSERT INTO files SELECT code, ?, ? FROM rooms WHERE code = ?"
        self._has_deleted = True
        await self._write(
            ("DELETE FROM files WHERE code = ?", (code,)),
            *((insert, (name, data, code)) for name, data in files.items()),
        )

    async def file_bytes(self) -> int:
        return int(self._rows("SELECT total(length(data)) FROM files")[0][0])

    async def maintain(self) -> None:
        if not self.healthy:
            await self._write(
                ("INSERT OR REPLACE INTO meta VALUES ('probe', randomblob(8192))", ())
            )
        try:
            if self._unflushed:
                self._unflushed = False
                await asyncio.to_thread(self._flush)
            if self._has_deleted:
                # Gives the space back, and drops the log's copies of what was deleted.
                self._has_deleted = False
                self._database.executescript(
                    "PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE);"
                )
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def close(self) -> None:
        self._commit_group()
        self._database.close()
        self._lock.release()

    def _flush(self) -> None:
        with closing(sqlite3.connect(self._path)) as database:
            database.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _deleting(self, code: str) -> list[_Statement]:
        self._has_deleted = True
        return [(f"DELETE FROM {table} WHERE code = ?", (code,)) for table in _ROOM_TABLES]

    def _rows(self, query: str, *parameters: object) -> list[Any]:
        try:
            return self._database.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            raise StoreError(f"Can't read {self._path}: {error}.") from error

    def _write(self, *statements: _Statement) -> "asyncio.Future[None]":
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._commit_group)
        self._group += statements
        self._waiting.append(loop.create_future())
        return self._waiting[-1]

    def _commit_group(self) -> None:
        group, waiting, self._group, self._waiting = self._group, self._waiting, [], []
        failure = None
        try:
            if group:
                self._commit(group)
        except StoreError as error:
            failure = str(error)
        for future in waiting:
            if future.done():
                continue
            if failure is None:
                future.set_result(None)
            else:
                future.set_exception(StoreError(failure))

    def _commit(self, statements: list[_Statement]) -> None:
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    self._database.execute(*statement)
        except sqlite3.Error as error:
            if self.healthy:
                log(logging.ERROR, "storage_failed", cause=str(error))
            self.healthy = False
            raise StoreError(str(error)) from error
        if not self.healthy:
            log(logging.INFO, "storage_recovered")
        self.healthy = self._unflushed = True
