"""Has a release play small games and take homework, and keeps what it stored as its fixtures.

python -m tests.releases.write_rooms CHECKOUT tests/releases/RELEASE
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from importlib import import_module
from itertools import count
from pathlib import Path

import aiohttp

from tests.releases.rooms import A_CENTURY, DeviceClient, summary
from tests.server.programs import Redis
from tests.server.test_homework import SECRET, SHEET, Api
from tests.support.client import Client, find
from tests.support.process import ServerProcess

WORDS = [
    {"word": word, "meaning": meaning}
    for word, meaning in zip(
        ["แมว", "หมา", "ปลา", "นก", "ช้าง", "ม้า", "ไก่", "เป็ด", "ลิง"],
        ["cat", "dog", "fish", "bird", "elephant", "horse", "chicken", "duck", "monkey"],
        strict=True,
    )
]
FLAGS = ("--rate-limits", "off", "--homework-lifetime", A_CENTURY)
_REQUEST_IDS = count()


async def call_and_answer(host, symbol):
    await host.move("game:call", symbol=symbol, requestId=next(_REQUEST_IDS))
    await host.answer(symbol)


async def play_turns(host, symbols):
    for symbol in symbols:
        await call_and_answer(host, symbol)
        await host.move("game:reveal")


async def force_a_snapshot(host):
    for number in range(202):
        await host.do("room:lock", locked=number % 2 == 0)


async def first_row(host):
    return [symbol for symbol in (await host.sync())["you"]["boards"][0]["cells"][0] if symbol]


async def mid_call(host):
    await host.do("bot:add", personality="expert")
    await host.do("game:start")
    first, second, *_ = await first_row(host)
    await play_turns(host, [first])
    await call_and_answer(host, second)


async def word_list(host):
    await host.do("game:start")
    await play_turns(host, (await first_row(host))[:2])


async def loto(host):
    await host.do("cards:count", count=2)
    await host.do("game:start")
    for number, symbol in enumerate(await first_row(host)):
        if number == 3:
            await force_a_snapshot(host)
        await host.move("game:call", symbol=symbol)
        row, col = find(host.view["you"]["boards"][0], symbol)
        await host.move("game:mark", row=row, col=col)


async def finished(host):
    await host.do("game:start")
    await play_turns(host, await first_row(host))
    await force_a_snapshot(host)
    if (await host.sync())["phase"] != "over":
        await host.do("game:end")


async def evening(host):
    """Ends in the second round, after a paper board has won the first."""
    (board,) = (await host.do("paper:add", count=1))["boards"]
    await host.do("game:start")
    for symbol in filter(None, board["cells"][0]):
        await host.move("game:call", symbol=symbol)
    await host.do("paper:check", number=1, name="Bà Tư")
    await force_a_snapshot(host)
    await host.do("game:end")
    await host.do("game:rematch")
    if (await host.sync())["phase"] == "lobby":
        await host.do("game:start")
    await host.move("game:call", symbol=next(filter(None, board["cells"][1])))


GAMES = {
    mid_call: {"mode": "mixed", "size": 4},
    word_list: {"words": WORDS, "size": 3},
    loto: {"variant": "loto"},
    finished: {"size": 3},
    evening: {"variant": "loto", "prizes": ["Bánh chưng", "Lì xì"]},
}


async def seats_of(clients):
    return [
        {"code": each.code, "token": each.token, "saw": summary(await each.sync())}
        for each in clients
    ]


async def play_on(server):
    """The server is killed with everybody connected."""
    seats, clients = {}, []
    await server.start()
    try:
        for game, settings in GAMES.items():
            clients += (pair := [await Client().connect(server.url) for _ in range(2)])
            host, guest = pair
            await host.do("room:create", name="นก", settings={"calling": "host", **settings})
            await guest.do("room:join", code=host.code, name="Thảo")
            await guest.do("chat:send", text="สวัสดี")
            await game(host)
            seats[game.__name__] = await seats_of(pair)
        homework = await set_homework(server.url)
    finally:
        server.stop()
        for client in clients:
            await client.close()
    return {"seats": seats, "homework": homework}


async def set_homework(url):
    async with aiohttp.ClientSession() as http:
        api = Api(http, url)
        code = await api.set()
        for number, name in enumerate(SHEET["names"]):
            assert await api.hand_in(code, number, name=name) == "ok"
        return {"code": code, "secret": SECRET, "sheet": SHEET, "results": await api.results(code)}


def dump_sqlite(data_dir):
    with closing(sqlite3.connect(data_dir / "thaibingo.sqlite3")) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        return [*database.iterdump(), f"PRAGMA user_version = {version};"]


async def in_sqlite(checkout, folder):
    server = ServerProcess(folder / "sqlite", *FLAGS, cwd=checkout)
    return {**await play_on(server), "stored": dump_sqlite(server.data_dir)}


async def in_redis(checkout, folder):
    redis = await Redis(folder).start()
    try:
        server = ServerProcess(folder / "redis", *FLAGS, "--redis", redis.url, cwd=checkout)
        played = await play_on(server)
        keys = sorted(redis.client.keys())
        return {**played, "stored": [_command_to_write(redis.client, key) for key in keys]}
    finally:
        redis.stop()


def _command_to_write(client, key):
    """Latin-1 text stands for bytes."""
    kind = client.type(key)
    if kind == b"hash":
        words = [b"HSET", key, *(part for pair in client.hgetall(key).items() for part in pair)]
    elif kind == b"list":
        words = [b"RPUSH", key, *client.lrange(key, 0, -1)]
    else:
        scored = client.zrange(key, 0, -1, withscores=True, score_cast_func=bytes)
        words = [b"ZADD", key, *(part for member, score in scored for part in (score, member))]
    return [word.decode("latin-1") for word in words]


async def on_a_device(checkout):
    """`stored` is localStorage, with each snapshot wrapped as the release's page wraps it."""
    sys.path.insert(0, str(checkout))
    on_device = import_module("thaibingo.room.on_device")
    assert Path(on_device.__file__).is_relative_to(checkout)
    seats, values = {}, {"seats": []}
    for number, (game, settings) in enumerate(GAMES.items(), 1):
        code, token = f"0000000{number}", f"{number}" * 32
        host = DeviceClient(on_device.DeviceRoom(code), token, time.time())
        settings = {"calling": "host", "sameScreen": True, **settings}
        await host.do("room:create", name="นก", companions=["Thảo"], settings=settings)
        await game(host)
        seats[game.__name__] = await seats_of([host])
        values[f"room.{code}"] = {"snapshot": host.snapshot, "name": "นก, Thảo", "page": "gone"}
        values["seats"].append({"code": code, "token": token, "onDevice": True})
    stored = {
        f"thaibingo.{key}": json.dumps({"version": 1, "value": value}, ensure_ascii=False)
        for key, value in values.items()
    }
    return {"seats": seats, "stored": stored}


async def write(checkout, target):
    with tempfile.TemporaryDirectory() as folder:
        fixtures = {
            "browser": await on_a_device(checkout),
            "sqlite": await in_sqlite(checkout, Path(folder)),
            "redis": await in_redis(checkout, Path(folder)),
        }
    for name, fixture in fixtures.items():
        save(target / f"{name}.json", fixture)


def save(path, fixture):
    path.parent.mkdir(exist_ok=True)
    text = json.dumps(fixture, ensure_ascii=False, separators=(",", ":"))
    path.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(write(*(Path(argument).resolve() for argument in sys.argv[1:])))
