"""The contract: acks, seats, tokens and repeats."""

import asyncio
import re
import uuid

import pytest

from tests.support.client import code_of, until

transports = pytest.mark.parametrize("transport", ["websocket", "polling"])


@transports
async def test_create_acks_with_the_contracts_fields(url, connect, transport):
    host = await connect(url, transport)
    settings = {"mode": "vowels", "hostPlays": True, "calling": None}
    ack = await host.do("room:create", name="น้ำผึ้ง", settings=settings)
    view = ack["view"]
    assert re.fullmatch("[A-HJ-NP-Z2-9]{6}", ack["code"])
    assert view["hostId"] == view["you"]["id"] == str(uuid.UUID(ack["playerId"]))
    assert (view["code"], view["phase"], view["turn"], view["callerId"]) == (
        ack["code"],
        "lobby",
        0,
        None,
    )
    assert (
        view["players"][host.id].items()
        >= {"name": "น้ำผึ้ง", "connected": True, "bot": False}.items()
    )
    assert (
        view["settings"].items()
        >= {"variant": "thai", "mode": "vowels", "calling": "rotating", "sound": "everyone"}.items()
    )
    assert [view[key] for key in ("pool", "called", "winners", "chat")] == [[]] * 4


@transports
async def test_bad_input_gets_a_coded_ack_and_changes_nothing(url, room, transport):
    host, _ = await room(url, 2, transport)
    before = await host.sync()
    for event, arguments, code in [
        ("no:such", [{}], "unknown_event"),
        ("disconnect", [{}], "unknown_event"),
        ("game:end", [], "bad_payload"),
        ("game:end", [{}, {}], "bad_payload"),
        ("game:end", ["now"], "bad_payload"),
        ("game:call", [{}], "bad_payload"),
        ("game:call", [{"turn": "1"}], "bad_payload"),
        ("game:call", [{"turn": True}], "bad_payload"),
        ("game:call", [{"turn": 0}], "stale_turn"),
        ("game:call", [{"turn": 1, "symbol": "?"}], "not_in_pool"),
        ("game:mark", [{"turn": 1, "row": -1, "col": 0}], "bad_payload"),
        ("room:settings", [{"settings": {"colour": "red"}}], "bad_payload"),
        ("reaction:send", [{"reaction": "<b>"}], "bad_payload"),
        ("room:create", [{"name": "Again"}], "already_in_room"),
    ]:
        ack = await host.post(event, *arguments)
        assert (event, code_of(ack)) == (event, code)
        assert ack["error"]["message"]
    assert await host.sync() == before


async def test_a_refusal_names_the_field(url, connect):
    ack = await (await connect(url)).ask("room:create", name="A", settings={"mode": "kanji"})
    assert "settings.mode" in ack["error"]["message"]


async def test_room_events_need_a_seat(url, connect):
    stranger = await connect(url)
    for event in ("state:sync", "game:start", "room:leave", "room:report"):
        assert code_of(await stranger.ask(event)) == "not_in_room"
    assert code_of(await stranger.ask("room:join", code="ZZZZZZ", name="A")) == "room_not_found"
    assert code_of(await stranger.ask("room:create", name="\u200b")) == "bad_name"


async def test_a_code_is_accepted_as_typed(url, room, connect):
    (host,) = await room(url, 1)
    thai = str.maketrans("23456789QWERTYUPASDFGHJKLZXCVBNM", "/-ภถุึคตๆไำพะัียฟหกดเ้่าสผปแอิืท")
    for typed in (
        f" {host.code[:3].lower()}-{host.code[3:]} ",
        host.code.translate(thai),
        f"{url}/r/{host.code}",
    ):
        assert (await (await connect(url)).do("room:join", code=typed, name="B"))[
            "code"
        ] == host.code


async def test_a_seat_is_reclaimed_by_its_token_alone(url, room, connect):
    host, guest = await room(url)
    await guest.close()
    other = await connect(url)
    for token in (guest.id, "Player 2", "", guest.token[:-1]):
        assert (
            code_of(await other.ask("room:rejoin", code=host.code, token=token)) == "seat_not_found"
        )
    assert (await other.do("room:join", code=host.code, name="Player 2"))["playerId"] != guest.id


async def test_the_newest_connection_plays_and_an_automatic_rejoin_does_not_take_it_back(
    url, room, connect
):
    (older,) = await room(url, 1)
    seat = {"code": older.code, "token": older.token}
    newer = await connect(url)
    await newer.do("room:rejoin", **seat, page="newer")
    assert await until(lambda: older.events("room:gone")) == [{"reason": "replaced"}]
    assert code_of(await older.ask("game:call", turn=1)) == "not_in_room"
    assert (
        code_of(await older.ask("room:rejoin", **seat, page="older", takeOver=False))
        == "seat_taken_over"
    )
    await older.close()
    await newer.assert_patched_view_is_fresh()
    assert [player["connected"] for player in newer.view["players"].values()] == [True]


@transports
async def test_a_double_tap_happens_once(url, room, transport):
    (host,) = await room(url, 1, transport)
    for event, turn in (("game:call", 1), ("game:reveal", 2)):
        acks = await asyncio.gather(*(host.post(event, {"turn": turn}) for _ in range(2)))
        assert [ack["ok"] for ack in acks] == [True, False]
    assert len((await host.sync())["called"]) == 1


async def test_a_repeated_request_gets_its_first_ack_even_on_a_new_connection(url, room):
    (host,) = await room(url, 1)
    called = await host.do("game:call", turn=1, requestId="call")
    bot = await host.do("bot:add", requestId="bot")
    await host.do("game:select", turn=2, row=0, col=0, requestId="first")
    await host.do("game:select", turn=2, row=1, col=1, requestId="second")
    await host.rejoin(url)
    assert await host.do("game:call", turn=1, requestId="call") == called
    assert await host.do("bot:add", requestId="bot") == bot
    await host.do("game:select", turn=2, row=0, col=0, requestId="first")
    view = await host.sync()
    assert (view["you"]["boards"][0]["selected"], len(view["players"])) == ([1, 1], 2)


async def test_a_repeated_refusal_is_refused_again(url, room):
    (host,) = await room(url, 1, start=False)
    early = await host.ask("game:call", turn=1, requestId="early")
    await host.do("game:start")
    assert await host.ask("game:call", turn=1, requestId="early") == early


async def test_a_create_or_join_whose_ack_was_lost_finds_its_seat(url, connect):
    async def twice(event, **payload):
        payload["requestId"] = uuid.uuid4().hex
        first, second = [await (await connect(url)).do(event, **payload) for _ in range(2)]
        assert first == second
        return second

    code = (await twice("room:create", name="A"))["code"]
    assert len((await twice("room:join", code=code, name="B"))["view"]["players"]) == 2


async def test_a_guessable_request_id_holds_only_on_its_own_connection(url, room, connect):
    (host,) = await room(url, 1)
    first, second = await connect(url), await connect(url)
    acks = [
        await c.do("room:join", code=host.code, name="B", requestId="1")
        for c in (first, first, second)
    ]
    assert acks[0]["token"] == acks[1]["token"] != acks[2]["token"]


async def test_leaving_removing_and_closing(url, room):
    host, leaver, removed, last = await room(url, 4)
    await leaver.do("room:leave")
    await host.do("seat:remove", playerId=removed.id)
    assert await until(lambda: removed.events("room:gone")) == [{"reason": "removed"}]
    await last.assert_patched_view_is_fresh()
    assert list(last.view["players"]) == [host.id, last.id]
    for gone, why in ((leaver, "seat_not_found"), (removed, "seat_removed")):
        assert code_of(await gone.ask("room:rejoin", code=gone.code, token=gone.token)) == why
    await host.do("room:close")
    assert await until(lambda: last.events("room:gone")) == [{"reason": "closed"}]
    assert code_of(await leaver.ask("room:join", code=host.code, name="B")) == "room_not_found"


async def test_rooms_hear_nothing_of_each_other(url, room):
    (one,), (other,) = await room(url, 1), await room(url, 1)
    before = await other.sync()
    await one.move("game:call")
    assert await other.sync() == before
