"""Several servers on one Redis, with nothing going wrong but a planned stop."""

import asyncio
import json
import subprocess
import sys

import aiohttp
import pytest

from tests.server.games import insist, lasting, play_turn, seat_across
from tests.server.raw import RawPolling, RawSocket
from tests.support.client import code_of, until
from tests.support.process import free_port
from tests.voices.test_routes import GOOD, VoiceApi
from thaibingo.server.app import ROOMS
from thaibingo.server.storage.store import StoreError


@pytest.fixture
async def nodes(redis, serve):
    servers = [await serve(redis=redis.url, trusted_proxies="127.0.0.1") for _ in range(3)]
    yield servers
    for server in servers:
        await server.close()


async def test_a_whole_game_across_three_nodes(nodes, connect, tmp_path):
    players = await seat_across(nodes, connect, mode="vowels")
    while players[0].view["phase"] != "over":
        await play_turn(players)
    for client in players:
        await client.assert_patched_view_is_fresh()
    assert len(players[2].view["winners"]) == 3
    assert [len(node.app[ROOMS]) for node in nodes] == [1, 0, 0]
    assert [file.name for file in (tmp_path / "data").iterdir()] == ["host-secret"]


async def test_a_node_hears_only_of_its_own_players(nodes, connect, redis):
    with redis.client.pubsub(ignore_subscribe_messages=True) as listener:
        listener.psubscribe("thaibingo:inbox:*")
        players = await seat_across(nodes[:2], connect)
        await play_turn(players)
        heard = [listener.get_message(timeout=0.001) for _ in range(300)]
    letters = [message for message in heard if message and message["data"].startswith(b"[")]
    assert len({message["channel"] for message in letters}) == 2
    assert not any(players[0].token.encode() in message["data"] for message in letters)


async def test_coming_and_going_through_other_nodes(nodes, connect):
    host, second, third = await seat_across(nodes, connect)
    twin = await connect(nodes[2].url)
    assert code_of(await twin.ask("room:join", code="AAAAAA", name="X")) == "room_not_found"
    assert (await twin.do("room:peek", code=host.code, token=host.token))["isHost"]
    await twin.do("room:rejoin", code=host.code, token=second.token)
    await until(lambda: second.events("room:gone") == [{"reason": "replaced"}])
    assert code_of(await twin.ask("game:end")) == "not_host"
    await third.do("room:leave")
    assert code_of(await third.ask("state:sync")) == "not_in_room"
    await twin.close()
    await until(lambda: [p["connected"] for p in host.view["players"].values()] == [True, False])
    await second.rejoin(nodes[1].url)
    await host.do("room:close")
    await until(lambda: second.events("room:gone")[-1] == {"reason": "closed"})


async def test_every_node_gives_the_same_answer(nodes, connect):
    players = await seat_across(nodes, connect, variant="loto")
    card = [list(row) for row in players[0].view["you"]["boards"][0]["cells"]]
    card[2][next(col for col, number in enumerate(card[2]) if number)] = None
    for event, payload in [
        ("cards:swap", {"cells": card}),
        ("chat:send", {"text": "\u200b"}),
        ("room:peek", {"code": players[0].code, "token": players[0].token}),
    ]:
        on_the_owner, *forwarded = [await client.ask(event, **payload) for client in players]
        if event == "cards:swap":
            assert on_the_owner["error"]["facts"] == {"row": 3, "count": 4}
            assert on_the_owner["error"]["message"] == "Row 3 has 4 numbers, and needs 5."
        assert forwarded == [on_the_owner] * 2


async def test_what_only_a_newer_node_knows_harms_no_older_one(nodes, connect, monkeypatch):
    _, guest, _ = players = await seat_across(nodes, connect)
    with monkeypatch.context() as newer:
        newer.setattr("thaibingo.server.cluster.cluster.CLIENT_EVENTS", {})
        assert code_of(await guest.ask("chat:send", text="Hi")) == "unknown_event"
        newer.setattr("thaibingo.server.cluster.messenger.asdict", lambda _: {"code": "too_loud"})
        assert "too_loud" in (await guest.ask("chat:send", text="Hi"))["error"]["message"]
    await play_turn(players)


async def test_one_create_sent_to_every_node_makes_one_room(nodes, connect, redis):
    clients = [await connect(node.url) for node in nodes]
    create = {"name": "Host", "requestId": "c" * 32}
    acks = await asyncio.gather(*(insist(client, "room:create", **create) for client in clients))
    assert len({(ack["code"], ack["playerId"]) for ack in acks}) == 1
    assert redis.client.zcard("thaibingo:rooms") == 1


async def test_a_planned_stop_hands_over_without_waiting_for_the_lease(nodes, connect, redis):
    host, *others = players = await seat_across(nodes, connect)
    await play_turn(players)
    await others[0].move("game:call", symbol=others[0].view["pool"][-1])
    before = [lasting(await client.sync()) for client in others]
    await nodes[0].close()
    assert redis.client.zcard("thaibingo:nodes") == 2
    assert [lasting(await client.sync()) for client in others] == before
    await others[0].move("game:reveal")
    await host.rejoin(nodes[2].url)
    await play_turn(players)
    for client in players:
        await client.assert_patched_view_is_fresh()


async def test_words_reports_and_voices_work_from_any_node(nodes, connect, http):
    words = [{"word": f"คำ{number}", "meaning": f"word {number}"} for number in range(30)]
    host, *_ = players = await seat_across(nodes, connect, words=words, calling="host")
    await host.rejoin(nodes[1].url)
    symbol = await play_turn(players)
    assert symbol in dict(players[2].view["glossary"])
    far = await host.do("room:report")
    key = await VoiceApi(http, nodes[2].url, host).put(GOOD)
    clips = [await VoiceApi(http, node.url, host).clips(key) for node in nodes]
    assert clips[0] and clips == [clips[0]] * 3  # noqa: PT018
    refused = await VoiceApi(http, nodes[1].url, host).send(GOOD, token=players[1].token)
    assert refused[0] == 403
    assert [len(node.app[ROOMS]) for node in nodes] == [1, 0, 0]
    await host.rejoin(nodes[0].url)
    assert far == await host.do("room:report")
    assert symbol in json.dumps(far, ensure_ascii=False)


async def test_a_big_screen_follows_its_room_to_a_new_owner(nodes, connect):
    host, second, _ = await seat_across(nodes, connect)
    screen = await connect(nodes[2].url)
    await screen.do("room:watch", code=host.code, key=host.view["you"]["screenKey"])
    await nodes[0].close()
    await host.rejoin(nodes[1].url)
    await host.move("game:call")
    await until(lambda: "cue" in screen.view["you"])
    await host.do("seat:remove", playerId=second.id)
    await host.do("room:rekey")
    await until(lambda: screen.events("room:gone") == [{"reason": "revoked"}])
    await until(lambda: second.events("room:gone") == [{"reason": "removed"}])


async def test_expiry_reaches_players_on_every_node(redis, serve, connect, clock):
    nodes = [await serve(redis=redis.url, room_lifetime=1000) for _ in range(2)]
    players = await seat_across(nodes, connect)
    clock.advance(1001)
    await until(lambda: all(p.events("room:gone") == [{"reason": "expired"}] for p in players))
    assert redis.client.keys(f"*{players[0].code}") == []


async def test_the_documented_nginx_keeps_a_poller_on_one_node(nodes, nginx):
    url = (await nginx.start("nginx-several.conf", [node.port for node in nodes])).url
    connector = aiohttp.TCPConnector(ssl=nginx.certificate.trust, force_close=True)
    async with aiohttp.ClientSession(connector=connector, headers={"Origin": url}) as http:
        host = await RawSocket(http, url).open()
        seat = await host.ask("room:create", name="Host")
        rejoin = f'421["room:rejoin",{{"code":"{seat["code"]}","token":"{seat["token"]}"}}]'
        for _ in range(2):
            poller = await RawPolling(http, url).open()
            for packet in (rejoin, *['422["state:sync",{}]'] * 5):
                assert await poller.post(packet) == 200
                assert (await poller.acks(1))[0]["view"]["code"] == seat["code"]
            await next(node for node in nodes if len(node.app[ROOMS])).close()


@pytest.mark.parametrize(
    "url", ["redis://:hunter2@127.0.0.1:{port}", "redis://:hunter2@127.0.0.1:x"]
)
async def test_a_redis_that_cannot_be_used_is_explained_without_its_password(serve, url):
    with pytest.raises(StoreError, match=r"Can't use Redis|--redis") as refused:
        await serve(redis=url.format(port=free_port()))
    assert "hunter2" not in str(refused.value)


def test_redis_is_needed_only_when_asked_for():
    program = "import sys; sys.modules['redis'] = None; from thaibingo.cli import main; main()"
    command = [sys.executable, "-c", program, "--redis", "redis://127.0.0.1:1"]
    (line,) = subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
    assert "the redis extra" in line
