"""Puts a backup into the data folder. Nothing there moves until the backup is verified and
unpacked, and nothing is deleted."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from thaibingo.server.storage.backup import BACKUP_FORMAT
from thaibingo.server.storage.folder_files import SET_ASIDE, has_table, users_files
from thaibingo.server.storage.homework import check_format
from thaibingo.server.storage.rescue import Rescued, rescue
from thaibingo.server.storage.soundness import digest, first_fault
from thaibingo.server.storage.sqlite_file import FILE_NAME, is_corruption, open_database
from thaibingo.server.storage.store import FORMAT_VERSION, StoreError

_STORE_FILES = [PurePath(FILE_NAME + suffix) for suffix in ("", "-wal", "-shm")]


@dataclass(frozen=True)
class Restored:
    # The folder of what was replaced, if anything was.
    set_aside: Path | None
    rescued: Rescued | None


def restore(file: Path, data_dir: Path, *, rescuing: bool = False) -> Restored:
    if not file.is_file():
        raise StoreError(f"There is no file {file}.")
    with _workplace(file, data_dir) as work:
        fresh, rescued = work / "copy", None
        _copy(file, fresh)
        _check_kind(file, fresh)
        if rescuing:
            damaged, fresh = fresh, work / "rescued"
            fresh.mkdir()
            rescued = rescue(damaged, fresh / FILE_NAME)
        if fault := _fault_in(fresh):
            raise StoreError(
                f"{file} is damaged: {fault}. Nothing was changed. "
                "`thaibingo restore --rescue FILE` restores what is sound."
            )
        open_database(fresh / FILE_NAME).close()
        return Restored(_swap_in(fresh, data_dir), rescued)


@contextmanager
def _workplace(file: Path, data_dir: Path) -> Iterator[Path]:
    """On the data folder's own disk, with no server running."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (
            FileLock(data_dir / "server.lock", timeout=0),
            TemporaryDirectory(prefix=".restoring-", dir=data_dir) as folder,
        ):
            yield Path(folder)
    except Timeout:
        raise StoreError(f"A server is using {data_dir}. Stop it, and try again.") from None
    except (OSError, sqlite3.Error) as error:
        cause = f"it is damaged or cut short ({error})" if is_corruption(error) else error
        raise StoreError(f"Can't restore {file}: {cause}. Nothing was changed.") from error


def _copy(file: Path, folder: Path) -> None:
    folder.mkdir()
    (folder / FILE_NAME).touch(mode=0o600)
    shutil.copyfile(file, folder / FILE_NAME)
    # A store that was set aside may have its last moves in its log.
    if (log := file.with_name(f"{file.name}-wal")).is_file():
        shutil.copyfile(log, folder / f"{FILE_NAME}-wal")


def _check_kind(file: Path, folder: Path) -> None:
    with (folder / FILE_NAME).open("rb") as copy:
        is_sqlite = copy.read(16) == b"SQLite format 3\0"
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        version = database.execute("PRAGMA user_version").fetchone()[0] if is_sqlite else 0
        if not (version and has_table(database, "rooms")):
            raise StoreError(f"{file} is not a backup of Thai Bingo.")
        if version > FORMAT_VERSION:
            raise StoreError(f"{file} is from a newer version. Upgrade, and try again.")


def _fault_in(folder: Path) -> str | None:
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        try:
            return first_fault(database) or _broken_seal(database)
        except sqlite3.DatabaseError as error:
            return str(error)


def _broken_seal(database: sqlite3.Connection) -> str | None:
    """A backup by an earlier release has no seal."""
    for (stored,) in database.execute("SELECT value FROM meta WHERE key = 'homework_format'"):
        check_format(int(stored))
    if not has_table(database, "backup"):
        return None
    version, sealed = database.execute("SELECT * FROM backup").fetchone() or (0, b"")
    if version > BACKUP_FORMAT:
        raise StoreError("The backup is from a newer version. Upgrade, and try again.")
    return None if sealed == digest(database) else "it has changed since it was written"


def _swap_in(fresh: Path, data_dir: Path) -> Path | None:
    # A voice pack is replaced whole, and a pack that the backup lacks stays.
    parts = sorted({PurePath(*path.parts[:2]) for path in users_files(fresh)})
    names = (f"{SET_ASIDE}{time.strftime('%Y-%m-%d')}-{number}" for number in count(1))
    aside = next(data_dir / name for name in names if not (data_dir / name).exists())
    old = [part for part in (*parts, *_STORE_FILES) if (data_dir / part).exists()]
    moves = [(data_dir / part, aside / part) for part in old]
    moves += [(fresh / part, data_dir / part) for part in (*parts, PurePath(FILE_NAME))]
    done = 0
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(source, target)
            done += 1
    except BaseException:
        for source, target in reversed(moves[:done]):
            shutil.move(target, source)
        raise
    return aside if old else None
