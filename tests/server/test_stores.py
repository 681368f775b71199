"""One suite for both back ends, and then what only a shared one must do."""

import asyncio
import os

import pytest

from tests.server.programs import Redis
from tests.support.client import until
from thaibingo.room.stored.codec import DamagedError
from thaibingo.server.cluster.node import Node
from thaibingo.server.cluster.redis_store import RedisStore
from thaibingo.server.storage.sqlite_store import SqliteStore
from thaibingo.server.storage.store import OwnedElsewhereError, StoredRoom, StoreError

on_redis = pytest.mark.parametrize("open_store", ["redis"], indirect=True)


@pytest.fixture(params=["sqlite", "redis"])
async def open_store(request, tmp_path):
    redis, stores = Redis(tmp_path), []

    async def open_one():
        if request.param == "sqlite":
            stores.append(SqliteStore(tmp_path))
        else:
            await (node := Node(redis.url)).start()
            stores.append(RedisStore(node))
        return stores[-1]

    if request.param == "redis":
        open_one.redis = (await redis.start()).client
    yield open_one
    for store in stores:
        await store.close()
    redis.stop()


@pytest.fixture
async def store(open_store):
    store = await open_store()
    await store.replace("ROOM", 1, b"snapshot", 100)
    return store


async def test_what_was_written_is_there_after_reopening(store, open_store):
    await store.append("ROOM", 2, b"\x00\xff two", 101)
    await store.append("ROOM", 3, b"three", 102)
    await store.replace_files("ROOM", {"a.mp3": b"\x00a"})
    await store.close()
    again = await open_store()
    entries = [(2, b"\x00\xff two"), (3, b"three")]
    assert await again.load("ROOM") == StoredRoom(1, b"snapshot", entries)
    assert await again.read_file("ROOM", "a.mp3") == b"\x00a"
    assert await again.load("NONE") is None
    assert (again.secret, len(again.secret), again.healthy) == (store.secret, 32, True)


async def test_a_snapshot_takes_the_place_of_the_entries(store):
    await store.append("ROOM", 2, b"two", 101)
    await store.replace("ROOM", 3, b"newer", 102)
    await store.append("ROOM", 4, b"four", 103)
    assert await store.load("ROOM") == StoredRoom(3, b"newer", [(4, b"four")])


async def test_an_entry_is_never_overwritten(store):
    await store.append("ROOM", 2, b"first", 101)
    with pytest.raises(StoreError):
        await store.append("ROOM", 2, b"second", 101)
    assert (await store.load("ROOM")).entries == [(2, b"first")]


async def test_rooms_that_write_together_stay_apart(store):
    async def write(code):
        await store.replace(code, 1, code.encode(), 100)
        for seq in range(2, 12):
            await store.append(code, seq, f"{code} {seq}".encode(), 100)

    codes = [f"R{number}" for number in range(40)]
    await asyncio.gather(*map(write, codes))
    assert await store.count() == 41
    for code in codes:
        entries = [(seq, f"{code} {seq}".encode()) for seq in range(2, 12)]
        assert await store.load(code) == StoredRoom(1, code.encode(), entries)


async def test_files_are_swapped_whole_and_belong_to_a_room(store):
    large = os.urandom(3_000_000)
    await store.replace_files("ROOM", {"old": b"1", "both": b"22"})
    await store.replace_files("ROOM", {"both": b"333", "ก": large})
    await store.replace_files("NONE", {"stray": b"4444"})
    found = [await store.read_file("ROOM", name) for name in ("old", "both", "ก")]
    assert found == [None, b"333", large]
    assert await store.read_file("NONE", "stray") is None
    assert await store.file_bytes() == 3_000_003


@pytest.mark.parametrize(
    "remove",
    [
        lambda store: store.delete("ROOM"),
        lambda store: store.set_aside("ROOM", 200),
        lambda store: store.delete_unused_since(200),
    ],
    ids=["deleted", "set aside", "expired"],
)
async def test_a_room_goes_whole_and_its_code_can_be_used_again(store, remove):
    await store.append("ROOM", 2, b"two", 101)
    await store.replace_files("ROOM", {"a": b"1"})
    await remove(store)
    await store.maintain()
    assert (await store.load("ROOM"), await store.read_file("ROOM", "a")) == (None, None)
    assert (await store.count(), await store.file_bytes()) == (0, 0)
    await store.replace("ROOM", 1, b"another", 300)
    assert await store.load("ROOM") == StoredRoom(1, b"another", [])


async def test_a_room_expires_from_its_last_write(store):
    await store.replace("IDLE", 1, b"snapshot", 100)
    await store.append("ROOM", 2, b"two", 200)
    assert await store.delete_unused_since(150) == ["IDLE"]
    assert await store.delete_unused_since(200) == []
    assert await store.delete_unused_since(201) == ["ROOM"]


@on_redis
async def test_only_the_owner_writes_and_only_the_next_entry(store, open_store):
    other = await open_store()
    with pytest.raises(OwnedElsewhereError):
        await other.load("ROOM")
    assert await other.delete_unused_since(200) == []
    for stale in (
        other.append("ROOM", 2, b"x", 101),
        other.replace("ROOM", 1, b"x", 101),
        other.replace("ROOM", 2, b"x", 101),
        other.delete("ROOM"),
        store.append("ROOM", 3, b"x", 101),
    ):
        with pytest.raises(StoreError, match="STALE"):
            await stale
    store.release("ROOM")
    await store.count()
    assert await other.load("ROOM") == StoredRoom(1, b"snapshot", [])
    with pytest.raises(StoreError, match="STALE"):
        await store.append("ROOM", 2, b"x", 101)
    assert store.healthy


@on_redis
async def test_redis_refuses_an_owner_that_only_thinks_it_has_a_lease(store, open_store):
    open_store.redis.zadd("thaibingo:nodes", {store.tenure: 1})
    with pytest.raises(StoreError, match="STALE"):
        await store.append("ROOM", 2, b"x", 101)
    assert (await (await open_store()).load("ROOM")).entries == []


@on_redis
async def test_a_full_redis_refuses_writes_until_there_is_space(store, open_store):
    open_store.redis.config_set("maxmemory", 1)
    with pytest.raises(StoreError, match="memory"):
        await store.append("ROOM", 2, b"two", 101)
    tenure = store.tenure
    lease_ends = open_store.redis.zscore("thaibingo:nodes", tenure)
    await until(lambda: open_store.redis.zscore("thaibingo:nodes", tenure) > lease_ends)
    assert (store.healthy, store.tenure) == (False, tenure)
    assert (await store.load("ROOM")).entries == []
    open_store.redis.config_set("maxmemory", 0)
    await store.maintain()
    assert store.healthy
    await store.append("ROOM", 2, b"two", 101)


@on_redis
@pytest.mark.parametrize(
    "damage",
    [
        "LPOP thaibingo:entries:ROOM",
        "SET thaibingo:entries:ROOM text",
        "SET thaibingo:room:ROOM text",
        "HSET thaibingo:room:ROOM snapshot_seq many",
    ],
)
async def test_damaged_keys_are_noticed_kept_and_expired(store, open_store, damage):
    await store.append("ROOM", 2, b"two", 101)
    open_store.redis.execute_command(*damage.split())
    with pytest.raises(DamagedError):
        await store.load("ROOM")
    await store.set_aside("ROOM", 200)
    assert open_store.redis.exists("thaibingo:damaged:room:ROOM")
    await store.delete_unused_since(201)
    assert sorted(open_store.redis.keys()) == [b"thaibingo:meta", b"thaibingo:nodes"]


@on_redis
async def test_another_format_is_refused_untouched(open_store):
    open_store.redis.hset("thaibingo:meta", "format", 999)
    with pytest.raises(StoreError, match="format 999"):
        await open_store()
    assert open_store.redis.keys() == [b"thaibingo:meta"]
    assert open_store.redis.hgetall("thaibingo:meta") == {b"format": b"999"}
