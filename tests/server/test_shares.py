"""No address takes more than its share. How long the others wait is for `make bench`."""

import asyncio
import gc
import json
import sys
import tracemalloc
from functools import partial
from threading import Semaphore

import psutil
import pytest
from aiohttp import web

from tests.support.client import code_of, until
from tests.voices.test_routes import VoiceApi
from thaibingo.room.lookups import LOOKUPS
from thaibingo.server.app import ROOMS, create_app
from thaibingo.server.config import Config
from thaibingo.server.http.turns import Turns
from thaibingo.server.rooms.shares import RoomShares

MB = 1_000_000


def from_address(number):
    return {"X-Forwarded-For": f"192.0.2.{number}"}


@pytest.fixture
async def url(tmp_path):
    """Not aiohttp's test server, which cancels a handler when its client goes."""
    config = Config(data_dir=tmp_path, trusted_proxies="127.0.0.1")
    await (runner := web.AppRunner(await create_app(config))).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    await runner.cleanup()


class SlowReading:
    """`/api/read` notes each word as it `began`, and takes a leave to finish any but "quick"."""

    def __init__(self, url, http, monkeypatch):
        self.url, self.http = url, http
        self.began, self.leave, self.waiting = [], Semaphore(0), []
        run = Turns.run
        monkeypatch.setitem(LOOKUPS, "read", self._read)
        monkeypatch.setattr(Turns, "run", lambda *given: self.waiting.append(given) or run(*given))

    def _read(self, payload):
        self.began.append(word := payload["words"][0]["word"])
        assert word == "quick" or self.leave.acquire(timeout=20)
        return {}

    async def ask(self, address, word):
        """Gives the request's task, once the server has it in line."""

        async def post():
            options = {"json": {"words": [{"word": word}]}, "headers": from_address(address)}
            async with self.http.post(f"{self.url}/api/read", **options) as response:
                return response.status

        before, task = len(self.waiting), asyncio.create_task(post())
        await until(lambda: len(self.waiting) > before or task.done())
        return task


@pytest.fixture
def reading(url, http, monkeypatch):
    yield (slow := SlowReading(url, http, monkeypatch))
    slow.leave.release(1000)


async def test_a_greedy_visitor_keeps_nobody_waiting_and_nothing_is_done_once_he_has_gone(reading):
    greedy = [await reading.ask(1, "slow") for _ in range(8)]
    assert await (await reading.ask(2, "quick")) == 200
    for task in greedy:
        task.cancel()
    await until(lambda: not any(request.transport for _, _, request, _ in reading.waiting[:8]))
    reading.leave.release()
    assert await (await reading.ask(1, "quick")) == 200
    assert reading.began == ["slow", "quick", "quick"]


async def test_several_addresses_are_taken_in_turn(reading):
    tasks = [await reading.ask(address, str(address)) for address in (1, 1, 1, 2, 2, 2, 3)]
    for count in range(3, 6):
        reading.leave.release()
        await until(lambda: len(reading.began) == count)  # noqa: B023
    assert reading.began[:3] == ["1", "2", "3"]
    reading.leave.release(10)
    assert await asyncio.gather(*tasks) == [200] * 7


def test_a_full_line_still_has_a_place_for_a_newcomer():
    turns = Turns("test", 2, 3)
    with turns.place_for("a"), turns.place_for("a"):
        assert turns.is_full_for("a")
        with turns.place_for("b"):
            assert (turns.is_full_for("b"), turns.is_full_for("c")) == (True, False)
    assert not turns.is_full_for("a")


@pytest.fixture
def rooms_made(connect):
    """The hosts of as many rooms as an address may make, and the refusal of the next."""

    async def make(url, address):
        hosts = []
        while True:
            host = await connect(url, headers=from_address(address))
            if (code := code_of(await host.ask("room:create", name="Host"))) != "ok":
                return hosts, code
            hosts.append(host)

    return make


async def test_an_address_gets_half_of_the_rooms_that_others_leave(serve, rooms_made, clock):
    server = await serve(max_rooms=44, trusted_proxies="127.0.0.1", room_lifetime=1000)
    hosts, refusal = await rooms_made(server.url, 1)
    assert (len(hosts), refusal) == (22, "too_many_rooms")
    await hosts[0].do("room:close")
    await hosts[1].do("room:leave")
    assert code_of(await hosts[0].ask("room:create", name=" ")) == "bad_name"
    assert len((await rooms_made(server.url, 1))[0]) == 2
    assert len((await rooms_made(server.url, 2))[0]) == 11

    server.app[ROOMS].retire_all()
    assert (await rooms_made(server.url, 1))[0] == []
    clock.advance(1001)
    await server.app[ROOMS].sweep()
    assert len((await rooms_made(server.url, 1))[0]) == 22


async def test_with_rate_limits_off_an_address_may_have_every_room(serve, rooms_made):
    hosts, refusal = await rooms_made((await serve(max_rooms=24, rate_limits=False)).url, 1)
    assert (len(hosts), refusal) == (24, "server_full")


def test_a_room_that_another_server_deleted_stops_counting():
    shares = RoomShares()
    assert sum(shares.take(str(number), "school", 1) for number in range(20)) == 10
    for code, at in (("0", 1), ("1", 2), ("2", 9)):
        shares.unloaded(code, at)
    shares.loaded("0")
    shares.forget_unloaded_before(5)
    assert sum(shares.take(code, "school", 1) for code in "AB") == 1


@pytest.mark.parametrize(
    "text",
    ["กา" * 20 + "ๆ" * 40, "กาๆ" * 26, "กา" * 64 + "ๆ" * 128, "ก" * 40 + " ๆ" * 20],
    ids=range(4),
)
async def test_repeat_marks_make_no_answer_much_longer_than_plain_syllables(
    url, http, connect, text
):
    async def sizes(spoken):
        words = [{"word": f"{letter}า", "spoken": spoken} for letter in "กขคงจชดตทนบปพฟมยรลวส"]
        answers = []
        for name, payload in (
            ("read", {"words": words}),
            ("deck", {"settings": {"words": words}}),
            ("text", {"text": spoken}),
        ):
            async with http.post(f"{url}/api/{name}", json=payload) as response:
                answers.append(await response.json())
        settings = {"words": words, "size": 3}
        answers.append(await (await connect(url)).ask("room:create", name="A", settings=settings))
        return [len(json.dumps(answer)) for answer in answers]

    plain = await sizes("กา" * (len(text) // 2))
    for size, usual in zip(await sizes(text), plain, strict=True):
        assert size <= 3 * usual


async def test_a_spoken_form_has_the_same_limit_outside_a_room(url, http):
    words = [{"word": "กา", "spoken": "กา" * 41}]
    async with http.post(f"{url}/api/read", json={"words": words}) as response:
        assert (await response.json())["error"]["code"] == "bad_word"


@pytest.fixture
def memory():
    """Gives the bytes that are held, with the garbage collector off."""
    gc.disable()
    tracemalloc.start()
    yield lambda: tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    gc.enable()


async def assert_freed_at_once(memory, refuse, most):
    await refuse()
    before = memory()
    for _ in range(2):
        await refuse()
    await until(lambda: memory() - before < most)


async def in_chunks(data):
    for start in range(0, len(data), MB // 10):
        yield data[start : start + MB // 10]


async def cut_short(url, method, path, size, token=""):
    reader, writer = await asyncio.open_connection(*url.removeprefix("http://").split(":"))
    head = f"Host: a\r\nAuthorization: Bearer {token}\r\nContent-Length: {size + 1}"
    writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n\r\n".encode() + b"a" * size)
    writer.write_eof()
    await reader.read()
    writer.close()


async def test_a_refused_recording_is_freed_at_once(url, room, http, memory):
    (host,) = await room(url, 1, start=False)
    api, text = VoiceApi(http, url, host), "A" * 20 * MB
    pack = {"format": "thaibingo-voice", "name": "A", "language": "th"}
    for body, problem in [
        (text, "not_a_pack"),
        (json.dumps({**pack, "clips": {"ก": text}}), "not_audio"),
        (json.dumps({**pack, "clips": {"ก": f"!{text}"}}), "not_audio"),
        (json.dumps({**pack, "clips": {"ก": [text]}}), "not_a_pack"),
        (text + text[: 5 * MB], "too_large"),
    ]:

        async def refuse(data=body.encode(), problem=problem):  # noqa: B008
            assert (await api.refusal(in_chunks(data)))[1] == problem

        await assert_freed_at_once(memory, refuse, 4 * MB)
    path = f"/api/rooms/{host.code}/voice"
    await assert_freed_at_once(
        memory, lambda: cut_short(url, "PUT", path, 20 * MB, host.token), 4 * MB
    )


@pytest.mark.parametrize("path", ["words", "words/table", "words/roster", "words/edited", "read"])
async def test_a_refused_list_is_freed_at_once(url, http, memory, path):
    size = 390_000 if path == "read" else 990_000

    async def refuse(data):
        async with http.post(f"{url}/api/{path}", data=in_chunks(data)) as response:
            assert response.status in (413, 422)
            await response.read()

    for data in (b"PK\3\4" + b"a" * size, b"\0\1\2" * (size // 3), b"a" * 2 * size):
        await assert_freed_at_once(memory, partial(refuse, data), size // 2)
    await assert_freed_at_once(memory, partial(cut_short, url, "POST", f"/api/{path}", size), size)


@pytest.mark.skipif(sys.platform != "linux", reason="It is about glibc.")
async def test_a_thread_reserves_little_more_memory_than_its_stack(process, http):
    server = await process().start()
    running = psutil.Process(server.process.pid)
    threads, reserved = running.num_threads(), running.memory_info().vms
    for path in ("deck", "words"):
        async with http.post(f"{server.url}/api/{path}", data=b"{}") as response:
            assert response.status == 422
    assert running.num_threads() >= threads + 2
    assert running.memory_info().vms - reserved < 32 * MB * (running.num_threads() - threads)
