"""A Lô tô room in which everyone holds four cards."""

import asyncio
from collections.abc import Awaitable, Callable
from time import perf_counter

from bench.players import ThaiBingoPlayer, WrongStateError
from bench.servers import Lab, Server

NUMBERS = 90


class _Guest(ThaiBingoPlayer):
    """Takes in patches without applying them: 500 phones would do that side by side."""

    def _receive(self, frame: bytes) -> None:
        if frame.startswith(b"43"):
            super()._receive(frame)
        elif (at := frame.find(b'["/turn",')) >= 0:
            self.view["turn"] = int(frame[at + 9 : frame.index(b"]", at)])


class Hall:
    """The host applies every patch, and is checked against the server."""

    def __init__(self, lab: Lab, server: Server, seats: int) -> None:
        self.host = ThaiBingoPlayer(lab.http, server.port)
        self.guests = [_Guest(lab.http, server.port) for _ in range(seats - 1)]
        self.players = [self.host, *self.guests]
        # For each call: seconds until the last player had it, and the bytes that a guest got.
        self.calls: list[tuple[float, float]] = []

    async def seat(self) -> None:
        settings = {"variant": "loto", "autoMark": True}
        await self.host.connect()
        code = (await self.host.enter("room:create", {"name": "Host", "settings": settings}))[
            "code"
        ]

        async def sit(number: int, guest: _Guest) -> None:
            await guest.connect()
            await guest.enter("room:join", {"code": code, "name": f"Guest {number}"})

        await asyncio.gather(*(sit(*each) for each in enumerate(self.guests)))
        await self.everyone(lambda player: player.do("cards:count", {"count": 4}))

    async def everyone(self, step: Callable[[ThaiBingoPlayer], Awaitable[object]]) -> None:
        await asyncio.gather(*map(step, self.players))

    async def call(self, count: int, gap: float = 0) -> None:
        for _ in range(count):
            turn, received = self.host.view["turn"], self._bytes_in()
            heard = [p.sees(lambda view, turn=turn: view["turn"] > turn) for p in self.players]  # type: ignore[misc]
            sent_at = perf_counter()
            await self.host.do("game:call", {"turn": turn})
            delay = max([await each for each in heard]) - sent_at
            await asyncio.sleep(gap)
            self.calls.append((delay, (self._bytes_in() - received) / len(self.guests)))

    async def mark_automatically(self, is_on: bool) -> None:
        await self.host.do("room:settings", {"settings": {"autoMark": is_on}})

    async def use_paper(self) -> None:
        await self.host.do("paper:add", {"count": 500})
        for event in ("paper:sheets", "paper:near"):
            await self.host.do(event, {})

    async def rematch(self) -> None:
        await self.host.do("game:rematch", {})
        await self.host.start()

    async def check(self) -> None:
        # The roster may follow a moment late.
        await asyncio.sleep(0.3)
        patched = self.host.view
        if (await self.host.do("state:sync", {}))["view"] != patched:
            raise WrongStateError("Patches did not lead to the server's view.")

    def _bytes_in(self) -> int:
        return sum(guest.bytes_in for guest in self.guests)
