"""Wins, rounds, lots and paper boards."""

from dataclasses import dataclass

from thaibingo.shared.constants import FIRST_EASIER_SHEET
from thaibingo.shared.types import (
    Cell,
    Cells,
    Line,
    PlayerId,
    Symbol,
)


@dataclass(frozen=True, slots=True)
class Win:
    player_id: PlayerId
    # Kept here because a winner may leave.
    name: str
    # How many calls had been made, less any since taken back.
    # Wins during one call share a place.
    calls: int
    line: tuple[Symbol, ...]
    # The board that won, for the big screen. Empty in a win stored before there was one.
    cells: Cells = ()
    # A paper board's number. Its player has no seat.
    paper: int | None = None


@dataclass(frozen=True, slots=True)
class RoundWinner:
    name: str
    place: int
    paper: int | None


@dataclass(frozen=True, slots=True)
class Round:
    prize: str
    winners: tuple[RoundWinner, ...]


@dataclass(frozen=True, slots=True)
class TieDraw:
    winner_id: PlayerId
    among: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class PaperSet:
    """The room's paper boards, numbered from 1 to `count`."""

    code: str
    count: int
    pool: tuple[Symbol, ...]
    # How many easier boards it has besides, numbered from FIRST_EASIER_SHEET.
    easier: int = 0

    @property
    def numbers(self) -> list[int]:
        easier = range(FIRST_EASIER_SHEET, FIRST_EASIER_SHEET + self.easier)
        return [*range(1, self.count + 1), *easier]


@dataclass(frozen=True, slots=True)
class Claim:
    """A paper board that claimed a win while a call was hidden."""

    number: int
    name: str


@dataclass(frozen=True, slots=True)
class PaperCheck:
    id: int
    number: int
    name: str
    cells: Cells
    called: tuple[Cell, ...]
    # The line that lacks least.
    line: Line

    @property
    def won(self) -> bool:
        return set(self.called).issuperset(self.line)
