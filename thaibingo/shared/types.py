"""The nouns of the game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias

PlayerId: TypeAlias = str
Symbol: TypeAlias = str
Cell: TypeAlias = tuple[int, int]
Line: TypeAlias = tuple[Cell, ...]
# None is a free or blank cell.
Cells: TypeAlias = tuple[tuple[Symbol | None, ...], ...]

VariantName: TypeAlias = Literal["thai"]
CallingName: TypeAlias = Literal["rotating", "host"]
Mode: TypeAlias = Literal["consonants", "vowels", "mixed"]
Sound: TypeAlias = Literal["everyone", "caller"]


class Phase(StrEnum):
    LOBBY = "lobby"
    CALLING = "calling"
    SELECTING = "selecting"
    REVEALING = "revealing"
    OVER = "over"


class Action(StrEnum):
    """Something that a view offers its viewer."""

    START = "start"
    CALL = "call"
    SELECT = "select"
    PASS = "pass"
    REVEAL = "reveal"
    MARK = "mark"
    END = "end"
    REMATCH = "rematch"
    LOCK = "lock"
    VOICE = "voice"
    CLUE = "clue"
    CLOSE = "close"


@dataclass(frozen=True, slots=True)
class Settings:
    variant: VariantName = "thai"
    mode: Mode = "consonants"
    obsolete: bool = False
    hints: bool = True
    calling: CallingName = "rotating"
    host_plays: bool = True
    sound: Sound = "everyone"
    same_screen: bool = False
