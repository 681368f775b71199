"""Each limit refuses quickly, with a code, and harms nobody else."""

import asyncio
import json
import socket

import aiohttp
import pytest

from tests.server.games import insist, play_turn
from tests.server.raw import RawPolling
from tests.support.client import code_of, until
from thaibingo.shared.constants import MAX_WORDS
from thaibingo.shared.text import MAX_GLOSS_LENGTH, MAX_WORD_LENGTH


@pytest.mark.parametrize("transport", ["websocket", "polling"])
async def test_size_and_nesting(url, connect, transport):
    client = await connect(url, transport)
    assert code_of(await client.ask("room:create", name="x" * 400_000)) == "too_large"
    assert (
        code_of(await client.ask("room:create", name=json.loads("[" * 30 + "]" * 30))) == "too_deep"
    )
    await client.do("room:create", name="Host")


async def test_the_longest_word_list_fits_in_a_message(url, raw):
    gloss = "ก" * MAX_GLOSS_LENGTH
    words = [
        {"word": str(number).ljust(MAX_WORD_LENGTH, "ข"), "meaning": gloss, "spoken": gloss}
        for number in range(MAX_WORDS)
    ]
    event = ["room:create", {"name": "Host", "settings": {"words": words}}]
    assert code_of(await (await raw(url)).exchange(json.dumps(event, ensure_ascii=False))) == "ok"


async def test_size_counts_bytes_and_both_are_settings(serve, raw):
    client = await raw((await serve(max_message_bytes=300, max_message_depth=3)).url)
    assert (
        code_of(await client.exchange('["state:sync",{"a":"%s"}]' % ("a" * 100))) == "not_in_room"
    )
    assert code_of(await client.exchange('["state:sync",{"a":"%s"}]' % ("ก" * 100))) == "too_large"
    assert code_of(await client.ask("state:sync", a=[])) == "not_in_room"
    assert code_of(await client.ask("state:sync", a=[[]])) == "too_deep"


async def test_a_huge_frame_closes_only_its_connection(url, raw, room, http):
    client = await raw(url)
    with pytest.raises((aiohttp.ClientError, TypeError, ConnectionError)):
        await client.ask("room:create", name="x" * 1_100_000)
    polling = await RawPolling(http, url).open()
    assert await polling.post("42" + "x" * 1_000_001) == 400
    await play_turn(await room(url))


async def test_a_masher_is_slowed_and_then_plays_on(serve, room):
    host, masher = await room((await serve(events_per_second=10)).url)
    acks = await asyncio.gather(*(masher.ask("state:sync") for _ in range(200)))
    assert {code_of(ack) for ack in acks} == {"ok", "rate_limited"}
    await host.move("game:call")
    await insist(masher, "game:pass", turn=host.view["turn"])


async def test_rooms_from_one_address(serve, connect):
    url = (await serve(rooms_per_minute=0.4)).url
    acks = [await (await connect(url)).ask("room:create", name="Host") for _ in range(3)]
    assert [code_of(ack) for ack in acks] == ["ok", "ok", "too_many_rooms"]


async def test_guessing_is_stopped_and_a_rejoin_is_not(serve, room, connect):
    url = (await serve(wrong_codes_per_minute=0.6)).url
    host, _ = await room(url)
    guesser = await connect(url)
    codes = [code_of(await guesser.ask("room:join", code="AAAAAA", name="X")) for _ in range(4)]
    assert codes == ["room_not_found"] * 3 + ["too_many_guesses"]
    # Otherwise a right guess would still stand out.
    assert code_of(await guesser.ask("room:join", code=host.code, name="X")) == "too_many_guesses"
    assert code_of(await guesser.ask("room:check", code=host.code)) == "too_many_guesses"
    for event in ("room:rejoin", "room:peek"):
        right, wrong = [await guesser.ask(event, code=c, token="x") for c in (host.code, "AAAAAA")]
        assert right == wrong
    await host.rejoin(url)


async def test_rates_can_be_turned_off(serve, connect):
    url = (await serve(rate_limits=False, rooms_per_minute=0.1, events_per_second=0.1)).url
    for _ in range(3):
        client = await connect(url)
        await client.do("room:create", name="Host")
        await client.sync()


@pytest.mark.parametrize(
    ("proxies", "first", "second", "outcome"),
    [
        ("", "192.0.2.1", "192.0.2.2", "too_many_rooms"),
        ("198.51.100.0/24", "192.0.2.1", "192.0.2.2", "too_many_rooms"),
        ("127.0.0.1", "192.0.2.1", "192.0.2.2", "ok"),
        ("127.0.0.1", "192.0.2.1", "192.0.2.2, 192.0.2.1", "too_many_rooms"),
        ("127.0.0.1", "2001:db8::1", "2001:db8::2", "too_many_rooms"),
        ("127.0.0.1", "2001:db8::1", "2001:db8:1::1", "ok"),
    ],
)
async def test_only_a_configured_proxy_is_believed(serve, connect, proxies, first, second, outcome):
    url = (await serve(rooms_per_minute=0.2, trusted_proxies=proxies)).url
    one, two = [await connect(url, headers={"X-Forwarded-For": hops}) for hops in (first, second)]
    await one.do("room:create", name="Host")
    assert code_of(await two.ask("room:create", name="Host")) == outcome


@pytest.mark.parametrize("enter", [True, False])
async def test_a_connection_that_never_joins_is_closed(serve, raw, room, enter):
    url = (await serve(join_timeout=1.5)).url
    players = await room(url)
    frames = await (await raw(url, enter=enter)).frames_until_closed()
    # Socket.IO has no way to tell a client that never finished its handshake.
    assert any("never_joined" in frame for frame in frames) == enter
    await play_turn(players)


async def test_the_oldest_unseated_connection_makes_way(serve, raw, room):
    url = (await serve(max_unseated=2)).url
    (host,) = await room(url, 1)
    oldest, _ = await raw(url), await raw(url)
    await host.rejoin(url)
    assert any("never_joined" in frame for frame in await oldest.frames_until_closed())


async def test_players_in_a_room_and_rooms_on_a_server(serve, room, connect):
    url = (await serve(max_players=2, max_rooms=1)).url
    host, guest = await room(url)
    late = await connect(url)
    assert code_of(await late.ask("room:join", code=host.code, name="X")) == "room_full"
    assert code_of(await late.ask("room:create", name="X")) == "server_full"
    await guest.rejoin(url)
    await host.do("room:close")
    await late.do("room:create", name="X")


@pytest.mark.parametrize("request_", ['421["state:sync",{}]', "40/elsewhere,"])
async def test_a_websocket_that_stops_reading_is_dropped(serve, room, raw, caplog, request_):
    server = await serve(rate_limits=False, max_outbound_bytes=20_000)
    # The kernel would otherwise hold megabytes first. Accepted sockets inherit this.
    for listener in next(iter(server.runner.sites))._server.sockets:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    host, _ = players = await room(server.url)
    deaf = await raw(server.url)
    deaf_id = (await deaf.ask("room:join", code=host.code, name="Deaf"))["playerId"]
    deaf.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    deaf.transport.pause_reading()
    with caplog.at_level("INFO", "thaibingo"), pytest.raises(ConnectionError):  # noqa: PT012
        for number in range(100_000):
            await deaf.ws.send_str(request_.replace("elsewhere", "e" * 200))
            await asyncio.sleep(0.001 if number % 20 == 0 else 0)
    assert "connection_stopped_reading" in caplog.messages
    await until(lambda: not host.view["players"].get(deaf_id, {"connected": 1})["connected"])
    await play_turn(players)


async def test_a_poller_that_stops_polling_is_dropped(serve, http, caplog):
    url = (await serve(max_outbound_bytes=5_000)).url
    deaf = await RawPolling(http, url).open()
    with caplog.at_level("INFO", "thaibingo"):
        await deaf.post('421["room:create",{"name":"Deaf"}]', *['422["state:sync",{}]'] * 50)
    assert caplog.messages.count("connection_stopped_reading") == 1
    assert await deaf.post("3") == 400


async def test_a_school_behind_one_address_stays_below_every_limit(url, connect, proxy):
    network = await proxy(url)
    teacher = await connect(network.url)
    await teacher.do("room:create", name="Teacher", settings={"calling": "host"})

    async def join(number):
        pupil = await connect(network.url, "polling" if number % 5 == 0 else "websocket")
        for _ in range(3 if number < 10 else 0):
            assert (
                code_of(await pupil.ask("room:join", code="ZZZZZZ", name="X")) == "room_not_found"
            )
        await pupil.do("room:join", code=teacher.code, name="Pupil")
        return pupil

    everyone = [teacher, *await asyncio.gather(*map(join, range(45)))]
    await teacher.do("game:start")
    await play_turn(everyone)
    network.cut()
    network.down = False
    await asyncio.gather(*(client.rejoin(network.url) for client in everyone))
    await play_turn(everyone)
    await asyncio.gather(*(client.assert_patched_view_is_fresh() for client in everyone))
    assert [player["connected"] for player in teacher.view["players"].values()] == [True] * 46
