"""What was acknowledged outlives the server."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.server.games import eventually, insist, lasting, play_turn
from tests.support.client import code_of, until
from thaibingo.server.app import ROOMS
from thaibingo.server.storage.sqlite_file import FILE_NAME
from thaibingo.server.storage.store import FORMAT_VERSION, StoreError


def run_sql(data_dir, statement, *parameters):
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as database, database:
        return database.execute(statement, parameters).fetchall()


async def test_games_go_on_after_kill_9(process, room, connect):
    server = await process().start()
    players = await room(server.url, 3)
    for _ in range(5):
        await play_turn(players)
    await players[2].move("game:call")
    await players[1].move("game:select", row=0, col=0)
    await players[1].do("chat:send", text="สวัสดี")
    tablet = await connect(server.url)
    await tablet.do("room:create", name="A", companions=["B"], settings={"sameScreen": True})
    await tablet.do("game:start")
    await tablet.move("game:call")
    await tablet.move("game:select", row=1, col=1, board=1)
    everyone = [*players, tablet]
    before = [lasting(await client.sync()) for client in everyone]

    server.stop()
    await server.start()
    for client in everyone:
        await client.rejoin(server.url)

    assert [lasting(await client.sync()) for client in everyone] == before
    await players[2].move("game:reveal")
    await play_turn(players)


async def test_a_timer_keeps_its_deadline_across_a_restart(serve, room, clock):
    server = await serve()
    caller, other = await room(server.url)
    await caller.close()
    await until(lambda: not other.view["players"][caller.id]["connected"])
    await server.close()
    clock.advance(5)
    await other.rejoin((await serve()).url)
    # A deadline counted afresh would be 5 s away.
    await until(lambda: other.view["callerId"] == other.id, seconds=4)


async def test_a_repeat_after_a_restart_does_nothing(serve, connect):
    server = await serve()
    host = await connect(server.url)
    create = {"name": "Host", "requestId": "c" * 32}
    created = await host.do("room:create", **create)
    started = await host.do("game:start", requestId="start")
    await server.close()

    await host.connect((await serve()).url)
    again = await host.do("room:create", **create)
    assert (again["code"], again["token"]) == (created["code"], created["token"])
    assert await host.do("game:start", requestId="start") == started
    assert len(again["view"]["players"]) == 1


async def test_a_long_game_is_folded_into_a_snapshot(serve, room, tmp_path):
    server = await serve(rate_limits=False)
    (host,) = await room(server.url, 1)
    turn = (await host.move("game:call"))["turn"]
    for number in range(450):
        await host.do("game:select", turn=turn, row=0, col=number % 5)
    before = lasting(await host.sync())
    await server.close()
    assert run_sql(tmp_path / "data", "SELECT count(*) FROM entries")[0][0] < 100
    assert lasting((await host.rejoin((await serve()).url))["view"]) == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a live process")
async def test_a_full_disk_refuses_intents_and_loses_nothing(process, room, connect, status):
    import resource

    server = await process().start()
    host, guest = await room(server.url)
    before = await guest.sync()
    limit = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    # Room for the log's few lines, and for no page of the database.
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2048, limit[1]))

    call = {"turn": before["turn"], "requestId": "once"}
    error = (await host.ask("game:call", **call))["error"]
    assert (error["code"], error["retryable"]) == ("storage_failed", True)
    newcomer = await connect(server.url)
    assert code_of(await newcomer.ask("room:create", name="X")) == "storage_failed"
    assert code_of(await newcomer.ask("room:join", code=host.code, name="X")) == "storage_failed"
    assert guest.view == before == await guest.sync()
    assert await status(f"{server.url}/healthz") == 503

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limit)
    await eventually(lambda: status(f"{server.url}/healthz"), 200)
    await insist(host, "game:call", **call)
    await guest.assert_patched_view_is_fresh()
    after = lasting(guest.view)
    assert (after["turn"], len(after["players"])) == (before["turn"] + 1, 2)
    server.stop()
    await server.start()
    assert lasting((await guest.rejoin(server.url))["view"]) == after
    assert {"storage_failed", "storage_recovered"} <= {line["event"] for line in server.logs()}


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET snapshot = substr(snapshot, 1, 50) WHERE code = ?",
        "UPDATE rooms SET snapshot = 7 WHERE code = ?",
        "UPDATE rooms SET seq = 'many' WHERE code = ?",
        "UPDATE rooms SET snapshot = CAST(x'ff' AS TEXT) WHERE code = ?",
        "UPDATE entries SET effects = CAST(replace(effects, 'Player', 'Prayer') AS BLOB)"
        " WHERE key >> 32 = (SELECT id FROM rooms WHERE code = ?)",
        "DELETE FROM entries WHERE key = (SELECT (id << 32) + 2 FROM rooms WHERE code = ?)",
    ],
)
async def test_a_damaged_room_is_set_aside(serve, room, tmp_path, caplog, damage):
    server = await serve()
    (unlucky, _), lucky = await room(server.url), await room(server.url)
    await server.close()
    run_sql(tmp_path / "data", damage, unlucky.code)

    url = (await serve()).url
    await unlucky.connect(url)
    ack = await unlucky.ask("room:rejoin", code=unlucky.code, token=unlucky.token)
    assert code_of(ack) == "room_damaged"
    assert [r.fields["room"] for r in caplog.records if r.msg == "room_set_aside"] == [unlucky.code]
    assert run_sql(tmp_path / "data", "SELECT DISTINCT code FROM damaged") == [(unlucky.code,)]
    for client in lucky:
        await client.rejoin(url)
    await play_turn(lucky)


async def test_a_corrupt_page_stops_only_its_room(serve, room, tmp_path):
    server = await serve()
    crowd, lucky = await room(server.url, 30), await room(server.url)
    await server.close()
    path = tmp_path / "data" / FILE_NAME
    data = bytearray(path.read_bytes())
    # The deal fills a chain of pages, each of which starts with the next one's number.
    page_size = run_sql(tmp_path / "data", "PRAGMA page_size")[0][0]
    # One of these may be cut by the end of a page.
    deals = [data.find(b'["Dealt",{"player_id":"%s' % each.id.encode()) for each in crowd[14:16]]
    assert max(deals) > 0
    start = max(deals) // page_size * page_size
    data[start : start + page_size] = b"\xff" * page_size
    path.write_bytes(data)

    url = (await serve()).url
    await crowd[0].connect(url)
    ack = await crowd[0].ask("room:rejoin", code=crowd[0].code, token=crowd[0].token)
    assert code_of(ack) == "room_damaged"
    assert (
        code_of(await crowd[0].ask("room:join", code=crowd[0].code, name="A")) == "room_not_found"
    )
    for client in lucky:
        await client.rejoin(url)
    await play_turn(lucky)


async def test_a_file_from_a_newer_version_is_refused_untouched(serve, tmp_path):
    await (await serve()).close()
    run_sql(tmp_path / "data", f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    before = (tmp_path / "data" / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer version"):
        await serve()
    assert (tmp_path / "data" / FILE_NAME).read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(serve, tmp_path):
    (tmp_path / FILE_NAME).write_text("A shopping list. " * 100)
    with pytest.raises(StoreError, match="not a database"):
        await serve(data_dir=tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "A shopping list. " * 100


async def test_a_second_server_on_the_folder_is_refused(serve, room):
    first = await serve()
    with pytest.raises(StoreError, match="Another server"):
        await serve()
    await play_turn(await room(first.url))


async def test_the_file_is_private_in_wal_mode_and_holds_no_token(url, room, tmp_path):
    host, _ = await room(url)
    assert run_sql(tmp_path / "data", "PRAGMA journal_mode") == [("wal",)]
    files = list((tmp_path / "data").glob(f"{FILE_NAME}*"))
    assert all(path.stat().st_mode & 0o077 == 0 for path in files)
    stored = b"".join(path.read_bytes() for path in files)
    assert host.id.encode() in stored
    assert host.token.encode() not in stored


async def test_a_game_that_is_kept_for_later_is_there_next_weekend(serve, room, clock):
    server = await serve()
    (family,) = await room(server.url, 1, sameScreen=True)
    await family.close()
    clock.advance(8 * 86400)
    await server.app[ROOMS].sweep()
    assert (await family.rejoin(server.url))["view"]["phase"] == "calling"


async def test_an_expired_room_leaves_no_trace(serve, room, connect, tmp_path):
    def stored():
        return b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())

    server = await serve()
    hosts = [(await room(server.url, 1))[0] for _ in range(40)]
    await server.close()
    full = os.path.getsize(tmp_path / "data" / FILE_NAME)  # noqa: ASYNC240

    server = await serve(room_lifetime=1)
    present = await connect(server.url)
    await present.do("room:create", name="Host")
    await until(lambda: present.events("room:gone") == [{"reason": "expired"}])
    await until(lambda: not any(host.id.encode() in stored() for host in [*hosts, present]))
    # The space is given back a moment after the data is overwritten.
    await until(lambda: len(stored()) < full)
    assert len(stored()) < full
    assert len(server.app[ROOMS]) == 0
    assert code_of(await present.ask("room:join", code=hosts[0].code, name="A")) == "room_not_found"
