"""Removing, locking and watching, over real sockets, on one server and on several."""

import json

import pytest

from tests.support.client import code_of, until
from thaibingo.room.on_device import DeviceRoom


@pytest.fixture(params=["one server", pytest.param("several", marks=pytest.mark.redis)])
def urls(request):
    if request.param == "several":
        return [node.url for node in request.getfixturevalue("three_nodes")]
    return [request.getfixturevalue("url")] * 3


async def test_a_removed_browser_neither_plays_nor_watches_until_it_is_let_back(
    urls, room, connect
):
    (host,) = await room(urls[0], 1)
    pest, watching, guest = [await connect(url) for url in urls]
    await pest.do("room:join", code=host.code, name="Pest", browser="tablet")
    await watching.do("room:watch", code=host.code, browser="tablet")
    await guest.do("room:watch", code=host.code, browser="phone")
    await until(lambda: host.view["you"].get("watchers") == 2)
    await pest.close()
    await host.do("seat:remove", playerId=pest.id)
    await until(lambda: watching.events("room:gone") == [{"reason": "removed"}])
    await until(lambda: guest.view["removed"] == [pest.id] and host.view["you"]["watchers"] == 1)

    await pest.connect(urls[1])
    ways_in = {
        "room:peek": {"token": pest.token},
        "room:rejoin": {"token": pest.token},
        "room:check": {"browser": "tablet"},
        "room:watch": {"browser": "tablet"},
        "room:join": {"browser": "tablet", "name": "Angel"},
    }
    for event, payload in ways_in.items():
        assert code_of(await pest.ask(event, code=host.code, **payload)) == "seat_removed"
    await host.do("seat:readmit", playerId=pest.id)
    assert (
        code_of(await pest.ask("room:rejoin", code=host.code, token=pest.token)) == "seat_cleared"
    )
    await pest.do("room:join", code=host.code, **ways_in["room:join"])


async def test_a_lock_drops_watchers_and_keeps_the_big_screen(url, room, connect):
    (host,) = await room(url, 1, variant="loto", calling="auto", interval=60)
    watcher, screen = await connect(url), await connect(url)
    await watcher.do("room:watch", code=host.code)
    await screen.do("room:watch", code=host.code, key=host.view["you"]["screenKey"])
    assert code_of(await watcher.ask("game:hold", seconds=2)) == "not_in_room"
    await screen.do("game:hold", seconds=2, requestId="1")
    await host.do("room:lock", locked=True)
    await until(lambda: watcher.events("room:gone") == [{"reason": "locked"}])
    await until(lambda: screen.view["locked"] and "watchers" not in host.view["you"])
    assert screen.events("room:gone") == []


async def test_a_same_screen_game_moves_to_the_device_and_no_other_does(url, room):
    (online,) = await room(url, 1)
    assert code_of(await online.ask("room:export")) == "not_available"
    (alone,) = await room(url, 1, sameScreen=True)
    await alone.move("game:call")
    device = DeviceRoom(alone.code, (await alone.do("room:export"))["snapshot"])
    ack = json.loads(device.step(1, "room:rejoin", "{}", alone.token))["ack"]
    assert {**ack["view"], "seq": 0} == {**await alone.sync(), "seq": 0}


async def test_a_code_can_be_checked_without_entering(urls, room, connect):
    (host,) = await room(urls[0], 1)
    guest = await connect(urls[1])
    assert (await guest.do("room:check", code=f" {host.code.lower()}"))["code"] == host.code
    assert code_of(await guest.ask("state:sync")) == "not_in_room"
    await host.do("room:lock", locked=True)
    assert code_of(await guest.ask("room:check", code=host.code)) == "room_locked"
    await host.do("room:close")
    assert code_of(await guest.ask("room:check", code=host.code)) == "room_not_found"


async def test_only_the_host_reads_the_word_list_back(url, room):
    words = [{"word": "แมว", "meaning": "cat"}, {"word": "นก"}, {"word": "น้ำ", "spoken": "น้าม"}]
    host, guest = await room(url, words=words, fit=True)
    assert (await host.do("room:words"))["words"] == words
    assert code_of(await guest.ask("room:words")) == "not_host"
