"""A damaged file is noticed, is never backed up as sound, and gives up its sound rooms."""

import os
import re
import shutil
import sys
from contextlib import suppress
from hashlib import sha256

import pytest

from tests.releases.rooms import fixture
from tests.server.games import eventually, lasting, play_turn
from tests.server.test_durability import run_sql
from tests.server.test_homework import Api, result
from tests.server.test_running import complaint
from tests.server.test_stored_rooms import InSqlite
from tests.support.client import code_of, until
from thaibingo.cli import main
from thaibingo.server.storage.backup import back_up
from thaibingo.server.storage.rescue import rescue
from thaibingo.server.storage.sqlite_file import FILE_NAME
from thaibingo.server.storage.store import StoreError

# The superuser may write to any file, unless it gives that right up.
IS_ROOT = sys.platform == "linux" and os.geteuid() == 0
AS_A_USER = ["setpriv", "--bounding-set", "-dac_override"] if IS_ROOT else []


def zero_page(data_dir, number):
    with (data_dir / FILE_NAME).open("r+b") as file:
        size = int.from_bytes(file.read(18)[16:])
        file.seek((number - 1) * size)
        file.write(bytes(size))


def root_page(data_dir, name):
    return run_sql(data_dir, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def rooms_in(data_dir):
    entries = "SELECT key, effects FROM entries WHERE key >> 32 = ?"
    return {
        code: (snapshot, run_sql(data_dir, entries, id_))
        for id_, code, snapshot in run_sql(data_dir, "SELECT id, code, snapshot FROM rooms")
    }


@pytest.fixture
async def stopped(serve, room, http, tmp_path):
    """A data folder with a game, as its host last saw it, and a homework."""
    server = await serve()
    players = await room(server.url)
    await play_turn(players)
    api = Api(http, server.url)
    await api.hand_in(homework := await api.set(), 1)
    view = lasting(await players[0].sync())
    await server.close()
    (tmp_path / "new").mkdir()

    async def assert_rescued():
        main(["backup", "--rescue", str(tmp_path / "new" / FILE_NAME), "--data-dir", str(folder)])
        url = (await serve(data_dir=tmp_path / "new")).url
        assert lasting((await players[0].rejoin(url))["view"]) == view
        assert await Api(http, url).results(homework) == [result(1)]
        await play_turn(await room(url))

    return (folder := tmp_path / "data"), assert_rescued


@pytest.mark.parametrize("index", ["rooms_by_age", "sqlite_autoindex_rooms_1"])
async def test_a_page_that_refuses_new_rooms_is_told_and_rescued(
    stopped, serve, connect, http, caplog, capsys, tmp_path, index
):
    folder, assert_rescued = stopped
    zero_page(folder, root_page(folder, index))
    server = await serve()

    async def health():
        async with http.get(f"{server.url}/healthz") as response:
            return response.status, (await response.json())["status"]

    await eventually(health, (503, "storage_damaged"))
    assert code_of(await (await connect(server.url)).ask("room:create", name="A")) != "ok"
    (told,) = (record.fields for record in caplog.records if record.msg == "storage_damaged")
    assert "--rescue" in told["remedy"]
    assert "--rescue" in complaint(capsys, "backup", tmp_path / "copy", "--data-dir", folder)
    assert not list(tmp_path.glob("copy*"))
    await assert_rescued()


async def test_a_missing_secret_is_named_and_rescued(stopped, serve, capsys, tmp_path):
    folder, assert_rescued = stopped
    run_sql(folder, "DELETE FROM meta WHERE key = 'secret'")
    with pytest.raises(StoreError, match=r"secret is missing.*--rescue"):
        await serve()
    assert "secret" in complaint(capsys, "backup", tmp_path / "copy", "--data-dir", folder)
    await assert_rescued()
    assert "has a new one" in capsys.readouterr().out


async def test_an_older_store_that_lost_its_settings_still_takes_results(serve, http, tmp_path):
    (old := InSqlite(tmp_path / "old" / FILE_NAME)).fill(fixture("350523c", "sqlite")["stored"])
    old.run("DELETE FROM meta")
    (tmp_path / "data").mkdir()
    assert rescue(old.path.parent, tmp_path / "data" / FILE_NAME).losses == []
    api = Api(http, (await serve()).url)
    assert await api.hand_in(await api.set(), 1) == "ok"


def test_a_changed_score_stops_a_backup_though_its_json_is_whole(stopped, capsys, tmp_path):
    folder, _ = stopped
    ((data,),) = run_sql(folder, "SELECT result FROM homework_results")
    run_sql(folder, "UPDATE homework_results SET result = ?", data.replace(b",1,2,3", b",0,2,3"))
    assert "a result of" in complaint(capsys, "backup", tmp_path / "copy", "--data-dir", folder)
    assert rescue(folder, tmp_path / "copy").results == 0


async def test_whichever_page_is_lost_a_copy_holds_only_whole_rooms(serve, room, tmp_path):
    server = await serve()
    for players in (1, 2, 12, 1, 3, 1, 1, 2):
        await room(server.url, players)
    await server.close()
    whole, kept = rooms_in(tmp_path / "data"), {}
    # The first page lists the tables, and without it nothing can be read.
    for page in range(3, run_sql(tmp_path / "data", "PRAGMA page_count")[0][0] + 1):
        folder = shutil.copytree(tmp_path / "data", tmp_path / str(page))
        zero_page(folder, page)
        for name in ("backup", "rescued"):
            (folder / name).mkdir()
        with suppress(StoreError):
            back_up(folder, folder / "backup" / FILE_NAME)
            assert rooms_in(folder / "backup") == whole
        rescued = rescue(folder, folder / "rescued" / FILE_NAME)
        back_up(folder / "rescued", folder / "verified")
        kept[page] = rooms_in(folder / "rescued")
        assert kept[page].items() <= whole.items()
        named = re.findall("Damaged rooms, left out: (.*)", "\n".join(rescued.losses))
        assert " ".join(named).split() == sorted(whole.keys() - kept[page].keys())
    roots = {root_page(tmp_path / "data", table) for table in ("rooms", "entries")}
    assert {page for page, rooms in kept.items() if len(rooms) < 3} <= roots


async def test_whichever_page_is_lost_the_rescue_names_each_result_that_it_lacks(
    serve, http, tmp_path
):
    server = await serve(rate_limits=False)
    api = Api(http, server.url)
    codes = [await api.set(f"{number:032x}") for number in range(3)]
    for number in range(90):
        await api.hand_in(codes[number % 3], number)
    await server.close()
    fewest = 90
    for page in range(3, run_sql(tmp_path / "data", "PRAGMA page_count")[0][0] + 1):
        folder = shutil.copytree(tmp_path / "data", tmp_path / str(page))
        zero_page(folder, page)
        (new := tmp_path / f"new{page}").mkdir()
        rescued = rescue(folder, new / FILE_NAME)
        back_up(new, tmp_path / f"verified{page}")
        told = dict(re.findall(r"homework (\w+), left out: (\d+) of 30", "\n".join(rescued.losses)))
        for code in codes:
            kept = run_sql(new, "SELECT 1 FROM homework_results WHERE code = ?", code)
            assert len(kept) + int(told.get(code, 0)) == 30
            is_named = any(line.startswith("Damaged") and code in line for line in rescued.losses)
            assert is_named != bool(run_sql(new, "SELECT 1 FROM homework WHERE code = ?", code))
        fewest = min(fewest, rescued.results)
    assert fewest == 0


@pytest.mark.parametrize(
    ("table", "column", "fault", "loss"),
    [
        ("homework_results", "result", "a result of homework", "left out: 1 of 1"),
        ("homework", "sheet", "can't be read", "Damaged homework"),
        ("files", "data", "the recording", "Recorded clips of room"),
    ],
)
def test_a_flipped_bit_stops_a_backup_and_is_named_by_the_rescue(
    stopped, capsys, tmp_path, table, column, fault, loss
):
    folder, _ = stopped
    clip = f"key/{sha256(b'mp3').hexdigest()[:16]}.mp3"
    run_sql(folder, "INSERT INTO files SELECT code, ?, ? FROM rooms", clip, b"mp3")
    back_up(folder, tmp_path / "sound")
    ((data,),) = run_sql(folder, f"SELECT {column} FROM {table}")
    run_sql(folder, f"UPDATE {table} SET {column} = ?", data[:-1] + bytes([data[-1] ^ 1]))
    command = ["backup", str(tmp_path / "copy"), "--data-dir", str(folder)]
    assert fault in complaint(capsys, *command)
    with pytest.raises(SystemExit, match="3"):
        main([*command, "--rescue"])
    assert loss in capsys.readouterr().out
    main(["restore", str(tmp_path / "copy"), "--data-dir", str(folder)])


@pytest.mark.parametrize("suffix", ["", "-shm"])
@pytest.mark.posix
async def test_a_read_only_file_is_named_and_nothing_is_left_beside_it(process, suffix):
    server = await process(command=[*AS_A_USER, sys.executable, "-m", "thaibingo"]).start()
    server.stop()
    file = server.data_dir / f"{FILE_NAME}{suffix}"
    file.chmod(0o400)
    server.launch()
    await until(server.process.poll, 60)
    assert f"Can't write to {file}." in server.err.read_text()
    file.chmod(0o600)
    await server.start()
