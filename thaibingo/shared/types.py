"""The nouns of the game."""

# `_setting` gives a dataclass field, which ruff takes for a shared default.
# ruff: noqa: RUF009

from dataclasses import MISSING, dataclass
from enum import StrEnum
from typing import Literal, TypeAlias

from thaibingo.shared.constants import (
    MAX_CARDS,
    MAX_INTERVAL,
    MAX_PRIZES,
    MAX_SYLLABLE_PARTS,
    MAX_TONE_FAMILIES,
    MAX_WORDS,
    MIN_INTERVAL,
)
from thaibingo.shared.declaration import setting as _setting

PlayerId: TypeAlias = str
Symbol: TypeAlias = str
Cell: TypeAlias = tuple[int, int]
Line: TypeAlias = tuple[Cell, ...]
# None is a free or blank cell.
Cells: TypeAlias = tuple[tuple[Symbol | None, ...], ...]

VariantName: TypeAlias = Literal["thai", "loto"]
CallingName: TypeAlias = Literal["rotating", "host", "auto", "none"]
DeckName: TypeAlias = Literal["letters", "syllables", "tones", "topic", "words", "numbers"]
DeckLanguage: TypeAlias = Literal["th", "vi", "en"]
Mode: TypeAlias = Literal["consonants", "vowels", "mixed"]
Sound: TypeAlias = Literal["everyone", "caller", "screen"]
TopicName: TypeAlias = Literal[
    "none", "animals", "food", "colours", "family", "body", "school", "numbers", "verbs"
]
# Hear it and find the word; see its picture and find the word; or read it and find its picture.
Task: TypeAlias = Literal["listen", "picture", "read"]
Size: TypeAlias = Literal[3, 4, 5]
# A game waits for an answer to a bot's call, or for the tap that lets the caller speak.
WaitReason: TypeAlias = Literal["answer", "sound"]
# A verse before each number: said by the room's voice, or sung by whoever calls.
Verses: TypeAlias = Literal["none", "spoken", "sung"]
# 24 is "hai mươi bốn", "hăm bốn" or "hai mươi tư".
NumberWords: TypeAlias = Literal["plain", "southern", "northern"]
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
    # A verse leads up to a number, which is still hidden.
    SINGING = "singing"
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
    roman: str = ""
    # An emoji.
    picture: str = ""


@dataclass(frozen=True, slots=True)
class Syllables:
    """Every rightly spelled way to join these symbols. "" is no final, or no mark."""

    initials: tuple[Symbol, ...] = _setting(MISSING, range=(0, MAX_SYLLABLE_PARTS))
    vowels: tuple[Symbol, ...] = _setting(MISSING, range=(0, MAX_SYLLABLE_PARTS))
    finals: tuple[Symbol, ...] = _setting((), range=(0, MAX_SYLLABLE_PARTS))
    marks: tuple[Symbol, ...] = _setting((), range=(0, MAX_SYLLABLE_PARTS))


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Settings:
    """The one declaration of each setting. Its checks, its view and the page's types follow."""

    variant: VariantName = _setting("thai")
    mode: Mode = _setting("consonants", variant="thai")
    obsolete: bool = _setting(False, variant="thai")
    hints: bool = _setting(True, live=True)
    calling: CallingName = _setting("rotating", live=True)
    host_plays: bool = _setting(True)
    sound: Sound = _setting("everyone", live=True)
    same_screen: bool = _setting(False)
    chat: bool = _setting(True, live=True)
    # Seconds between automatic calls; where calls are hidden, the time to answer.
    interval: int = _setting(5, live=True, range=(MIN_INTERVAL, MAX_INTERVAL))
    auto_mark: bool = _setting(False, live=True, variant="loto", refused_elsewhere=True)
    by_ear: bool = _setting(False, variant="thai", refused_elsewhere=True)
    size: Size = _setting(5, variant="thai")
    goal: Goal = _setting("line", variant="thai")
    letters: tuple[Symbol, ...] = _setting((), variant="thai", range=(0, MAX_WORDS))
    words: tuple[Word, ...] = _setting(
        (), variant="thai", range=(0, MAX_WORDS), counted_as="wordCount"
    )
    # Symbols to practise: they are dealt first, with their look-alikes, and drawn sooner.
    focus: tuple[Symbol, ...] = _setting((), variant="thai", range=(0, MAX_WORDS))
    # The language of `words`.
    language: Literal["auto", "th", "vi", "en"] = _setting("auto", variant="thai")
    syllables: Syllables = _setting(Syllables((), ()), variant="thai")
    # Each syllable stands for all that differ from it only in tone.
    tones: tuple[Symbol, ...] = _setting((), variant="thai", range=(0, MAX_TONE_FAMILIES))
    topic: TopicName = _setting("none", variant="thai")
    task: Task = _setting("listen", variant="thai")
    # Whether too few symbols for the board repeat, on boards and in calls, or are refused.
    fit: bool = _setting(False, variant="thai")
    # Of the evening, or the lesson.
    title: str = _setting("", live=True)
    # One for each round. "" is a round without one.
    prizes: tuple[str, ...] = _setting((), live=True, range=(0, MAX_PRIZES))
    max_cards: int = _setting(MAX_CARDS, variant="loto", range=(1, MAX_CARDS))
    keep_cards: bool = _setting(False, live=True, variant="loto")
    # Whether chat appears on the big screen.
    greetings: bool = _setting(False, live=True)
    verses: Verses = _setting("none", live=True, variant="loto")
    number_words: NumberWords = _setting("plain", live=True, variant="loto")
    # Whether a caller's call is revealed by itself, once everyone has answered.
    auto_reveal: bool = _setting(False, live=True, variant="thai")
