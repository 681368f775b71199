"""The seeded fault run: clients drop, repeat and delay intents while servers are killed.

What they play is in `fault_games`.
"""

import asyncio
from collections import Counter
from random import Random
from time import monotonic

import aiohttp

from tests.server.raw import RawSocket
from tests.support.client import apply_patch, code_of

LOST = (aiohttp.ClientError, TypeError, OSError)


class Player:
    def __init__(self, table, name):
        self.table, self.name = table, name
        self.random = Random(table.random.random())
        self.socket = self.seat = self.view = None

    async def do(self, event, **payload):
        """Sends an intent with one request id until it is answered, however badly that goes."""
        payload["requestId"] = f"{self.random.getrandbits(128):032x}"
        async with asyncio.timeout(120):
            while True:
                try:
                    ack = await self._try(event, payload)
                    if not ack.get("error", {}).get("retryable"):
                        self.table.counts["acks"] += 1
                        return ack
                except LOST:
                    self.hang_up()
                await asyncio.sleep(0.05)

    def hang_up(self):
        if self.socket:
            self.socket.transport.abort()
        self.socket = None

    async def _try(self, event, payload):
        if self.socket is None:
            self.socket = await RawSocket(
                self.table.http, self.random.choice(self.table.urls)
            ).open()
            again = {**(self.seat or {}), "page": self.name, "takeOver": False}
            if self.seat and not (ack := await self._ask("room:rejoin", again))["ok"]:
                assert ack["error"].get("retryable"), ack
                raise ConnectionError
        fault = self.random.choice(
            ["drop", "repeat", "delay", *[None] * 12] if self.table.faulty else [None]
        )
        if fault:
            self.table.counts[fault] += 1
        if fault == "delay":
            await asyncio.sleep(self.random.random() / 20)
        ack = await self._ask(event, payload, hear=fault != "drop")
        if fault == "repeat" and ack["ok"]:
            again = await self._ask(event, payload)
            assert "view" in ack or again == ack or again["error"].get("retryable")
        return ack

    async def _ask(self, event, payload, hear=True):
        if not hear:
            await self.socket.send_event(event, **payload)
            await asyncio.sleep(self.random.random() / 500)
            raise ConnectionError
        ack = await self.socket.ask(event, **payload)
        events, self.socket.events = self.socket.events, []
        if ["room:gone", {"reason": "replaced"}] in events:
            # A request on a connection that this player dropped came late. The page rejoins too.
            self.table.counts["displaced"] += 1
            raise ConnectionError
        for name, data in events:
            assert name == "state:patch", (name, data)
            apply_patch(self.view, data)
        # At the end, patches alone must lead to the server's view.
        if "view" in ack and not (event == "state:sync" and self.table.is_still):
            self.view = ack["view"]
        if "token" in ack:
            self.seat = {"code": ack["code"], "token": ack["token"]}
        return ack


class Table:
    """Three players in one room after another. A subclass has the game, and its own account."""

    def __init__(self, http, urls, seed, counts):
        self.http, self.urls, self.counts = http, urls, counts
        self.random = Random(seed)
        self.faulty, self.is_still = True, False
        self.host, *_ = self.players = [Player(self, name) for name in "ABC"]

    async def play(self, over):
        await self.begin()
        while not over.is_set():
            await self.step()
        # With no more faults, one more step arrives as patches alone for two of the players.
        self.faulty = False
        await self.step()
        self.is_still = True
        for player in self.players:
            await self._assert_patches_catch_up(player)
            await self.check(player)

    async def must(self, player, event, **payload):
        ack = await player.do(event, **payload)
        assert code_of(ack) == "ok", (event, ack)
        self.counts[event] += 1
        return ack

    async def view_of(self, player):
        return (await self.must(player, "state:sync"))["view"]

    async def move_to_a_new_room(self, settings):
        for player in self.players:
            player.hang_up()
            player.seat = None
        await self.must(self.host, "room:create", name="A", page="A", settings=settings)
        for player in self.players[1:]:
            code = self.host.seat["code"]
            await self.must(player, "room:join", code=code, name=player.name, page=player.name)

    async def _assert_patches_catch_up(self, player):
        give_up = monotonic() + 10
        while (view := await self.view_of(player)) != player.view:
            assert monotonic() < give_up, (player.view, view)
            await asyncio.sleep(0.05)


async def run(http, servers, games, kills, seed):
    """Returns how often each thing happened."""
    random, counts, over = Random(seed), Counter(), asyncio.Event()
    urls = [server.url for server in servers]

    async def kill():
        for _ in range(kills):
            # Each kill waits for some play, so that it has something to lose.
            goal = counts["acks"] + random.randrange(10, 150)
            while counts["acks"] < goal:  # noqa: ASYNC110
                await asyncio.sleep(random.random() / 100)
            victim = random.choice(servers)
            victim.stop()
            counts["kills"] += 1
            await victim.start()
        over.set()

    async with asyncio.TaskGroup() as group:
        group.create_task(kill())
        for game in games:
            group.create_task(game(http, urls, random.random(), counts).play(over))
    return counts
