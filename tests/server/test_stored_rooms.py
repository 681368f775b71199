"""Rooms that other versions stored, on both back ends: an earlier one's, and a later one's."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from zlib import crc32

import pytest

from tests.releases.rooms import A_CENTURY, RELEASES, assert_same_game, fixture, play_on
from tests.server.games import eventually, insist, lasting, play_turn
from tests.server.programs import Redis
from tests.support.client import code_of
from thaibingo.room.stored import migrations
from thaibingo.room.stored.migrations import Step
from thaibingo.server.storage.sqlite_file import FILE_NAME
from thaibingo.server.storage.store import FORMAT_VERSION


def packed(data):
    return b"%08x%s" % (crc32(data), data)


@dataclass
class InSqlite:
    path: object
    name = "sqlite"

    @property
    def options(self):
        return {"room_lifetime": A_CENTURY}

    def run(self, statement, *parameters):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as database:
            return database.execute(statement, parameters).fetchall()

    def fill(self, statements):
        self.path.parent.mkdir()
        with closing(sqlite3.connect(self.path)) as database:
            database.executescript("\n".join(statements))

    def format(self):
        return self.run("PRAGMA user_version")[0][0]

    def room(self, code):
        """Its snapshot, and then its entries."""
        ((id_, snapshot),) = self.run("SELECT id, snapshot FROM rooms WHERE code = ?", code)
        entries = self.run("SELECT effects FROM entries WHERE key >> 32 = ? ORDER BY key", id_)
        return [snapshot, *(entry for (entry,) in entries)]

    def rewrite(self, code, old, new):
        for data in self.room(code):
            changed = packed(data[8:].replace(old, new))
            self.run("UPDATE rooms SET snapshot = ? WHERE snapshot = ?", changed, data)
            self.run("UPDATE entries SET effects = ? WHERE effects = ?", changed, data)


@dataclass
class InRedis:
    server: Redis
    name = "redis"

    @property
    def options(self):
        return {"room_lifetime": A_CENTURY, "redis": self.server.url}

    def fill(self, commands):
        for name, *words in commands:
            self.server.client.execute_command(name, *(word.encode("latin-1") for word in words))

    def format(self):
        return int(self.server.client.hget("thaibingo:meta", "format"))

    def room(self, code):
        snapshot = self.server.client.hget(f"thaibingo:room:{code}", "snapshot")
        return [snapshot, *self.server.client.lrange(f"thaibingo:entries:{code}", 0, -1)]

    def rewrite(self, code, old, new):
        snapshot, *entries = (packed(data[8:].replace(old, new)) for data in self.room(code))
        self.server.client.hset(f"thaibingo:room:{code}", "snapshot", snapshot)
        for index, entry in enumerate(entries):
            self.server.client.lset(f"thaibingo:entries:{code}", index, entry)


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    if request.param == "sqlite":
        return InSqlite(tmp_path / "data" / FILE_NAME)
    return InRedis(request.getfixturevalue("redis"))


def seats_in(store, release="83e7073"):
    rooms = fixture(release, store.name)
    store.fill(rooms["stored"])
    return rooms["seats"]


async def rejoin(client, seat):
    return await client.ask("room:rejoin", code=seat["code"], token=seat["token"])


@pytest.mark.parametrize("release", RELEASES)
async def test_a_releases_rooms_open_whole_and_play_on(store, serve, connect, release):
    games = seats_in(store, release)
    assert all(len(store.room(seats[0]["code"])) > 1 for seats in games.values())
    server = await serve(**store.options)
    assert store.format() == FORMAT_VERSION
    played = {}
    for game, seats in games.items():
        host, _ = clients = [await connect(server.url) for _ in seats]
        for client, seat in zip(clients, seats, strict=True):
            assert_same_game((await rejoin(client, seat))["view"], seat["saw"])
        await play_on(game, host)
        played[host] = await host.sync()
    await server.close()

    # What this version added to the release's data opens too.
    server = await serve(**store.options)
    for host, view in played.items():
        again = (await host.rejoin(server.url))["view"]
        assert (again["called"], again["you"]["boards"]) == (view["called"], view["you"]["boards"])


async def test_a_step_is_applied_once_and_an_older_server_leaves_its_result_alone(
    store, serve, room, monkeypatch
):
    server = await serve(**store.options)
    host, guest = players = await room(server.url)
    await server.close()

    def in_state(state):
        for seat in state["seats"].values():
            seat["name"] += "!"
        return state

    def in_effect(name, fields):
        return [(name, {**fields, "name": fields["name"] + "!"} if name == "Seated" else fields)]

    async def open_with(steps):
        monkeypatch.setattr(migrations, "STEPS", steps)
        server = await serve(**store.options)
        await host.connect(server.url)
        return server, await host.ask("room:rejoin", code=host.code, token=host.token)

    older = migrations.STEPS
    newer = (*older, Step(in_state, in_effect))
    for _ in range(2):
        server, ack = await open_with(newer)
        assert [each["name"] for each in ack["view"]["players"].values()] == ["Host!", "Player 2!"]
        await guest.rejoin(server.url)
        await play_turn(players)
        await server.close()

        stored = store.room(host.code)
        server, ack = await open_with(older)
        assert "A newer version saved this room" in ack["error"]["message"]
        await server.close()
        assert store.room(host.code) == stored


@pytest.mark.parametrize(
    ("known", "unknown", "cause"),
    [
        (b'"CallRevealed"', b'"CallWhispered"', "an unknown effect, CallWhispered"),
        (b'"may_repeat"', b'"echo"', "an unknown field, CallRevealed.echo"),
        (b'"screen_key"', b'"league"', "an unknown field, GameState.league"),
        (b'"calling":"host"', b'"calling":"choir"', "an unknown choice, choir"),
    ],
)
async def test_a_room_with_a_later_addition_is_refused_and_kept(
    store, serve, connect, room, caplog, known, unknown, cause
):
    seat = seats_in(store)["word_list"][0]
    store.rewrite(seat["code"], known, unknown)
    stored = store.room(seat["code"])
    url = (await serve(**store.options)).url
    client = await connect(url)
    for _ in range(2):
        error = (await rejoin(client, seat))["error"]
        assert error["retryable"]
        assert "A newer version saved this room" in error["message"]
    assert [r.fields["cause"] for r in caplog.records if r.msg == "room_too_new"] == [cause]
    assert store.room(seat["code"]) == stored
    await play_turn(await room(url))

    store.rewrite(seat["code"], unknown, known)
    assert_same_game((await rejoin(client, seat))["view"], seat["saw"])


async def test_a_node_lets_go_of_a_room_that_is_too_new_for_it(redis, serve, connect):
    store = InRedis(redis)
    seat = seats_in(store)["word_list"][0]
    store.rewrite(seat["code"], b'"CallRevealed"', b'"CallWhispered"')
    client = await connect((await serve(**store.options)).url)
    assert code_of(await rejoin(client, seat)) == "storage_failed"

    async def owner():
        return redis.client.hget(f"thaibingo:room:{seat['code']}", "owner")

    await eventually(owner, None)


async def test_a_node_of_a_newer_format_takes_over_from_the_older(
    redis, process, serve, room, status, monkeypatch
):
    old = await process("--redis", redis.url).start()
    players = await room(old.url)
    await play_turn(players)
    before = lasting(await players[1].sync())

    monkeypatch.setattr("thaibingo.server.cluster.node.FORMAT_VERSION", FORMAT_VERSION + 1)
    new = await serve(redis=redis.url)
    await eventually(lambda: status(f"{old.url}/healthz"), 503)
    assert (await players[1].ask("game:call", turn=before["turn"]))["error"]["retryable"]
    for client in players:
        await client.connect(new.url)
        await insist(client, "room:rejoin", code=client.code, token=client.token)
    assert lasting(await players[1].sync()) == before
    await play_turn(players)
