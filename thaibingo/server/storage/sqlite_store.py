"""The embedded store. Writes that arrive together share one commit, made on the event loop.

A commit reaches the operating system, so it survives the process. A thread flushes it to the disk
within seconds: waiting for that on the loop would stall every room.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeAlias

from filelock import FileLock, Timeout

from thaibingo.room.stored.codec import DamagedError
from thaibingo.server.runtime.logs import log
from thaibingo.server.storage.sqlite_file import (
    FILE_NAME,
    REMEDY,
    bad_page,
    is_corruption,
    open_database,
    read_only,
    secret_of,
    sync_log,
)
from thaibingo.server.storage.store import StoredRoom, StoreError

Statement: TypeAlias = tuple[str, tuple[object, ...]]

_CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"
_LONG_LOG_PAGES = 12_000
_OF_THE_ROOM = "key BETWEEN id << 32 AND (id << 32) + 0xFFFFFFFF"
_ENTRIES = f"FROM rooms JOIN entries ON {_OF_THE_ROOM} WHERE code = ?1"
_DELETE_ENTRIES = f"DELETE FROM entries WHERE key IN (SELECT key {_ENTRIES})"
_APPEND = "INSERT INTO entries SELECT (id << 32) + ?, ?, ? FROM rooms WHERE code = ?"
_REPLACE = """
    INSERT INTO rooms (code, seq, at, snapshot) VALUES (?1, ?2, ?3, ?4)
    ON CONFLICT (code) DO UPDATE SET seq = ?2, at = ?3, snapshot = ?4
"""
# The casts leave a value of the wrong type to the checksums.
_READ_ROOM = "SELECT CAST(seq AS INTEGER), CAST(snapshot AS BLOB) FROM rooms WHERE code = ?"
_READ_ENTRIES = f"SELECT key & 0xFFFFFFFF, CAST(effects AS BLOB) {_ENTRIES} ORDER BY key"
_UNUSED = f"""
    SELECT code FROM rooms WHERE at < ?1
    AND coalesce((SELECT at FROM entries WHERE {_OF_THE_ROOM} ORDER BY key DESC), 0) < ?1
    LIMIT 1000
"""


class _CorruptError(StoreError):
    """A page of the file is bad. Rooms on other pages are not affected."""


class SqliteStore:
    name = tenure = "sqlite"

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / FILE_NAME
        self._lock = FileLock(data_dir / "server.lock", timeout=0, thread_local=False)
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
            self._database = open_database(self._path)
            secret = secret_of(self._database)
        except Timeout:
            raise StoreError(
                f"Another server is using {data_dir}. Give another --data-dir."
            ) from None
        except (OSError, sqlite3.Error) as error:
            remedy = f" {REMEDY}" if is_corruption(error) else ""
            raise StoreError(f"Can't use {self._path}: {error}.{remedy}") from error
        if secret is None:
            self._database.close()
            self._lock.release()
            raise StoreError(f"{self._path} is damaged: its secret is missing. {REMEDY}")
        self.secret: bytes = secret
        self.healthy = True
        # Once a bad page has been met. Only a new file mends that.
        self.is_damaged = False
        self._check: asyncio.Task[None] | None = None
        self._group: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._unflushed = self.has_deleted = False
        self._flushing: asyncio.Task[int] | None = None
        # A class that hands in together must not take the threads that rooms work on.
        self._one_sync_at_a_time = asyncio.Lock()

    async def load(self, code: str) -> StoredRoom | None:
        try:
            room, entries = self.rows(_READ_ROOM, code), self.rows(_READ_ENTRIES, code)
        except _CorruptError as error:
            raise DamagedError("a page of the file is corrupt") from error
        return StoredRoom(room[0][0], room[0][1], entries) if room else None

    def release(self, code: str) -> None:
        """The folder's lock keeps every room this server's."""

    async def append(self, code: str, seq: int, entry: bytes, at: float) -> None:
        await self._write((_APPEND, (seq, at, entry, code)))

    async def replace(self, code: str, seq: int, snapshot: bytes, at: float) -> None:
        await self._write((_REPLACE, (code, seq, at, snapshot)), (_DELETE_ENTRIES, (code,)))

    async def delete(self, code: str) -> None:
        await self._write(*self._deleting(code))

    async def set_aside(self, code: str, at: float) -> None:
        keep = "INSERT INTO damaged SELECT code,"
        try:
            await self._write(
                (f"{keep} seq, ?2, snapshot FROM rooms WHERE code = ?1", (code, at)),
                (f"{keep} key & 0xFFFFFFFF, ?2, effects {_ENTRIES}", (code, at)),
                *self._deleting(code),
            )
        except _CorruptError:
            # Entries on a corrupt page can be neither copied nor deleted.
            await self._write(*self._deleting(code)[1:])

    async def delete_unused_since(self, cutoff: float) -> list[str]:
        # Not grouped: a write that slipped in between would be acknowledged and then deleted.
        self._commit_group()
        codes = [code for (code,) in self.rows(_UNUSED, cutoff)]
        if self.rows("SELECT 1 FROM damaged WHERE at < ? LIMIT 1", cutoff):
            self.has_deleted = True
            self.commit([("DELETE FROM damaged WHERE at < ?", (cutoff,))])
        faults = self._commit_each([self._deleting(code) for code in codes])
        return [code for code, fault in zip(codes, faults, strict=True) if fault is None]

    async def count(self) -> int:
        return int(self.rows("SELECT count(*) FROM rooms")[0][0])

    async def read_file(self, code: str, name: str) -> bytes | None:
        rows = self.rows("SELECT data FROM files WHERE code = ? AND name = ?", code, name)
        return rows[0][0] if rows else None

    async def replace_files(self, code: str, files: dict[str, bytes]) -> None:
        insert = "INSERT INTO files SELECT code, ?, ? FROM rooms WHERE code = ?"
        self.has_deleted = True
        await self._write(
            ("DELETE FROM files WHERE code = ?", (code,)),
            *((insert, (name, data, code)) for name, data in files.items()),
        )

    async def file_bytes(self) -> int:
        return int(self.rows("SELECT total(length(data)) FROM files")[0][0])

    async def maintain(self) -> None:
        self._check = self._check or asyncio.create_task(self._check_pages())
        if not self.healthy:
            await self._write(
                ("INSERT OR REPLACE INTO meta VALUES ('probe', randomblob(8192))", ())
            )
        try:
            if self._unflushed:
                self._unflushed = False
                self._flushing = asyncio.create_task(asyncio.to_thread(self._flush))
                if await asyncio.shield(self._flushing) > _LONG_LOG_PAGES:
                    # The log starts again only after a checkpoint that no commit overlaps.
                    self._database.execute(_CHECKPOINT)
            if self.has_deleted and self._check.done():
                # Gives the space back, and drops the log's copies of what was deleted.
                self.has_deleted = False
                self._database.executescript(
                    "PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE);"
                )
        except sqlite3.Error as error:
            raise self._fault(error) from error

    async def reach_the_disk(self) -> None:
        """Once this returns, not even a power cut takes back what was committed before it."""
        try:
            async with self._one_sync_at_a_time:
                await asyncio.to_thread(sync_log, self._path)
        except OSError as error:
            raise StoreError(f"Can't flush {self._path}: {error}.") from error

    async def close(self) -> None:
        # Their threads can't be cancelled, and must not use the file once the lock is gone.
        await asyncio.gather(*filter(None, (self._flushing, self._check)), return_exceptions=True)
        self._commit_group()
        self._database.close()
        self._lock.release()

    async def _check_pages(self) -> None:
        """Once, beside the first games, so that a restart doesn't hide damage."""

        def first_fault() -> str | None:
            with closing(read_only(self._path)) as database:
                return bad_page(database)

        with suppress(sqlite3.Error):
            if fault := await asyncio.to_thread(first_fault):
                self._note_damage(fault)

    def _note_damage(self, cause: str) -> None:
        if not self.is_damaged:
            self.is_damaged = True
            log(logging.ERROR, "storage_damaged", file=self._path, cause=cause, remedy=REMEDY)

    def _fault(self, error: sqlite3.Error) -> StoreError:
        if is_corruption(error):
            self._note_damage(str(error))
        kind = _CorruptError if is_corruption(error) else StoreError
        return kind(f"Can't use {self._path}: {error}.")

    def _flush(self) -> int:
        """Gives the log's length. Each pass leaves less that was written during it."""
        with closing(sqlite3.connect(self._path)) as database:
            lengths = [database.execute(_CHECKPOINT).fetchone()[1] for _ in range(3)]
        return int(lengths[-1])

    def _deleting(self, code: str) -> list[Statement]:
        self.has_deleted = True
        others = (f"DELETE FROM {table} WHERE code = ?" for table in ("files", "rooms"))
        return [(statement, (code,)) for statement in (_DELETE_ENTRIES, *others)]

    def rows(self, query: str, *parameters: object) -> list[Any]:
        try:
            return self._database.execute(query, parameters).fetchall()
        except sqlite3.Error as error:
            raise self._fault(error) from error

    def _write(self, *statements: Statement) -> "asyncio.Future[None]":
        loop = asyncio.get_running_loop()
        if not self._group:
            loop.call_soon(self._commit_group)
        future = loop.create_future()
        self._group.append((statements, future))
        return future

    def _commit_group(self) -> None:
        group, self._group = self._group, []
        faults = self._commit_each([statements for statements, _ in group])
        for (_, future), fault in zip(group, faults, strict=True):
            if future.done():
                continue
            if fault is None:
                future.set_result(None)
            else:
                future.set_exception(type(fault)(*fault.args))

    def _commit_each(self, writes: Sequence[Sequence[Statement]]) -> list[StoreError | None]:
        """Why each failed, if it did. They share a commit, unless one meets a corrupt page."""
        try:
            if writes:
                self.commit([statement for write in writes for statement in write])
        except StoreError as error:
            if len(writes) > 1 and isinstance(error, _CorruptError):
                return [self._commit_each([write])[0] for write in writes]
            return [error] * len(writes)
        return [None] * len(writes)

    def commit(self, statements: Sequence[Statement]) -> None:
        try:
            with self._database:
                # One statement is a transaction by itself.
                if len(statements) > 1:
                    self._database.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    self._database.execute(*statement)
        except sqlite3.Error as error:
            if self.healthy and not is_corruption(error):
                log(logging.ERROR, "storage_failed", file=self._path, cause=str(error))
                self.healthy = False
            raise self._fault(error) from error
        if not self.healthy:
            log(logging.INFO, "storage_recovered")
        self.healthy = self._unflushed = True
