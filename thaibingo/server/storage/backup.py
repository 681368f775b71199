"""A backup is one SQLite file: the store, the folder's other files, and a digest of it all."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from thaibingo.server.storage import folder_files
from thaibingo.server.storage.soundness import digest, first_fault
from thaibingo.server.storage.sqlite_file import FILE_NAME, REMEDY, read_only, stored_version
from thaibingo.server.storage.store import StoreError

BACKUP_FORMAT = 1


def back_up(data_dir: Path, target: Path) -> None:
    """Write a consistent copy and verify it, whether or not a server is running."""
    source = data_dir / FILE_NAME
    with writing(source, target) as draft, closing(sqlite3.connect(draft)) as copy:
        with closing(read_only(source)) as database:
            database.backup(copy)
        if fault := first_fault(copy):
            raise StoreError(f"{source} is damaged: {fault}. {REMEDY}")
        seal(copy, data_dir)


@contextmanager
def writing(source: Path, target: Path) -> Iterator[Path]:
    """Gives a draft, which becomes the target only when it is whole."""
    if not source.exists():
        raise StoreError(f"{source} does not exist.")
    if target.exists():
        raise StoreError(f"Can't back up to {target}: the file exists.")
    try:
        stored_version(source)
        with TemporaryDirectory(prefix=".thaibingo-", dir=target.parent) as folder:
            # Names and the server's secret are for this user alone.
            (draft := Path(folder, FILE_NAME)).touch(mode=0o600)
            yield draft
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Can't back up {source} to {target}: {error}.") from error


def seal(copy: sqlite3.Connection, data_dir: Path) -> None:
    """Adds the folder's other files to a copy of the store, and then the digest."""
    # With no log, it can be read where nothing may be written.
    copy.execute("PRAGMA journal_mode = DELETE")
    with copy:
        copy.execute("BEGIN")
        copy.execute(folder_files.SCHEMA)
        for path in folder_files.users_files(data_dir):
            try:
                folder_files.pack(copy, data_dir, path)
            except (sqlite3.DataError, OverflowError, UnicodeError) as error:
                raise StoreError(f"Can't back up {str(data_dir / path)!r}: {error}.") from error
        copy.execute("DROP TABLE IF EXISTS backup")
        copy.execute("CREATE TABLE backup (version INTEGER NOT NULL, digest BLOB NOT NULL)")
        copy.execute("INSERT INTO backup VALUES (?, ?)", (BACKUP_FORMAT, digest(copy)))
