"""The rooms that each release stored (see write_rooms.py), and what it takes to play on in them."""

import json
from pathlib import Path

from tests.support.client import Client

# The fixtures must never expire.
A_CENTURY = 100 * 365 * 24 * 3600


def releases_with(kind):
    return sorted(path.parent.name for path in Path(__file__).parent.glob(f"*/{kind}.json"))


RELEASES = releases_with("sqlite")


def fixture(release, kind):
    return json.loads((Path(__file__).parent / release / f"{kind}.json").read_text("utf-8"))


def summary(view):
    """What a player would miss. Later versions may add to a view, so it is not kept whole."""
    boards = view["you"]["boards"]
    return {
        **{key: view[key] for key in ("phase", "turn", "called", "pool", "hostId", "settings")},
        "players": {id_: player["name"] for id_, player in view["players"].items()},
        "winners": [(win["playerId"], win["line"]) for win in view["winners"]],
        "chat": [message["text"] for message in view["chat"]],
        "you": view["you"]["id"],
        "boards": [[each["cells"], each["marked"], each.get("selected")] for each in boards],
    }


def assert_same_game(view, saw):
    now = json.loads(json.dumps(summary(view)))
    now["settings"] = {name: now["settings"][name] for name in saw["settings"]}
    assert now == saw


async def play_on(game, host):
    """Takes each stored game a step further, in a way that rests on what was stored."""
    before = await host.sync()
    board = before["you"]["boards"][0]
    if game == "mid_call":
        await host.move("game:reveal")
        after = await host.sync()
        assert after["called"] == board["cells"][0][:2]
        assert after["you"]["boards"][0]["marked"] == [[0, 0], [0, 1]]
    elif game == "word_list":
        await host.move("game:call", symbol=board["cells"][0][2])
        await host.answer(board["cells"][0][2])
        await host.move("game:reveal")
        assert [win["playerId"] for win in (await host.sync())["winners"]] == [host.id]
    elif game == "evening":
        (first,) = before["rounds"]
        assert (first["prize"], first["winners"][0]["name"]) == ("Bánh chưng", "Bà Tư")
        assert (await host.do("paper:check", number=1))["won"] is False
        (sheet,) = (await host.do("paper:sheets"))["boards"]
        for symbol in filter(None, sheet["cells"][1]):
            if symbol not in before["called"]:
                await host.move("game:call", symbol=symbol)
        assert before["called"][0] in sheet["cells"][1]
        await host.do("paper:check", number=1)
        assert [win["paper"] for win in (await host.sync())["winners"]] == [1]
    else:
        assert [win["playerId"] for win in before["winners"]] == [host.id]
        if game == "loto":
            assert [each["playerId"] for each in before["you"]["boards"]].count(host.id) == 2
            await host.move("game:call")
            assert (await host.sync())["called"][:-1] == before["called"]
            await host.do("game:end")
        await host.do("game:rematch")
        after = await host.sync()
        assert (after["called"], after["winners"]) == ([], [])
        assert after["players"][host.id]["wins"] == 1


class DeviceClient(Client):
    """A `Client` of a `DeviceRoom`, whose clock stands still."""

    def __init__(self, room, token, now):
        super().__init__()
        self._room, self._now, self.token = room, now, token
        self.snapshot = None

    async def ask(self, event, **payload):
        token = self.token if event in ("room:create", "room:rejoin") else ""
        step = json.loads(self._room.step(self._now, event, json.dumps(payload), token))
        self.snapshot, ack = step["snapshot"] or self.snapshot, step["ack"]
        if token and ack["ok"]:
            self.code, self.id = ack["code"], ack["playerId"]
        self.view = ack.get("view", self.view)
        return ack
