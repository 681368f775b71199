"""One room's players. They play rightly, and after each turn check what the server told them."""

import asyncio
import secrets
from collections.abc import Sequence
from time import perf_counter

from bench.players import Player, WrongStateError


class Table:
    def __init__(self, players: Sequence[Player]) -> None:
        self.players = players
        self._called: list[str] = []
        self._marks: dict[Player, list[list[int]]] = {player: [] for player in players}
        # Seconds from each call until the last player had it.
        self.call_delays: list[float] = []

    @property
    def intents_a_turn(self) -> int:
        return len(self.players) + 2

    async def seat(self) -> None:
        room = {"room": secrets.token_hex(4), "seats": len(self.players)}

        async def sit(seat: int) -> None:
            await (await self.players[seat].connect()).sit(room, seat)

        await sit(0)
        await asyncio.gather(*map(sit, range(1, len(self.players))))

    async def start(self) -> None:
        await self.players[0].start()
        await asyncio.gather(*(p.sees(lambda v: v["phase"] == "calling") for p in self.players))

    async def close(self) -> None:
        await asyncio.gather(*(player.close() for player in self.players))

    async def play(self, turns: int) -> None:
        for _ in range(turns):
            await self.call()
            await asyncio.gather(*map(self.answer, self.players))
            await self.reveal()

    async def call(self) -> None:
        view = self.players[0].view
        self._caller = next(p for p in self.players if p.view["you"]["id"] == view["callerId"])
        self._symbol, turn = view["pool"][len(self._called)], view["turn"]
        self._turn = turn + 1
        heard = [player.sees(lambda v: v["turn"] > turn) for player in self.players]
        sent_at = perf_counter()
        await self._caller.move({"kind": "call", "turn": turn, "symbol": self._symbol})
        self.call_delays.append(max([await each for each in heard]) - sent_at)

    async def answer(self, player: Player) -> None:
        cell = None
        for row, symbols in enumerate(player.view["you"]["boards"][0]["cells"]):
            if self._symbol in symbols:
                self._marks[player].append(cell := [row, symbols.index(self._symbol)])
        await player.move({"kind": "answer", "turn": self._turn, "cell": cell})

    async def reveal(self) -> None:
        self._called.append(self._symbol)
        await self._caller.move({"kind": "reveal", "turn": self._turn})
        for player in self.players:
            await player.sees(lambda v: v["phase"] != "selecting")
            view = player.view
            found = (view["turn"], view["called"], view["you"]["boards"][0]["marked"])
            if found != (wanted := (self._turn, self._called, self._marks[player])):
                raise WrongStateError(f"{type(player).__name__} has {found}, not {wanted}")
