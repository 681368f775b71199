"""Homework on the server, in SQLite and in Redis."""

import asyncio
import gc
import json
import os
import sqlite3
import time
import tracemalloc
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest

from tests.releases.rooms import RELEASES, fixture
from tests.server.games import eventually
from tests.server.test_stored_rooms import InRedis, InSqlite, rejoin, seats_in
from thaibingo.server.http import homework
from thaibingo.server.storage.backup import back_up
from thaibingo.server.storage.sqlite_file import FILE_NAME
from thaibingo.server.storage.store import Store, StoreError

DAY = 86400
SECRET = "5ec2e7" * 8
SHEET = {
    "version": 1,
    "id": "a" * 16,
    "title": "สัตว์",
    "lesson": "1.e30",
    "names": ["มะลิ", "Bảo"],
    "book": "http://localhost:3000/",
}


def result(number, **changes):
    facts = {"version": 1, "id": f"{number:016x}", "homework": SHEET["id"], "name": "มะลิ", "at": 1}
    return {**facts, "scores": [["ก", 1, 2, 3]], "mistakes": [["ก", "ถ"]], **changes}


class Api:
    def __init__(self, http, url):
        self.http, self.url = http, f"{url}/api/homework"

    async def ask(self, method, path="", secret=None, headers=(), **options):
        headers = {**dict(headers), **({"Authorization": f"Bearer {secret}"} if secret else {})}
        async with self.http.request(method, self.url + path, headers=headers, **options) as reply:
            answer = await reply.json()
        assert answer["ok"] == (reply.status == 200)
        return answer

    async def outcome(self, *request, **options):
        answer = await self.ask(*request, **options)
        return "ok" if answer["ok"] else answer["error"]["code"]

    async def set(self, secret=SECRET, **changes):
        return (await self.ask("POST", secret=secret, json={**SHEET, **changes}))["code"]

    def set_from(self, address, number, **changes):
        headers = {"X-Forwarded-For": f"192.0.2.{address}"}
        return self.outcome("POST", "", f"{number:032x}", headers, json={**SHEET, **changes})

    def hand_in(self, code, number, **changes):
        return self.outcome("POST", f"/{code}/results", json=result(number, **changes))

    async def results(self, code):
        found = (await self.ask("GET", f"/{code}/results", SECRET))["results"]
        return sorted(found, key=lambda each: each["id"])


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    if request.param == "sqlite":
        return InSqlite(tmp_path / "data" / FILE_NAME)
    return InRedis(request.getfixturevalue("redis"))


@pytest.fixture
def start(store, serve, http):
    async def api(**options):
        return Api(http, (await serve(**store.options, **options)).url)

    return api


def move_on(monkeypatch, days):
    """Homework's clock is then that far ahead of the real one."""
    monkeypatch.setattr(homework, "time", lambda: time.time() + days * DAY)


def stored(store):
    """Every value that is kept of homework."""
    if store.name == "sqlite":
        tables = ("homework", "homework_results")
        return [
            value for name in tables for row in store.run(f"SELECT * FROM {name}") for value in row
        ]
    client = store.server.client
    read = {b"hash": client.hvals, b"zset": lambda key: client.zrange(key, 0, -1)}
    keys = client.keys("thaibingo:homework*")
    return [value for key in keys for value in read[client.type(key)](key)]


async def test_pupils_hand_in_once_and_only_the_teacher_reads_or_deletes(start, store):
    api = await start()
    code = await api.set()
    assert await api.set(names=["มะลิ"]) == code
    assert (await api.ask("GET", f"/{code.lower()}"))["sheet"] == {**SHEET, "names": ["มะลิ"]}
    assert [await api.hand_in(code, n) for n in (1, 2, 1)] == ["ok"] * 3
    assert await api.hand_in(code, 1, name="Somebody else") == "ok"

    private = [("GET", "/results"), ("DELETE", f"/results/{1:016x}"), ("DELETE", "")]
    for method, path in private:
        for secret in (None, "f" * 48, sha256(SECRET.encode()).hexdigest()):
            assert await api.outcome(method, f"/{code}{path}", secret) == "wrong_secret"
    foreign = {"Origin": "https://other.example"}
    for method, path in [*private, ("GET", ""), ("POST", "/results")]:
        assert await api.outcome(method, f"/{code}{path}", SECRET, foreign) == "wrong_origin"
    assert await api.outcome("POST", "", SECRET, foreign, json=SHEET) == "wrong_origin"
    assert await api.results(code) == [result(1), result(2)]
    assert sha256(SECRET.encode()).digest() in stored(store)
    assert SECRET not in str(stored(store))
    assert "127.0.0.1" not in str(stored(store))

    assert await api.outcome("DELETE", f"/{code}/results/{1:016x}", SECRET) == "ok"
    assert await api.results(code) == [result(2)]
    assert await api.outcome("DELETE", f"/{code}", SECRET) == "ok"
    assert await api.outcome("GET", f"/{code}") == await api.hand_in(code, 3) == "not_found"
    assert stored(store) == []


async def test_results_outlast_their_homework_until_each_is_confirmed(start, store, monkeypatch):
    api = await start()
    code = await api.set()
    await api.set(secret="e" * 32)
    assert [await api.hand_in(code, n, name="Nok") for n in (1, 2)] == ["ok", "ok"]
    assert not (await api.ask("GET", f"/{code}/results", SECRET))["closed"]

    def has_names():
        return any(isinstance(each, bytes) and "Bảo".encode() in each for each in stored(store))

    assert has_names()
    move_on(monkeypatch, 31)
    await eventually(lambda: asyncio.to_thread(has_names), False)
    assert await api.outcome("GET", f"/{code}") == await api.hand_in(code, 3) == "not_found"
    assert await api.outcome("POST", "", SECRET, json=SHEET) == "not_found"
    for _ in range(2):
        answer = await api.ask("GET", f"/{code}/results", SECRET)
        assert (answer["closed"], len(answer["results"])) == (True, 2)
    assert answer["received"][f"{1:016x}"] <= answer["received"][f"{2:016x}"]
    await api.ask("DELETE", f"/{code}/results/{1:016x}", SECRET)
    assert await api.results(code) == [result(2, name="Nok")]
    await api.ask("DELETE", f"/{code}/results/{2:016x}", SECRET)
    await eventually(lambda: asyncio.to_thread(stored, store), [])


async def test_results_wait_for_a_year(start, store, monkeypatch):
    api = await start()
    code = await api.set()
    await api.hand_in(code, 1)
    move_on(monkeypatch, 30 + 364)
    await eventually(lambda: asyncio.to_thread(lambda: b"{}" in stored(store)), True)
    assert await api.results(code) == [result(1)]
    move_on(monkeypatch, 30 + 366)
    await eventually(lambda: asyncio.to_thread(stored, store), [])


async def test_a_due_date_keeps_it_open_for_a_week_more(url, http):
    now = time.time()
    for due, days in ((3, 30), (60, 67), (900, 180)):
        sheet = SHEET | {"due": int(now + due * DAY) * 1000}
        answer = await Api(http, url).ask("POST", "", f"{due:032x}", json=sheet)
        assert round((answer["expires"] / 1000 - now) / DAY) == days


async def test_a_name_that_has_handed_in_says_so_and_nothing_more(start):
    api = await start()
    code = await api.set()
    await api.hand_in(code, 1, name="Thúy")
    for name, has in (("thuý", True), ("Bảo", False)):
        answer = await api.ask("POST", f"/{code}/handed-in", json={"name": name})
        assert answer == {"ok": True, "handedIn": has}


async def test_a_name_is_told_its_own_level_and_the_sheet_lists_nobody(start):
    api = await start()
    code = await api.set(names=["Thúy", "Bảo"], easier=["Thúy"])
    assert (await api.ask("GET", f"/{code}"))["sheet"] == SHEET | {"names": ["Thúy", "Bảo"]}
    for name, level in (("thuý", {"easier": True}), ("Bảo", {})):
        answer = await api.ask("POST", f"/{code}/handed-in", json={"name": name})
        assert answer == {"ok": True, "handedIn": False, **level}


@pytest.mark.parametrize("damage", [(b"{", b"z"), (b",1,2,3]", b",0,2,3]")])
async def test_a_damaged_result_is_skipped_and_logged_once(start, store, caplog, damage):
    api = await start()
    code, key = await api.set(), f"{1:016x}"
    assert [await api.hand_in(code, n) for n in (1, 2)] == ["ok", "ok"]
    (data,) = (v for v in stored(store) if isinstance(v, bytes) and f'"{key}"'.encode() in v)
    data = data.replace(*damage)
    if store.name == "sqlite":
        with closing(sqlite3.connect(store.path)) as database, database:
            database.execute("UPDATE homework_results SET result = ? WHERE id = ?", (data, key))
    else:
        store.server.client.hset(f"thaibingo:homework_results:{code}", key, data)
    assert await api.results(code) == [result(2)]
    assert (await api.ask("GET", f"/{code}/results", SECRET))["damaged"] == 1
    assert caplog.messages.count("homework_damaged") == 1


async def test_one_address_has_a_share_of_a_homeworks_results(start):
    api = await start(trusted_proxies="127.0.0.1")
    code = await api.set()

    def hand_in(address, number, **changes):
        headers = {"X-Forwarded-For": f"192.0.2.{address}"}
        return api.outcome(
            "POST", f"/{code}/results", None, headers, json=result(number, **changes)
        )

    assert [await hand_in(1, n) for n in range(101)] == ["ok"] * 100 + ["address_full"]
    large = {"mistakes": [["x" * 100] * 2] * 150}
    outcomes = [await hand_in(2, 200 + n, **large) for n in range(32)]
    assert outcomes == ["ok"] * 31 + ["address_full"]
    assert await hand_in(3, 300) == await hand_in(1, 0) == "ok"


async def test_refused_sheets_leave_nothing_for_the_collector(serve, http):
    api = Api(http, (await serve(rate_limits=False)).url)
    wrong = json.dumps(SHEET | {"lesson": "?" * 300_000}).encode()
    gc.disable()
    tracemalloc.start()
    try:
        for _ in range(60):
            assert await api.outcome("POST", "", SECRET, data=wrong) == "bad_payload"
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert held < 10 * len(wrong)


async def test_the_number_of_homework_and_results_is_capped(start):
    api = await start(max_homework=20, max_homework_results=2, trusted_proxies="127.0.0.1")
    code = await api.set()
    assert [await api.hand_in(code, n) for n in (1, 2, 3, 2)] == ["ok", "ok", "homework_full", "ok"]
    assert [await api.set_from(1, n) for n in (1, 2, 3, 2)] == ["ok", "ok", "address_full", "ok"]
    assert [await api.set_from(n, n) for n in range(4, 22)] == ["ok"] * 17 + ["server_full"]
    await api.ask("DELETE", f"/{code}", SECRET)
    assert await api.set_from(21, 21) == "ok"


async def test_bytes_are_capped_and_a_deletion_gives_them_back(start):
    api = await start(max_homework_bytes=10_000, trusted_proxies="127.0.0.1")
    large = {"lesson": "1." + "A" * 700}
    code = await api.set(**large)
    assert [await api.hand_in(code, n) for n in (1, 2)] == ["ok", "address_full"]
    await api.ask("DELETE", f"/{code}/results/{1:016x}", SECRET)
    assert await api.hand_in(code, 2) == "ok"
    assert [await api.set_from(n, n, **large) for n in range(11)] == ["ok"] * 10 + ["server_full"]


async def test_one_homework_is_capped_in_bytes(start):
    api = await start(rate_limits=False)
    code = await api.set()
    outcomes = [await api.hand_in(code, n, mistakes=[["x" * 100] * 2] * 150) for n in range(66)]
    assert outcomes == ["ok"] * 63 + ["homework_full"] * 3


async def test_bad_input_is_refused_by_name_and_leaves_nothing(url, http):
    api = Api(http, url)
    code = await api.set()
    for changes in ({"version": 2}, {"book": "javascript:x"}, {"lesson": "?"}, {"more": 1}):
        answer = await api.ask("POST", "", SECRET, json={**SHEET, **changes})
        assert answer["error"]["message"].startswith(next(iter(changes)))
    assert await api.outcome("POST", "", "short", json=SHEET) == "wrong_secret"
    assert await api.outcome("POST", "", SECRET, data=b" " * 400_001) == "too_large"
    for changes in ({"scores": [["ก", 2, 1, 1]]}, {"scores": []}, {"name": ""}, {"at": "now"}):
        assert await api.hand_in(code, 1, **changes) == "bad_payload"
    assert await api.hand_in(code, 1, homework="b" * 16) == "bad_payload"

    async def endless():
        for _ in range(40):
            yield b" " * 1000

    for data, refusal in [
        (b"\xff{", "bad_payload"),
        (b"[" * 9000, "bad_payload"),
        (endless(), "too_large"),
    ]:
        assert await api.outcome("POST", f"/{code}/results", data=data) == refusal
    assert await api.results(code) == []
    assert (await api.ask("GET", f"/{code}"))["sheet"] == SHEET


async def test_the_server_takes_and_refuses_what_the_page_does(serve, http):
    """web/tests/homework.test.ts gives the page the same cases."""
    api = Api(http, (await serve(rate_limits=False)).url)
    cases = json.loads(Path(__file__).with_name("homework_cases.json").read_text("utf-8"))
    code = await api.set(**cases["sheet"]["base"])
    for kind, path in (("sheet", ""), ("result", f"/{code}/results")):
        for verdict, outcome in (("taken", "ok"), ("refused", "bad_payload")):
            for change in cases[kind][verdict]:
                body = cases[kind]["base"] | change
                assert await api.outcome("POST", path, SECRET, json=body) == outcome, change


async def test_writes_and_guesses_have_a_rate(serve, http):
    api = Api(http, (await serve(homework_per_minute=0.6, wrong_codes_per_minute=0.4)).url)
    code = await api.set()
    assert [await api.hand_in(code, n) for n in range(3)] == ["ok", "ok", "rate_limited"]
    outcomes = [await api.outcome("GET", f"/{each}") for each in ("A" * 10, "x", code)]
    assert outcomes == ["not_found", "not_found", "rate_limited"]


async def test_homework_outlives_a_kill_and_is_in_a_backup(process, serve, http, tmp_path):
    server = await process().start()
    api = Api(http, server.url)
    code = await api.set()
    assert await api.hand_in(code, 1) == "ok"
    server.stop()
    await server.start()
    assert await api.results(code) == [result(1)]
    (tmp_path / "data").mkdir()
    back_up(server.data_dir, tmp_path / "data" / FILE_NAME)
    assert await Api(http, (await serve()).url).results(code) == [result(1)]


async def test_nothing_is_acknowledged_before_it_is_on_the_disk(url, http, monkeypatch):
    def fail(_descriptor):
        raise OSError("The disk doesn't answer")

    api = Api(http, url)
    code = await api.set()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        assert await api.set_from(1, 1) == "storage_failed"
        assert [await api.hand_in(code, 1) for _ in range(2)] == ["storage_failed"] * 2
    assert await api.hand_in(code, 1) == "ok"
    assert await api.results(code) == [result(1)]


async def test_servers_share_homework_and_its_caps(redis, process, http):
    servers = [process("--redis", redis.url, "--max-homework-results", 10) for _ in range(2)]
    one, two = (Api(http, each.url) for each in await asyncio.gather(*(s.start() for s in servers)))
    code = await one.set()
    assert await two.set() == code
    outcomes = await asyncio.gather(
        *(api.hand_in(code, n) for n in range(14) for api in (one, two))
    )
    servers[0].stop()
    kept = [result(n) for n in range(14) if outcomes[2 * n] == outcomes[2 * n + 1] == "ok"]
    assert (await two.results(code), len(kept)) == (kept, 10)
    redis.stop()
    assert await two.hand_in(code, 20) == "storage_failed"


async def test_the_last_releases_store_takes_homework_and_keeps_its_rooms(
    store, serve, http, connect
):
    seat = next(iter(seats_in(store).values()))[0]
    server = await serve(**store.options)
    api = Api(http, server.url)
    assert await api.hand_in(await api.set(), 1) == "ok"
    assert (await rejoin(await connect(server.url), seat))["ok"]
    await server.close()

    if store.name == "sqlite":
        with closing(sqlite3.connect(store.path)) as database, database:
            database.execute("UPDATE meta SET value = 3 WHERE key = 'homework_format'")
    else:
        store.server.client.hset("thaibingo:meta", "homework_format", 3)
    with pytest.raises(StoreError, match="homework is from a newer version"):
        await serve(**store.options)


def test_a_store_of_rooms_needs_only_its_released_methods():
    assert {name for name in vars(Store) if not name.startswith("_")} == {
        *("healthy", "tenure", "load", "release", "append", "replace", "delete", "set_aside"),
        *("delete_unused_since", "count", "read_file", "replace_files", "file_bytes"),
        *("maintain", "close"),
    }


@pytest.mark.parametrize("release", [r for r in RELEASES if "homework" in fixture(r, "sqlite")])
async def test_a_releases_homework_opens_whole_and_takes_more(store, start, release):
    seats_in(store, release)
    stored = fixture(release, store.name)["homework"]
    api, code = await start(), stored["code"]
    assert (await api.ask("GET", f"/{code}"))["sheet"] == stored["sheet"]
    assert await api.results(code) == stored["results"]
    assert await api.hand_in(code, 7) == "ok"
    assert await api.results(code) == [*stored["results"], result(7)]
