"""Whole games over real sockets."""

import json
from copy import deepcopy

import pytest

from tests.support.client import code_of, find, until
from thaibingo.shared.letters import LETTERS

transports = pytest.mark.parametrize("transport", ["websocket", "polling"])
GLYPHS = {letter.spoken: glyph for glyph, letter in LETTERS.items()}


@transports
async def test_three_players_take_turns_until_one_wins(url, room, transport):
    players = await room(url, 3, transport, size=3)
    callers = []
    while not (view := await players[0].sync())["winners"]:
        caller = next(player for player in players if player.id == view["callerId"])
        callers.append(caller)
        assert (await caller.move("game:call"))["turn"] == view["turn"] + 1
        for player in players:
            await player.answer(GLYPHS[(await player.sync())["you"]["cue"]["spoken"]])
        assert (await caller.sync())["you"]["answered"] == [3, 3]
        await caller.move("game:reveal")
    assert callers == (players * 14)[: len(callers)]
    assert set(view["winners"][0]["line"]) <= set(view["called"])
    for player in players:
        await player.assert_patched_view_is_fresh()


@transports
async def test_a_player_who_drops_rejoins_to_the_same_seat_and_every_missed_call(
    url, room, transport
):
    host, guest = await room(url, 2, transport, calling="host")
    board = guest.view["you"]["boards"][0]
    await host.move("game:call", symbol=board["cells"][0][0])
    await guest.answer(board["cells"][0][0])
    await guest.close()
    await until(lambda: not host.view["players"][guest.id]["connected"], 15)
    await host.move("game:reveal")
    for symbol in board["cells"][1][:4]:
        await host.move("game:call", symbol=symbol)
        await host.move("game:reveal")
    view = (await guest.rejoin(url))["view"]
    assert view["called"] == [board["cells"][0][0], *board["cells"][1][:4]]
    assert (view["you"]["boards"][0]["cells"], view["you"]["boards"][0]["marked"]) == (
        board["cells"],
        [[0, 0]],
    )
    await until(lambda: host.view["players"][guest.id]["connected"])
    assert len(host.view["players"]) == 2


async def test_an_absent_caller_is_skipped(url, room, clock):
    host, guest = await room(url)
    await host.move("game:call", symbol="ก")
    await host.close()
    await until(lambda: not guest.view["players"][host.id]["connected"])
    clock.advance(5)
    await until(lambda: guest.view["callerId"] == guest.id)
    await guest.move("game:reveal")
    assert guest.view["called"] == ["ก"]


async def test_no_frame_carries_another_players_board_or_token_or_the_hidden_letter(url, room):
    host, guest = await room(url, sound="caller")
    guest.received.clear()
    await host.do("game:call", turn=1, symbol="ก")
    await host.answer("ก")
    await guest.assert_patched_view_is_fresh()
    patches = json.dumps(guest.events("state:patch"), ensure_ascii=False)
    everything = json.dumps(guest.received, ensure_ascii=False)
    assert "selecting" in patches
    assert "ก" not in patches
    assert host.token not in everything
    assert (
        json.dumps(host.view["you"]["boards"][0]["cells"][0], ensure_ascii=False) not in everything
    )


async def test_a_selection_reaches_nobody_but_its_player_and_the_caller(url, room):
    host, second, third = await room(url, 3)
    await host.move("game:call")
    seq = (await third.sync())["seq"]
    await second.move("game:select", row=0, col=0)
    await until(lambda: host.view["you"]["answered"] == [1, 3])
    assert (await third.sync())["seq"] == seq


async def test_a_friend_learns_that_another_has_answered_and_nothing_more(url, room):
    host, second, third = await room(url, 3, autoReveal=True)
    await host.move("game:call")
    before = deepcopy(await third.sync())
    await second.move("game:select", row=0, col=0)
    await until(lambda: third.view["friends"]["answered"])
    friends = {"answered": [second.id], "right": []}
    assert third.view == {**before, "friends": friends, "seq": before["seq"] + 1}


async def test_same_screen_play_is_one_connection_with_several_boards(url, connect):
    screen = await connect(url)
    await screen.do("room:create", name="A", companions=["B", "A"], settings={"sameScreen": True})
    await screen.do("game:start")
    symbol = screen.view["you"]["boards"][1]["cells"][0][0]
    await screen.move("game:call", symbol=symbol)
    await screen.answer(symbol, board=1)
    await screen.move("game:reveal")
    assert [p["name"] for p in screen.view["players"].values()] == ["A", "B", "A (2)"]
    assert [board["marked"] for board in screen.view["you"]["boards"]] == [[], [[0, 0]], []]


async def test_loto_with_the_automatic_caller_a_watcher_and_a_big_screen(url, room, connect):
    host, guest = await room(url, variant="loto", calling="auto", interval=1, sound="screen")
    watcher, screen = await connect(url), await connect(url)
    await watcher.do("room:watch", code=host.code)
    await screen.do("room:watch", code=host.code, key=host.view["you"]["screenKey"])
    await until(lambda: len(screen.view["called"]) >= 2)
    await host.do("game:pause", paused=True)
    for viewer in (host, guest, watcher, screen):
        await viewer.assert_patched_view_is_fresh()
    assert watcher.view["called"] == screen.view["called"] == guest.view["called"]
    assert watcher.view["you"] == {"id": None, "actions": [], "boards": []}
    assert screen.view["you"]["speaks"]
    assert code_of(await screen.ask("game:pause", paused=False)) == "not_in_room"


async def test_a_big_screens_key_can_be_revoked(url, room, connect):
    (host,) = await room(url, 1)
    screen, key = await connect(url), host.view["you"]["screenKey"]
    await screen.do("room:watch", code=host.code, key=key)
    await host.do("room:rekey")
    assert await until(lambda: screen.events("room:gone")) == [{"reason": "revoked"}]
    assert code_of(await screen.ask("room:watch", code=host.code, key=key)) == "bad_key"
    await screen.do("room:watch", code=host.code, key=host.view["you"]["screenKey"])


async def test_a_big_screen_that_is_switched_off_is_no_longer_counted_on(url, room, connect):
    (host,) = await room(url, 1)
    screen, key = await connect(url), host.view["you"]["screenKey"]
    await screen.do("room:watch", code=host.code, key=key)
    await screen.do("screen:show", key=key, showing=True)
    await until(lambda: host.view["onScreen"])
    await screen.close()
    await until(lambda: not host.view["onScreen"])


async def test_a_watcher_can_take_a_seat_at_the_rematch(url, room, connect):
    (host,) = await room(url, 1)
    watcher = await connect(url)
    await watcher.do("room:watch", code=host.code)
    await host.do("game:end")
    await host.do("game:rematch")
    await until(lambda: watcher.view["phase"] == "lobby")
    await watcher.do("room:join", code=host.code, name="Next")
    await host.do("game:start")
    await watcher.assert_patched_view_is_fresh()
    assert len(watcher.view["you"]["boards"]) == 1


async def test_a_bot_answers_calls_in_its_turn_and_outlasts_a_restart(serve, room, clock):
    server = await serve()
    (host,) = await room(server.url, 1, start=False)
    bot = (await host.do("bot:add", name="Robo", personality="hasty"))["playerId"]
    await host.do("game:start")
    await host.move("game:call")
    await clock.hurry_until(lambda: host.view["you"]["answered"] == [1, 2])
    await host.move("game:reveal")
    await server.close()
    await host.rejoin((await serve()).url)
    assert (host.view["callerId"], host.view["players"][bot]["bot"]) == (bot, True)
    await clock.hurry_until(lambda: host.view["phase"] == "selecting")
    await host.move("game:pass")
    await clock.hurry_until(lambda: len(host.view["called"]) == 2)


async def test_bots_pause_while_every_human_is_away(url, room, connect, clock):
    (host,) = await room(url, 1, variant="loto", calling="rotating")
    for _ in range(2):
        await host.do("bot:add", personality="hasty")
    watcher = await connect(url)
    await watcher.do("room:watch", code=host.code)
    await host.move("game:call")
    await host.close()
    await until(lambda: not watcher.view["players"][host.id]["connected"])
    for _ in range(20):
        clock.advance(1)
        assert len((await watcher.sync())["called"]) == 1
    await host.rejoin(url)
    await clock.hurry_until(lambda: len(watcher.view["called"]) > 1)


async def test_chat_reaches_everyone_and_waits_for_those_who_rejoin(serve, room):
    server = await serve()
    host, guest = await room(server.url, start=False)
    await guest.do("chat:send", text="สวัสดี")
    assert code_of(await guest.ask("chat:send", text="again")) == "rate_limited"
    await guest.do("reaction:send", reaction="👍")
    await until(lambda: host.view["players"][guest.id].get("reaction"))
    await server.close()
    await host.rejoin((await serve()).url)
    assert [(said["playerId"], said["text"]) for said in host.view["chat"]] == [(guest.id, "สวัสดี")]


async def test_the_microphones_text_is_matched_for_the_caller_alone(url, room):
    host, guest = await room(url)
    assert (await host.do("game:match", heard=["?", "กอไก่", "ขอไข่"]))["symbols"] == ["ก"]
    assert code_of(await guest.ask("game:match", heard=["กอไก่"])) == "not_caller"


async def test_boards_to_print_differ_and_share_their_sets_pool(url, room):
    (host,) = await room(url, 1, start=False, mode="mixed")
    first, second = [await host.do("paper:add", count=20) for _ in range(2)]
    boards = first["boards"] + second["boards"]
    pool = (await host.do("paper:sheets"))["pool"]
    assert first["set"] == second["set"]
    assert len({str(board["cells"]) for board in boards}) == 40
    assert sum(find(boards[-1], symbol) is not None for symbol in pool) == 24
