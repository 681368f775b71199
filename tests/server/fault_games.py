"""What is played in the fault run. Each keeps its own account, from acks, to hold the server to."""

import asyncio
from contextlib import suppress
from random import Random

from tests.server.faults import LOST, Table
from tests.server.picture_api import Pictures, jpeg
from tests.server.test_homework import SHEET, Api, result
from tests.support.client import find

DECKS = {
    "letters": {},
    "words": {
        "words": [
            {"word": word} for word in ["ปู", "ม้า", "ไก่", "งู", "ลิง", "เสือ", "นก", "ปลา", "หมี", "กบ"]
        ]
    },
    "topic": {"topic": "animals"},
    "syllables": {"syllables": {"initials": list("กดตป"), "vowels": ["-า", "-ี", "-ู"]}},
    "tones": {"tones": ["กา", "ตี"]},
}
PRIZES = ["Lì xì", "Bánh chưng", "Mứt"]


class Album:
    """The pictures of a room or a homework. Each that was acknowledged must be served."""

    def __init__(self, game, owner, token):
        self.apis = [Pictures(game.http, url, owner, token) for url in game.urls]
        self.random, self.counts, self.kept = game.random, game.counts, []

    async def step(self):
        picture = jpeg(self.random.random(), size=20_000)
        assert await self._ask(Pictures.put, picture) == "ok"
        self.kept.append(picture)
        if len(self.kept) > 3:
            dropped = self.kept.pop(0)
            assert await self._ask(Pictures.keep_only, *self.kept) == []
            assert await self._ask(Pictures.status_of, dropped) == 404
        await self.expect(200)
        self.counts["picture"] += 1

    async def expect(self, status):
        for picture in self.kept:
            assert await self._ask(Pictures.status_of, picture) == status

    async def _ask(self, question, *given):
        async with asyncio.timeout(120):
            while True:
                with suppress(*LOST):
                    answer = await question(self.random.choice(self.apis), *given)
                    if answer not in ("storage_failed", 503):
                        return answer
                await asyncio.sleep(0.02)


class Lesson(Table):
    """Thai Bingo, with another deck in each room, and easier boards for some."""

    async def begin(self):
        self.deck = self.random.choice(list(DECKS))
        await self.move_to_a_new_room({"calling": "host", "size": 3, **DECKS[self.deck]})
        self.easier = self.random.sample(self.players, self.random.randint(1, 2))
        await self.must(self.host, "room:easier", names=[each.name for each in self.easier])
        self.turn = (await self.must(self.host, "game:start"))["turn"]
        self.called, self.marks, self.boards = [], {}, {}
        self.album = Album(self, f"rooms/{self.host.seat['code']}", self.host.seat["token"])
        for player in self.players:
            view = await self.view_of(player)
            self.pool = view["pool"]
            self.boards[player], self.marks[player] = view["you"]["boards"][0]["cells"], set()
        self.counts[f"deck:{self.deck}"] += 1

    async def step(self):
        if len(self.called) == len(self.pool):
            await self.begin()
        symbol = self.random.choice([s for s in self.pool if s not in self.called])
        call = await self.must(self.host, "game:call", turn=self.turn, symbol=symbol)
        assert call["turn"] == self.turn + 1
        self.turn += 1
        await asyncio.gather(*(self._answer(player, symbol) for player in self.players))
        await self.must(self.host, "game:reveal", turn=self.turn)
        self.called.append(symbol)
        await self.album.step()
        await self.check(self.random.choice(self.players))

    async def _answer(self, player, symbol):
        if cell := find({"cells": self.boards[player]}, symbol):
            await self.must(player, "game:select", turn=self.turn, row=cell[0], col=cell[1])
            self.marks[player].add(cell)
        else:
            await self.must(player, "game:pass", turn=self.turn)

    async def check(self, player):
        view = await self.view_of(player)
        (board,) = view["you"]["boards"]
        assert (view["turn"], view["pool"], view["called"]) == (self.turn, self.pool, self.called)
        assert board["cells"] == self.boards[player]
        assert set(map(tuple, board["marked"])) == self.marks[player]
        assert board["result"] == "right"
        level = (len(board["cells"]), "easier" in board, "helped" in board)
        assert level == ((2, True, True) if player in self.easier else (3, False, False))
        names = [each.name for each in self.easier] if player is self.host else None
        assert view["you"].get("easier") == names
        assert [seat["name"] for seat in view["players"].values()] == ["A", "B", "C"]


class Evening(Table):
    """Lô tô for prizes, on phones that mark by themselves and on paper. Some rounds have verses."""

    async def begin(self):
        settings = {"variant": "loto", "autoMark": True, "prizes": PRIZES}
        await self.move_to_a_new_room(settings)
        self.paper, self.rounds = {}, []
        for player in self.players:
            await self.must(player, "cards:count", count=self.random.randint(1, 4))
        await self._begin_round()

    async def _begin_round(self):
        added = (await self.must(self.host, "paper:add", count=4))["boards"]
        assert [board["number"] for board in added] == [len(self.paper) + n for n in (1, 2, 3, 4)]
        self.paper |= {board["number"]: board["cells"] for board in added}
        self.verses = self.random.choice(["none", "sung"])
        await self.must(self.host, "room:settings", settings={"verses": self.verses})
        self.turn = (await self.must(self.host, "game:start"))["turn"]
        # `wins` has each winner's name, and how many calls had been made.
        self.called, self.wins, self.cards = [], {}, {}
        for player in self.players:
            self.cards[player] = [b["cells"] for b in (await self.view_of(player))["you"]["boards"]]
        # Drawn from all ninety, most calls would come before anybody is near a win.
        everyones = [*self.paper.values(), *(card for hand in self.cards.values() for card in hand)]
        rows = [self.random.choice(card) for card in self.random.sample(everyones, 4)]
        self.bag = sorted({number for row in rows for number in row if number})
        self.random.shuffle(self.bag)

    async def step(self):
        if not self.bag:
            await self._end_round()
        call = await self.must(self.host, "game:call", turn=self.turn, symbol=self.bag[-1])
        assert call["turn"] == self.turn + 1
        self.turn += 1
        if self.verses == "sung":
            await self._sing()
        self.called.append(self.bag.pop())
        for player, hand in self.cards.items():
            if any(map(self._has_a_row, hand)):
                self.wins.setdefault(player.name, len(self.called))
        await self._check_paper()
        await self.check(self.random.choice(self.players))

    async def _sing(self):
        """The ball comes by itself if a fault keeps the singer away for long."""
        view = await self.view_of(self.random.choice(self.players))
        assert view["called"] == (self.called if view["verse"] else [*self.called, self.bag[-1]])
        ack = await self.host.do("game:reveal", turn=self.turn)
        assert ack["ok"] or ack["error"]["code"] == "wrong_phase", ack
        self.counts["verse"] += 1

    async def _check_paper(self):
        unclaimed = [number for number in self.paper if f"P{number}" not in self.wins]
        full = [number for number in unclaimed if self._has_a_row(self.paper[number])]
        for number in full or self.random.sample(unclaimed, min(1, len(unclaimed))):
            ack = await self.must(self.host, "paper:check", number=number, name=f"P{number}")
            assert ack["won"] == bool(full)
            if full and self.random.random() < 0.2:
                await self.must(self.host, "paper:takeBack", number=number)
            elif full:
                self.wins[f"P{number}"] = len(self.called)

    async def _end_round(self):
        await self.must(self.host, "game:end")
        self.rounds.append({"prize": PRIZES[len(self.rounds)], "winners": self._places()})
        await self.must(self.host, "game:rematch")
        if len(self.rounds) < len(PRIZES):
            await self._begin_round()
        else:
            await self._check_rounds(self.host)
            await self.begin()

    async def check(self, player):
        view = await self.view_of(player)
        assert (view["turn"], view["called"]) == (self.turn, self.called)
        assert view["paper"]["count"] == len(self.paper)
        await self._check_rounds(player)
        assert [(each["name"], each["place"]) for each in view["winners"]] == self._places()
        assert [board["cells"] for board in view["you"]["boards"]] == self.cards[player]
        for board in view["you"]["boards"]:
            found = filter(None, (find(board, number) for number in self.called))
            assert list(map(tuple, board["marked"])) == list(found)

    async def _check_rounds(self, player):
        """A view names only a round's first five winners."""
        listed = (await self.must(player, "rounds:list"))["rounds"]
        assert self.rounds == [
            {"prize": each["prize"], "winners": [(w["name"], w["place"]) for w in each["winners"]]}
            for each in listed
        ]

    def _has_a_row(self, card):
        return any(set(self.called).issuperset(filter(None, row)) for row in card)

    def _places(self):
        moments = sorted(set(self.wins.values()))
        return [(name, moments.index(calls) + 1) for name, calls in self.wins.items()]


class Homework:
    """A teacher sets one after another, pupils hand in, and she strikes some results out."""

    def __init__(self, http, urls, seed, counts):
        self.apis = [Api(http, url) for url in urls]
        self.http, self.urls, self.random, self.counts = http, urls, Random(seed), counts

    async def play(self, over):
        while not over.is_set():
            secret, kept = f"{self.random.getrandbits(128):032x}", []
            path = f"/{(await self._ask('POST', '', secret, json=SHEET))['code']}"
            album = Album(self, f"homework{path}", secret)
            for number in range(10):
                await album.step()
                assert (await self._ask("POST", f"{path}/results", json=result(number)))["ok"]
                if self.random.random() < 0.2:
                    gone = f"{path}/results/{result(number)['id']}"
                    assert (await self._ask("DELETE", gone, secret))["ok"]
                else:
                    kept.append(result(number))
                found = (await self._ask("GET", f"{path}/results", secret))["results"]
                assert sorted(found, key=lambda each: each["id"]) == kept
                self.counts["homework:result"] += 1
            assert (await self._ask("GET", path))["sheet"] == SHEET
            await self._ask("DELETE", path, secret)
            assert (await self._ask("GET", path))["error"]["code"] == "not_found"
            await album.expect(404)

    async def _ask(self, *request, **options):
        async with asyncio.timeout(120):
            while True:
                await asyncio.sleep(0.02)
                try:
                    answer = await self.random.choice(self.apis).ask(*request, **options)
                except LOST:
                    continue
                if answer["ok"] or answer["error"]["code"] != "storage_failed":
                    return answer
