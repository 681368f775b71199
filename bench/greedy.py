"""What one greedy visitor costs the others, on a server whose memory is capped where it can be."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from io import BytesIO
from time import perf_counter

import orjson
import psutil

from bench.heavy_rooms import word_lists
from bench.neighbour import HEAD, neighbour_on
from bench.players import Json, ThaiBingoPlayer, WrongStateError
from bench.report import print_table
from bench.servers import Lab, Server, stopwatch
from thaibingo.shared.constants import MAX_PAPER_SET, MAX_WORDS

_MEMORY_CAP = 1_000_000_000
_HEAVY_ROOMS = 12
_MOST_ROOMS = 1000
_VISITOR, _TEACHER = "192.0.2.1", "192.0.2.2"
# Long enough for the visitor's requests to arrive first.
_HEAD_START_SECONDS = 0.1


class _Scene:
    """Each case gives what came of it."""

    def __init__(self, lab: Lab, server: Server) -> None:
        self._http, self._port = lab.http, server.port

    async def repeats(self) -> str:
        words = [
            {"word": f"กา{number}", "spoken": "กา" * 20 + "ๆ" * 40} for number in range(MAX_WORDS)
        ]
        question = orjson.dumps({"words": words})
        status, answer = await self._send("read", question)
        return f"{status}, {len(answer) // 1000} KB for {len(question) // 1000} KB"

    async def lookups(self) -> str:
        questions = [
            orjson.dumps({"settings": _lesson(number), "count": MAX_PAPER_SET})
            for number in range(8)
        ]
        greedy = [asyncio.create_task(self._send("paper", each)) for each in questions]
        await asyncio.sleep(_HEAD_START_SECONDS)
        for task in greedy:
            task.cancel()
        wall = stopwatch(perf_counter)
        status, _ = await self._send("deck", b'{"settings": {}}', _TEACHER)
        return f"A teacher's preview: {status} in {wall() * 1000:.0f} ms"

    async def heavy_rooms(self) -> str:
        small = await self._host_of({})

        async def open_and_start(number: int) -> None:
            await (await self._host_of(_lesson(number))).start()

        heavy = asyncio.gather(*map(open_and_start, range(_HEAVY_ROOMS)))
        look = start = 0.0
        while not heavy.done():
            wall = stopwatch(perf_counter)
            await small.do("player:look", {"colour": 1})
            look, wall = max(look, wall()), stopwatch(perf_counter)
            await (await self._host_of({})).start()
            start = max(start, wall())
            await asyncio.sleep(_HEAD_START_SECONDS)
        await heavy
        return f"At worst, `player:look` {look * 1000:.0f} ms, a new game {start * 1000:.0f} ms"

    async def every_room(self) -> str:
        for made in range(_MOST_ROOMS):
            player = await ThaiBingoPlayer(self._http, self._port).connect()
            ack = await player.ask("room:create", {"name": "Host"})
            await player.close()
            if not ack["ok"]:
                return f"`{ack['error']['code']}` after {made}"
        raise WrongStateError("One address took every room.")

    async def one_line(self) -> str:
        status, answer = await self._send("words", b"a," * 499_000)
        return f"{status}, `{orjson.loads(answer)['error']['code']}`"

    async def recordings(self) -> str:
        host = await ThaiBingoPlayer(self._http, self._port).connect()
        seat = await host.enter("room:create", {"name": "Host"})
        path, body = f"rooms/{seat['code']}/voice", b"a" * 20_000_000
        sent = [await self._send(path, body, method="PUT", token=seat["token"]) for _ in range(30)]
        return ", ".join({str(status) for status, _ in sent})

    async def results(self) -> str:
        sheet = {"version": 1, "id": "a" * 16, "title": "A", "lesson": "1.e30", "names": []}
        sheet["book"] = "http://localhost/"
        _, answer = await self._send("homework", orjson.dumps(sheet), _TEACHER, token="a" * 32)
        path = f"homework/{orjson.loads(answer)['code']}/results"
        result = {"version": 1, "homework": sheet["id"], "name": "A", "at": 1, "mistakes": []}
        result["scores"] = [["ก", 1, 1, 1]]
        bodies = [orjson.dumps({**result, "id": f"{number:016x}"}) for number in range(201)]
        burst = await asyncio.gather(*(self._send(path, body) for body in bodies[1:]))
        status, _ = await self._send(path, bodies[0], _TEACHER)
        return f"{sum(status == 200 for status, _ in burst)} kept. Another address: {status}"

    async def _host_of(self, settings: Json) -> ThaiBingoPlayer:
        host = await ThaiBingoPlayer(self._http, self._port).connect()
        await host.enter("room:create", {"name": "Host", "settings": settings})
        return host

    async def _send(
        self, path: str, body: bytes, address: str = _VISITOR, method: str = "POST", token: str = ""
    ) -> tuple[int, bytes]:
        url = f"http://127.0.0.1:{self._port}/api/{path}"
        headers = {"X-Forwarded-For": address, "Authorization": f"Bearer {token}"}
        async with self._http.request(method, url, data=BytesIO(body), headers=headers) as answer:
            return answer.status, await answer.read()


def _lesson(number: int) -> Json:
    """500 words that the server has not read before."""
    words = word_lists()["With long glosses"]
    opening = "กขคงจชดตทนบป"[number] + "า"
    return {"words": [word | {"spoken": (opening + word["spoken"])[:80]} for word in words]}


_CASES: dict[str, Callable[[_Scene], Awaitable[str]]] = {
    "500 words full of ๆ are read": _Scene.repeats,
    "8 sets of paper are asked for, and left": _Scene.lookups,
    f"{_HEAVY_ROOMS} rooms of 500 words start together": _Scene.heavy_rooms,
    f"One address asks for all {_MOST_ROOMS:,} rooms": _Scene.every_room,
    "One address hands in 200 results": _Scene.results,
    "A list of one line and 1 MB": _Scene.one_line,
    "30 wrong recordings of 20 MB": _Scene.recordings,
}


async def serve_the_greedy(lab: Lab) -> None:
    rows, outcomes = [], list[str]()
    for name, case in _CASES.items():
        # The shares are on, and the rates are out of their way.
        server = await lab.thai_bingo(
            *("--rate-limits", "on", "--events-per-second", "1e6", "--rooms-per-minute", "1e6"),
            *("--trusted-proxies", "127.0.0.1", "--max-rooms", str(_MOST_ROOMS)),
        )
        if sys.platform == "linux":
            server.process.rlimit(psutil.RLIMIT_AS, (_MEMORY_CAP, _MEMORY_CAP))
        async with neighbour_on(server) as neighbour:
            cost = await neighbour.during(_noting(outcomes, case(_Scene(lab, server))))
        rows.append((name, outcomes.pop(), *cost.cells(), f"{server.memory() / 1e6:.0f}"))
        server.stop()
    print_table(("A greedy visitor", "Outcome", *HEAD, "Memory after, MB"), *rows)


async def _noting(outcomes: list[str], case: Awaitable[str]) -> None:
    outcomes.append(await case)
