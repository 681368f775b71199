"""A backup holds all that users made, and one command brings it back or changes nothing."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.releases.rooms import RELEASES, fixture
from tests.server.games import lasting, play_turn
from tests.server.test_homework import Api, result
from tests.server.test_running import complaint
from tests.server.test_stored_rooms import InSqlite
from thaibingo.cli import main
from thaibingo.server.storage.folder_files import users_files
from thaibingo.server.storage.sqlite_file import FILE_NAME, read_only

FILES = {
    "voices/mali/manifest.json": b"{}",
    "voices/mali/model.onnx": Random(1).randbytes(50_000),
    "สมุด/of a later release.json": b"the class book",
    "empty": b"",
}


def run(*arguments):
    main(list(map(str, arguments)))


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def made_by_users(folder):
    return {path.as_posix(): (folder / path).read_bytes() for path in users_files(folder)}


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def flip(file, text):
    data = bytearray(file.read_bytes())
    data[data.index(text) + len(text) - 1] ^= 1
    file.write_bytes(data)


@pytest.fixture
async def backed_up(serve, room, http, tmp_path):
    """The data folder, a backup made while it was served, and a check of a restored folder."""
    server, folder = await serve(), tmp_path / "data"
    players = await room(server.url)
    await play_turn(players)
    api = Api(http, server.url)
    await api.hand_in(homework := await api.set(), 1)
    write(folder, FILES)
    view = lasting(await players[0].sync())
    run("backup", file := tmp_path / "term.backup", "--data-dir", folder)
    await api.hand_in(homework, 2)
    await server.close()

    async def assert_serves(restored):
        url = (await serve(data_dir=restored)).url
        assert lasting((await players[0].rejoin(url))["view"]) == view
        assert await Api(http, url).results(homework) == [result(1)]

    return folder, file, assert_serves


async def test_a_new_computer_gets_everything_but_the_old_ones_own_files(backed_up, tmp_path):
    folder, file, assert_serves = backed_up
    assert (folder / "host-secret").read_bytes() not in file.read_bytes()
    assert file.stat().st_mode & 0o077 == 0
    run("restore", file, "--data-dir", new := tmp_path / "new" / "data")
    assert made_by_users(new) == FILES
    assert not list(new.glob("replaced-*")) + list(new.glob(".*"))
    await assert_serves(new)


async def test_a_backup_put_in_the_stores_place_by_hand_brings_its_files_too(backed_up, tmp_path):
    _, file, assert_serves = backed_up
    write(new := tmp_path / "new", {FILE_NAME: file.read_bytes(), "empty": b"newer"})
    await assert_serves(new)
    assert made_by_users(new) == FILES | {"empty": b"newer"}


async def test_what_is_replaced_is_set_aside_and_the_rest_stays(backed_up, capsys):
    folder, file, assert_serves = backed_up
    later = {"voices/mali/manifest.json": b"[]", "voices/mali/a.mp3": b"a", "voices/bao/b": b"b"}
    write(folder, later)
    store, secret = ((folder / name).read_bytes() for name in (FILE_NAME, "host-secret"))
    for _ in range(2):
        run("restore", file, "--data-dir", folder)
    first, _ = sorted(folder.glob("replaced-*"))
    assert str(first) in capsys.readouterr().out
    assert made_by_users(folder) == FILES | {"voices/bao/b": b"b"}
    assert made_by_users(first) | {"voices/bao/b": b"b"} == FILES | later
    assert (first / FILE_NAME).read_bytes() == store
    assert (folder / "host-secret").read_bytes() == secret
    await assert_serves(folder)
    assert "Stop it" in complaint(capsys, "restore", file, "--data-dir", folder)


async def test_a_backup_by_an_earlier_release_restores_and_spares_the_voices(backed_up, tmp_path):
    folder, file, assert_serves = backed_up
    run("restore", file, "--data-dir", folder)
    old = tmp_path / "old.sqlite3"
    with closing(read_only(folder / FILE_NAME)) as store, closing(sqlite3.connect(old)) as copy:
        store.backup(copy)
    (folder / FILE_NAME).write_text("Ruined")
    run("restore", old, "--data-dir", folder)
    assert made_by_users(folder) == FILES
    await assert_serves(folder)


@pytest.mark.posix
@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("flags", [[], ["--rescue"]])
def test_what_each_release_stored_restores_whole(tmp_path, release, flags):
    (old := InSqlite(tmp_path / "old" / "backup")).fill(fixture(release, "sqlite")["stored"])
    run("restore", old.path, *flags, "--data-dir", tmp_path / "new")
    new = InSqlite(tmp_path / "new" / FILE_NAME)
    for (table,) in old.run("SELECT name FROM sqlite_master WHERE type = 'table'"):
        if table != "sqlite_sequence":
            rows = f"SELECT * FROM {table} ORDER BY 1, 2"
            assert new.run(rows) == old.run(rows)


async def test_backups_in_the_folder_are_not_nested_and_links_are_followed(backed_up, tmp_path):
    folder, _, _ = backed_up
    (folder / "voices").rename(tmp_path / "other disk")
    (folder / "voices").symlink_to(tmp_path / "other disk")
    (folder / "voices" / "circle").symlink_to(folder)
    for name in ("monday", "tuesday"):
        run("backup", folder / name, "--data-dir", folder)
    run("restore", folder / "tuesday", "--data-dir", new := tmp_path / "new")
    assert made_by_users(new) == FILES
    assert not (new / "monday").exists()


def change(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(statement)


async def test_a_bad_backup_is_named_and_changes_nothing(backed_up, tmp_path, capsys):
    folder, sound, _ = backed_up
    before, file = everything(folder), tmp_path / "bad"
    for spoil, cause in [
        (lambda: file.unlink(), "no file"),
        (lambda: file.write_bytes(b""), "not a backup"),
        (lambda: file.write_text("A shopping list. " * 100), "not a backup"),
        (lambda: file.write_bytes(sound.read_bytes()[:-5000]), "damaged"),
        (lambda: flip(file, b"the class book"), "of a later release.json"),
        # Still JSON, and still a result.
        (lambda: flip(file, '["ก",1'.encode()), "damaged"),
        (lambda: change(file, "DELETE FROM backup_files WHERE path = 'empty'"), "has changed"),
        (lambda: change(file, "UPDATE backup_files SET path = '../out' WHERE crc = 0"), "../out"),
        (lambda: change(file, "PRAGMA user_version = 99"), "newer version"),
        (lambda: change(file, "UPDATE backup SET version = 2"), "newer version"),
    ]:
        shutil.copy(sound, file)
        spoil()
        assert cause in complaint(capsys, "restore", file, "--data-dir", folder)
        assert everything(folder) == before


async def test_a_restore_that_fails_midway_puts_everything_back(backed_up, monkeypatch, capsys):
    folder, file, _ = backed_up
    write(folder, {"empty": b"newer"})
    store, move = (folder / FILE_NAME).read_bytes(), shutil.move

    def failing(source, target):
        if source.match(f".restoring-*/*/{FILE_NAME}"):
            raise OSError("The disk is full")
        move(source, target)

    monkeypatch.setattr(shutil, "move", failing)
    assert "disk is full" in complaint(capsys, "restore", file, "--data-dir", folder)
    assert made_by_users(folder) == FILES | {"empty": b"newer"}
    assert (folder / FILE_NAME).read_bytes() == store


async def test_a_damaged_backup_gives_up_what_is_sound(backed_up, tmp_path, capsys):
    _, file, assert_serves = backed_up
    flip(file, b"the class book")
    with pytest.raises(SystemExit, match="3"):
        run("restore", "--rescue", file, "--data-dir", new := tmp_path / "new")
    assert "left out: สมุด/of a later release.json" in capsys.readouterr().out
    assert made_by_users(new) == {name: FILES[name] for name in FILES if "later" not in name}
    await assert_serves(new)
