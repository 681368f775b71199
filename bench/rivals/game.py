"""Call, answer, reveal."""

import random
from typing import Any

POOL = list("กขคฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ")


class Game:
    def __init__(self, seats: int) -> None:
        self.phase, self.turn, self.caller, self.pending = "calling", 1, 0, ""
        self.called: list[str] = []
        self.boards = [_deal() for _ in range(seats)]

    def play(self, seat: int, move: dict[str, Any]) -> None:
        kind = move["kind"]
        phase = "calling" if kind == "call" else "selecting"
        is_allowed = kind == "answer" or seat == self.caller
        if not (is_allowed and self.phase == phase and move["turn"] == self.turn):
            raise ValueError("refused")
        if kind == "call":
            self.phase, self.turn, self.pending = "selecting", self.turn + 1, move["symbol"]
        elif kind == "answer":
            self.boards[seat]["selected"] = move["cell"]
        else:
            self._reveal()

    def view(self, seat: int) -> dict[str, Any]:
        players = {
            str(number): {"name": f"Player {number}", "answered": "selected" in board}
            for number, board in enumerate(self.boards)
        }
        return {
            "phase": self.phase,
            "turn": self.turn,
            "callerId": str(self.caller),
            "players": players,
            "pool": POOL,
            "called": self.called,
            "you": {"id": str(seat), "cue": self.pending, "boards": [self.boards[seat]]},
        }

    def _reveal(self) -> None:
        for board in self.boards:
            cell = board.pop("selected", None)
            if cell and board["cells"][cell[0]][cell[1]] == self.pending:
                board["marked"].append(cell)
        self.called.append(self.pending)
        self.phase, self.pending = "calling", ""
        self.caller = (self.caller + 1) % len(self.boards)


def _deal() -> dict[str, Any]:
    symbols: list[str | None] = [*random.sample(POOL, 24)]
    symbols.insert(12, None)
    return {"cells": [symbols[row : row + 5] for row in range(0, 25, 5)], "marked": []}
