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

VariantName: TypeAlias = Literal["thai", "loto"]
CallingName: TypeAlias = Literal["rotating", "host", "auto", "none"]
Mode: TypeAlias = Literal["consonants", "vowels", "mixed"]
Sound: TypeAlias = Literal["everyone", "caller", "screen"]
Size: TypeAlias = Literal[3, 4, 5]
Goal: TypeAlias = Literal["line", "full"]
PersonalityName: TypeAlias = Literal[
    "beginner", "steady", "expert", "hasty", "rival", "teacher", "random"
]
Reaction: TypeAlias = Literal["👍", "👏", "🎉", "😂", "😮", "😢", "😅", "🤔", "🔥", "❤️", "🙏", "🍀"]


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
    UNDO = "undo"
    PAUSE = "pause"
    SKIP = "skip"
    CARDS = "cards"
    CHAT = "chat"
    REACT = "react"
    END = "end"
    REMATCH = "rematch"
    # Everything that a host may do in any phase: settings, seats, bots, the lock and so on.
    MANAGE = "manage"


@dataclass(frozen=True, slots=True)
class Word:
    word: str
    meaning: str = ""
    spoken: str = ""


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
    chat: bool = True
    # Seconds between automatic calls; where calls are hidden, the time to answer.
    interval: int = 5
    auto_mark: bool = False
    by_ear: bool = False
    size: Size = 5
    goal: Goal = "line"
    # The deck is the words if there are any, else these letters, else the mode's.
    letters: tuple[Symbol, ...] = ()
    words: tuple[Word, ...] = ()
    # Symbols to practise: they are dealt first, with their look-alikes, and drawn sooner.
    focus: tuple[Symbol, ...] = ()
