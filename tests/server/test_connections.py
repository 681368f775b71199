"""Bad networks, and the places where the libraries' defaults would go wrong."""

import asyncio
import json

import pytest
from aiohttp import WSServerHandshakeError

from tests.server.games import play_turn
from tests.server.raw import RawPolling
from tests.support.client import code_of, until


def is_connected(observer, player_id):
    return observer.view["players"].get(player_id, {}).get("connected")


async def test_one_clients_events_keep_their_order(serve, raw):
    client = await raw((await serve(rate_limits=False)).url)
    await client.send('["room:create",{"name":"A"}]')
    await client.send('["game:start",{}]')
    await client.send('["game:call",{"turn":1}]')
    for col in list(range(5)) * 20:
        await client.send(json.dumps(["game:select", {"turn": 2, "row": 0, "col": col}]))
        await client.send('["state:sync",{}]')
    acks = [await client.ack() for _ in range(203)]
    selected = [ack["view"]["you"]["boards"][0]["selected"] for ack in acks[4::2]]
    assert selected == [[0, col] for col in range(5)] * 20


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('["no:such",{}]', "unknown_event"),
        ('["disconnect",{}]', "unknown_event"),
        ('["connect"]', "unknown_event"),
        ("[]", "unknown_event"),
        ('{"a":1}', "unknown_event"),
        ('["state:sync"]', "bad_payload"),
        ('["state:sync",{},{}]', "bad_payload"),
        ('["game:call",{"turn":NaN}]', "bad_payload"),
        ('["game:call",{"turn":1e999}]', "bad_payload"),
        (f'["game:call",{{"turn":{"9" * 5000}}}]', "bad_payload"),
        ('["room:create",{"name":"\\ud800"}]', "bad_payload"),
        ('["room:create",{"name":', "bad_payload"),
        ("", "bad_payload"),
        ("[" * 20_000 + "]" * 20_000, "too_deep"),
    ],
    ids=lambda value: value[:30],
)
async def test_every_event_gets_an_ack(url, raw, body, code):
    client = await raw(url)
    assert code_of(await client.exchange(body)) == code
    assert code_of(await client.ask("room:create", name="Host")) == "ok"


async def test_a_handler_that_raises_still_acks(url, connect, monkeypatch, caplog):
    client = await connect(url)
    with monkeypatch.context() as patch:
        patch.setattr("thaibingo.room.room.Room.serve", lambda *_: 1 / 0)
        assert code_of(await client.ask("room:create", name="Host")) == "internal"
    assert "room_failed" in caplog.messages
    caplog.clear()
    await client.do("room:create", name="Host")


async def test_binary_attachments_are_refused_and_not_collected(url, raw):
    client = await raw(url)
    await client.ws.send_str('459-7["room:create",{"name":{"_placeholder":true,"num":0}}]')
    assert code_of(await client.ack()) == "bad_payload"
    await client.ws.send_bytes(b"attachment")
    assert code_of(await client.ask("room:create", name="Host")) == "ok"


@pytest.mark.parametrize(
    "frame", ["", "x", "b=a", "4" + "[" * 50_000, "1", "41"], ids=lambda f: f[:4]
)
async def test_a_last_frame_frees_the_seat_without_waiting_for_a_ping(url, raw, room, frame):
    (host,) = await room(url, 1)
    client = await raw(url)
    player_id = (await client.ask("room:join", code=host.code, name="X"))["playerId"]
    await until(lambda: is_connected(host, player_id))
    await client.ws.send_str(frame)
    await until(lambda: not is_connected(host, player_id), seconds=4)
    await host.move("game:call")


async def test_compression_is_declined(url, raw):
    assert (await raw(url, compress=15)).ws.compress == 0


@pytest.mark.parametrize("began_by_polling", [False, True])
async def test_a_second_websocket_for_a_live_session_is_refused(url, http, raw, began_by_polling):
    first = await (RawPolling(http, url).open() if began_by_polling else raw(url))
    address = f"{url}/socket.io/?EIO=4&transport=websocket&sid={first.sid}"
    upgrade = await http.ws_connect(address) if began_by_polling else None
    with pytest.raises(WSServerHandshakeError) as refused:
        await http.ws_connect(address)
    assert refused.value.status == 400
    if upgrade:
        await upgrade.send_str("2probe")
        assert await upgrade.receive_str() == "3probe"
    else:
        assert code_of(await first.ask("room:create", name="Host")) == "ok"


async def test_a_patch_comes_before_its_ack_and_a_view_before_the_next_patch(serve, room, raw):
    url = (await serve(rate_limits=False)).url
    (host,) = await room(url, 1, calling="host")
    guest = await raw(url)
    seq = (await guest.ask("room:join", code=host.code, name="Guest"))["view"]["seq"]
    for number in range(30):
        locking = host.post("room:lock", {"locked": number % 2 == 0})
        view = (await guest.ask("state:sync"))["view"]
        await locking
        assert seq + len(guest.events) == view["seq"]
    guest.events.clear()
    await guest.ask("chat:send", text="hello")
    assert "hello" in json.dumps(guest.events)


async def test_a_silent_phone_is_noticed_and_catches_up(serve, room, connect, proxy, monkeypatch):
    monkeypatch.setattr("thaibingo.server.sockets.endpoint.PING_SECONDS", 1)
    monkeypatch.setattr("thaibingo.server.sockets.endpoint.PONG_SECONDS", 2)
    url = (await serve()).url
    (host,) = await room(url, 1, calling="host")
    network = await proxy(url)
    phones = [await connect(network.url, transport) for transport in ("websocket", "polling")]
    for phone in phones:
        await phone.do("room:join", code=host.code, name="Phone")
    boards = [phone.view["you"]["boards"][0]["cells"] for phone in phones]
    network.freeze()
    network.down = True
    missed = [await play_turn([host]) for _ in range(4)]
    await until(lambda: not any(is_connected(host, phone.id) for phone in phones), seconds=20)
    network.cut()
    for phone, cells in zip(phones, boards, strict=True):
        view = (await phone.rejoin(url))["view"]
        assert (view["called"], view["you"]["boards"][0]["cells"]) == (missed, cells)
        assert len(view["players"]) == 3


async def test_a_crowd_that_vanishes_during_a_broadcast_holds_nobody_up(url, room, raw):
    (host,) = await room(url, 1, calling="host")
    crowd = [await raw(url) for _ in range(40)]
    for client in crowd:
        await client.ask("room:join", code=host.code, name="X")
    call = host.post("game:call", {"turn": host.view["turn"]})
    for client in crowd:
        client.transport.abort()
    assert (await call)["ok"]
    await host.move("game:reveal")
    await until(lambda: sum(player["connected"] for player in host.view["players"].values()) == 1)


async def test_a_poller_may_send_its_whole_backlog_at_once(url, http):
    client = await RawPolling(http, url).open()
    taps = [f'42{n}["game:select",{{"turn":2,"row":0,"col":{n % 5}}}]' for n in range(25)]
    opening = ('["room:create",{"name":"A"}]', '["game:start",{}]', '["game:call",{"turn":1}]')
    await client.post(*(f"4299{body}" for body in opening), *taps, '4299["state:sync",{}]')
    acks = await client.acks(29)
    assert all(ack["ok"] for ack in acks)
    assert acks[-1]["view"]["you"]["boards"][0]["selected"] == [0, 4]


async def test_a_request_that_arrives_in_pieces(url, proxy, connect):
    network = await proxy(url)
    network.piece = 40
    client = await connect(network.url, "polling")
    await client.do("room:create", name="น้ำผึ้ง", page="p" * 200)
    assert client.view["players"][client.id]["name"] == "น้ำผึ้ง"


async def test_a_game_finishes_on_polling(url, proxy, room):
    network = await proxy(url)
    network.websockets = "refuse"
    players = await room(network.url, 2, "polling", mode="vowels")
    while players[0].view["phase"] != "over":
        await play_turn(players)
    assert len(players[0].view["winners"]) == 2


@pytest.mark.parametrize("completes", [True, False])
async def test_an_upgrade_from_polling_loses_nothing(url, http, room, completes):
    (host,) = await room(url, 1)
    poller = await RawPolling(http, url).open()
    await poller.post("421" + json.dumps(["room:join", {"code": host.code, "name": "X"}]))
    seq = (await poller.acks(1))[0]["view"]["seq"]
    ws = await http.ws_connect(poller.url.replace("=polling", "=websocket"))
    await ws.send_str("2probe")
    assert await ws.receive_str() == "3probe"
    await host.move("game:call")
    sync, frames = '422["state:sync",{}]', []
    if completes:
        await ws.send_str("5")
        await ws.send_str(sync)
    else:
        await ws.close()
        await poller.post(sync)
    async with asyncio.timeout(10):
        while not any(frame.startswith("432") for frame in frames):
            frames += [await ws.receive_str()] if completes else await poller.poll()
    numbers = [json.loads(frame[2:])[1]["seq"] for frame in frames if frame.startswith("42")]
    view = json.loads(next(frame for frame in frames if frame.startswith("432"))[3:])[0]["view"]
    assert numbers[: view["seq"] - seq] == list(range(seq + 1, view["seq"] + 1))
    assert view["phase"] == "selecting"


async def test_a_websocket_enters_only_the_one_namespace_and_is_pinged(serve, raw, monkeypatch):
    monkeypatch.setattr("thaibingo.server.sockets.endpoint.PING_SECONDS", 0.2)
    client = await raw((await serve()).url, enter=False)
    for frame in ('421["room:create",{"name":"Early"}]', "40/other,", "40", "3"):
        await client.ws.send_str(frame)
    # On a busy machine a ping may come before the answers.
    frames = []
    while len(set(frames)) < 3:
        frames.append(await client.ws.receive_str())
    refused, entered = (frame for frame in frames if frame != "2")
    assert refused == '44/other,"Unable to connect"'
    assert json.loads(entered.removeprefix("40")).keys() == {"sid"}
    await client.ws.send_str("3")
    assert await client.ws.receive_str() == "2"
    assert code_of(await client.ask("state:sync")) == "not_in_room"
