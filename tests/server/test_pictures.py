"""A teacher's own pictures on the server, in SQLite and in Redis."""

import asyncio

import pytest

from tests.server.games import eventually
from tests.server.picture_api import Pictures, id_of, jpeg
from tests.server.test_durability import run_sql
from tests.server.test_embedding import InMemory
from tests.server.test_homework import SECRET, Api, move_on, store  # noqa: F401
from tests.voices.test_routes import GOOD, VoiceApi
from thaibingo.server.app import create_app
from thaibingo.server.config import Config
from thaibingo.server.storage.backup import back_up
from thaibingo.server.storage.rescue import rescue
from thaibingo.server.storage.restore import restore
from thaibingo.server.storage.store import StoreError

KRATHONG, LANTERN, MOON = map(jpeg, ("krathong", "lantern", "moon"))


@pytest.fixture
def start(store, serve):  # noqa: F811
    async def url(**options):
        return (await serve(**{**store.options, **options})).url

    return url


@pytest.fixture
def left(store):  # noqa: F811
    if store.name == "sqlite":
        return lambda: store.run("SELECT owner FROM pictures")
    return lambda: store.server.client.keys("thaibingo:picture*")


async def gone(api, picture):
    async with asyncio.timeout(20):
        while await api.status_of(picture) != 404:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_the_host_sends_them_and_they_go_with_their_last_owner(start, room, http, left):
    url = await start()
    host, pupil = await room(url, start=False)
    hers, his = Pictures.of(http, url, host), Pictures.of(http, url, pupil)
    assert await hers.keep_only(KRATHONG, LANTERN) == sorted(map(id_of, (KRATHONG, LANTERN)))
    assert [await hers.put(each) for each in (KRATHONG, LANTERN, KRATHONG)] == ["ok"] * 3
    assert (await his.put(MOON), await his.keep_only()) == ("not_yours", "not_yours")
    assert (await his.ask("GET"))["ids"] == sorted(map(id_of, (KRATHONG, LANTERN)))
    # A stranger can't tell a room's code from any other.
    for code in (host.code, "BBBB"):
        stranger = Pictures(http, url, f"rooms/{code}", "guess")
        assert (await stranger.ask("GET"), await stranger.put(MOON)) == ("not_found", "not_yours")

    async with http.get(f"{url}/api/pictures/{id_of(KRATHONG)}") as reply:
        assert await reply.read() == KRATHONG
        names = ("Content-Type", "X-Content-Type-Options", "Content-Disposition")
        assert [reply.headers[name] for name in names] == ["image/jpeg", "nosniff", "attachment"]

    assert await hers.keep_only(KRATHONG, MOON) == [id_of(MOON)]
    assert await hers.status_of(LANTERN) == 404

    homework = Api(http, url)
    code = await homework.set()
    assert await Pictures(http, url, f"homework/{code}", "f" * 48).put(MOON) == "not_yours"
    teacher = Pictures(http, url, f"homework/{code}", SECRET)
    assert (await teacher.put(KRATHONG), await hers.put(MOON)) == ("ok", "ok")
    await host.do("room:close")
    await gone(hers, MOON)
    assert await hers.status_of(KRATHONG) == 200
    await homework.ask("DELETE", f"/{code}", SECRET)
    assert (await hers.status_of(KRATHONG), await teacher.put(MOON)) == (404, "not_found")
    assert not left()


async def test_they_go_when_a_room_expires_and_a_homework_closes(
    start, room, http, left, clock, monkeypatch
):
    url = await start(room_lifetime=1000)
    (host,) = await room(url, 1, start=False)
    homework = Api(http, url)
    code = await homework.set()
    teacher = Pictures(http, url, f"homework/{code}", SECRET)
    assert await homework.hand_in(code, 1) == await teacher.put(LANTERN) == "ok"
    assert await Pictures.of(http, url, host).put(MOON) == "ok"
    await host.close()
    move_on(monkeypatch, 31)
    await gone(teacher, LANTERN)
    # Again and again, since the host's leaving may still count as a use of the room.
    await eventually(lambda: clock.advance(1001) or teacher.status_of(MOON), 404)
    assert (await teacher.put(LANTERN), len(await homework.results(code))) == ("not_found", 1)
    assert not left()


async def test_pictures_and_a_recording_leave_each_other_alone(start, room, http):
    url = await start()
    (host,) = await room(url, 1, start=False)
    hers, voice = Pictures.of(http, url, host), VoiceApi(http, url, host)
    await hers.put(KRATHONG)
    key = await voice.put(GOOD)
    assert await hers.status_of(KRATHONG) == 200
    await hers.keep_only()
    await hers.put(MOON)
    assert await voice.clips(key)


async def test_only_a_small_jpeg_under_its_own_hash_is_taken(url, room, http):
    hers = Pictures.of(http, url, (await room(url, 1, start=False))[0])
    page = b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>"
    wrong = (b"", page, b"\xff\xd8" + page + b"\xff\xd9", b"\xff\xd8\xff\xd9", KRATHONG[:-4])
    for data in (*wrong, jpeg(1, width=513), jpeg(1, height=60_000), jpeg(1, height=0)):
        assert await hers.put(data) == "bad_picture"
    assert await hers.put(jpeg(1, size=60_000)) == "too_large"
    assert await hers.put(MOON, id_of(KRATHONG)) == "wrong_id"
    assert await hers.keep_only(*map(jpeg, range(101))) == "bad_list"
    assert await hers.put(jpeg(1, 512, 512, 59_900)) == "ok"


async def test_a_room_an_address_and_the_server_each_hold_so_much(start, room, http):
    url = await start(max_picture_bytes=100_000, trusted_proxies="127.0.0.1")
    (host,) = await room(url, 1, start=False)

    def sent_from(number):
        return Pictures.of(http, url, host, headers={"X-Forwarded-For": f"192.0.2.{number}"})

    outcomes = [await sent_from(0).put(jpeg(number)) for number in range(101)]
    assert outcomes == ["ok"] * 100 + ["too_many"]
    await sent_from(0).keep_only()
    outcomes = [await sent_from(number).put(jpeg(number, size=9900)) for number in range(11)]
    assert outcomes == ["ok"] * 10 + ["server_full"]
    assert await sent_from(0).put(jpeg("more", size=100)) == "address_full"


async def test_they_go_with_a_room_that_another_program_keeps(aiohttp_client, room, http, tmp_path):
    class Deleting(InMemory):
        async def delete(self, code):
            del self.rooms[code]

    site = await aiohttp_client(await create_app(Config(data_dir=tmp_path), store=Deleting()))
    url = str(site.make_url("")).rstrip("/")
    (host,) = await room(url, 1, start=False)
    hers = Pictures.of(http, url, host)
    assert (await hers.put(MOON), await hers.status_of(MOON)) == ("ok", 200)
    await host.do("room:close")
    await gone(hers, MOON)


async def test_a_backup_holds_and_verifies_them(serve, room, http, tmp_path):
    url, folder = (await serve()).url, tmp_path / "data"
    (host,) = await room(url, 1, start=False)
    code = await Api(http, url).set()
    hers = Pictures.of(http, url, host)
    await hers.put(KRATHONG), await hers.put(MOON)
    await Pictures(http, url, f"homework/{code}", SECRET).put(LANTERN)

    async def served_from(file):
        restore(file, new := file.with_suffix(".restored"))
        api = Pictures.of(http, (await serve(data_dir=new)).url, host)
        return api, [await api.status_of(each) for each in (KRATHONG, LANTERN, MOON)]

    back_up(folder, tmp_path / "sound")
    assert (await served_from(tmp_path / "sound"))[1] == [200] * 3

    run_sql(folder, "UPDATE pictures SET data = ? WHERE id = ?", jpeg("noon"), id_of(MOON))
    assert await hers.status_of(MOON) == 404
    with pytest.raises(StoreError, match=f"a picture of room {host.code} fails"):
        back_up(folder, tmp_path / "refused")
    losses = rescue(folder, tmp_path / "rescued").losses
    assert losses == [f"Pictures of room {host.code}, left out: 1"]
    api, statuses = await served_from(tmp_path / "rescued")
    assert statuses == [200, 200, 404]
    await Api(http, api.url).ask("DELETE", f"/{code}", SECRET)
    assert await api.status_of(LANTERN) == 404
