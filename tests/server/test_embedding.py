"""The Python API as the docs show it."""

import re
from pathlib import Path

import pytest

from tests.server.games import play_turn
from thaibingo.server.app import create_app
from thaibingo.server.config import Config
from thaibingo.server.storage.store import StoredRoom

PAGE = (Path(__file__).parents[2] / "docs/api.md").read_text("utf-8")
RULES_EXAMPLE, SERVER_EXAMPLE = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def run(example):
    exec(example, names := {"__name__": "example"})
    return names


def test_the_example_of_the_rules_runs():
    assert run(RULES_EXAMPLE)["state"].phase == "calling"


async def test_the_example_of_a_server_plays(aiohttp_client, room, monkeypatch, tmp_path):
    monkeypatch.setenv("THAIBINGO_DATA_DIR", str(tmp_path))
    site = await aiohttp_client(await run(SERVER_EXAMPLE)["make_app"]())
    assert await (await site.get("/hello")).text() == "Hello"
    assert await play_turn(await room(str(site.make_url(""))))


class InMemory:
    name = tenure = "memory"
    secret, healthy, is_closed = b"secret", True, False

    def __init__(self):
        self.rooms = {}

    def __len__(self):
        """An empty store is then false, and must be used all the same."""
        return len(self.rooms)

    async def load(self, code):
        return self.rooms.get(code)

    def release(self, code):
        pass

    async def append(self, code, seq, entry, at):
        self.rooms[code].entries.append((seq, entry))

    async def replace(self, code, seq, snapshot, at):
        self.rooms[code] = StoredRoom(seq, snapshot, [])

    async def delete_unused_since(self, cutoff):
        return []

    async def count(self):
        return len(self.rooms)

    async def maintain(self):
        pass

    async def close(self):
        self.is_closed = True


async def test_rooms_are_kept_in_the_store_that_is_given(aiohttp_client, room, tmp_path):
    store = InMemory()

    async def start(folder):
        return await aiohttp_client(await create_app(Config(data_dir=folder), store=store))

    site = await start(tmp_path / "first")
    host, _ = players = await room(str(site.make_url("")))
    called = await play_turn(players)
    assert (await (await site.get("/healthz")).json())["storage"] == "memory"
    await site.close()
    assert (list(store.rooms), store.is_closed) == ([host.code], True)

    site = await start(tmp_path / "second")
    assert (await host.rejoin(str(site.make_url(""))))["view"]["called"] == [called]


async def test_a_store_and_redis_are_not_both_taken(tmp_path):
    with pytest.raises(ValueError, match="not both"):
        await create_app(Config(data_dir=tmp_path, redis="redis://127.0.0.1:1"), store=InMemory())
