"""Syllables that the game spells by itself: from chosen parts, or in every tone."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import prod
from random import Random
from typing import Self

from thaibingo.engine.decks.spelled import SpelledDeck
from thaibingo.engine.fixed_random import FixedRandom
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.reading import (
    FIRST_EDITION,
    LATEST_EDITION,
    Edition,
    Read,
    Syllable,
    compose,
    read_syllable,
    tone_family,
)
from thaibingo.shared.types import Settings, Syllables, Symbol

# A deck with more ways to join its parts lists only some. A game may still draw on any.
_MOST_LISTED = 400
# A game takes its syllables from so few ways that each has near neighbours: ตู, ดู, ตี.
_MOST_FOR_A_GAME = 120


class _GeneratedDeck(SpelledDeck):
    def __init__(self, syllables: Iterable[Syllable], edition: Edition) -> None:
        self._edition = edition
        self._syllables = _by_text(syllables)
        super().__init__(list(self._syllables))

    @property
    def count(self) -> int:
        return len(set(map(self._edition.sound, self._syllables.values())))

    def read(self, symbol: Symbol) -> Read | None:
        syllables = self._as_syllables(symbol)
        return Read(syllables, "rule") if syllables else None

    def _as_syllables(self, symbol: Symbol) -> tuple[Syllable, ...]:
        syllable = self._syllables.get(symbol) or read_syllable(symbol)
        return (syllable,) if syllable else ()

    def _one_of_each_sound(self, symbols: Iterable[Symbol], most: int) -> list[Symbol]:
        kept: dict[str, Symbol] = {}
        for symbol in symbols:
            if len(kept) == most:
                break
            (syllable,) = self._as_syllables(symbol)
            kept.setdefault(self._edition.sound(syllable), symbol)
        return list(kept.values())


class SyllableDeck(_GeneratedDeck):
    name = "syllables"
    is_hand_picked = True

    def __init__(self, choice: Syllables, edition: Edition = LATEST_EDITION) -> None:
        self._choice = choice
        parts = (choice.initials, choice.vowels, choice.finals or [""], choice.marks or [""])
        self._parts = [list(dict.fromkeys(symbols)) for symbols in parts]
        ways = range(prod(map(len, self._parts)))
        self.has_more = len(ways) > _MOST_LISTED
        listed = sorted(FixedRandom(0).sample(ways, min(len(ways), _MOST_LISTED)))
        super().__init__(_spelled(map(self._way, listed), edition), edition)

    @classmethod
    def of_parts(cls, settings: Settings) -> Self | None:
        choice = settings.syllables
        return cls(choice) if choice != Syllables((), ()) else None

    def in_edition(self, edition: Edition) -> Self:
        return self if edition is self._edition else type(self)(self._choice, edition)

    def _way(self, number: int) -> list[Symbol]:
        way: list[Symbol] = []
        for symbols in reversed(self._parts):
            number, at = divmod(number, len(symbols))
            way.insert(0, symbols[at])
        return way

    def check(self) -> Refusal | None:
        initials, vowels, finals, marks = self._parts
        sound = {
            "initials": initials and all(compose(initial, "-า") for initial in initials),
            "vowels": vowels and _are("vowel", vowels),
            "finals": _are("consonant", filter(None, finals)),
            "marks": _are("tone", filter(None, marks)),
        }
        for part, is_sound in sound.items():
            if not is_sound:
                detail = f"`syllables.{part}` is empty, or holds something that isn't one."
                return Refusal(ErrorCode.BAD_SETTINGS, detail)
        return None

    def look_alikes(self, symbol: Symbol) -> list[Symbol]:
        return [
            text
            for syllable in self._as_syllables(symbol)
            for text, other in self._syllables.items()
            if sum(map(str.__ne__, _parts(syllable), _parts(other))) == 1
        ]

    def pool(self, most: int, focus: Sequence[Symbol], random: Random) -> tuple[Symbol, ...]:
        parts = [list(symbols) for symbols in self._parts]
        while prod(map(len, parts)) > _MOST_FOR_A_GAME:
            longest = max(parts, key=len)
            longest.pop(random.randrange(len(longest)))
        near = list(_by_text(_spelled(product(*parts), self._edition)))
        wanted = [symbol for symbol in focus if self.has(symbol)]
        spare = random.sample(self.symbols, len(self.symbols))
        chosen = self._one_of_each_sound([*wanted, *random.sample(near, len(near)), *spare], most)
        return tuple(sorted(chosen, key=self._place))

    def has(self, symbol: Symbol) -> bool:
        if symbol in self._syllables:
            return True
        syllable = read_syllable(symbol)
        if syllable is None or not all(map(list.__contains__, self._parts, _parts(syllable))):
            return False
        return symbol in _by_text(_spelled([_parts(syllable)], self._edition))

    def _place(self, symbol: Symbol) -> list[int]:
        (syllable,) = self._as_syllables(symbol)
        pairs = zip(self._parts, _parts(syllable), strict=True)
        return [symbols.index(part) if part in symbols else 0 for symbols, part in pairs]


class ToneDeck(_GeneratedDeck):
    name = "tones"

    def __init__(self, bases: Sequence[Symbol], edition: Edition = LATEST_EDITION) -> None:
        self._bases = bases
        self._families = [tone_family(base, edition) for base in bases]
        members = (read_syllable(text) for family in self._families for text in family)
        super().__init__(filter(None, members), edition)

    @classmethod
    def of_families(cls, settings: Settings) -> Self | None:
        return cls(settings.tones) if settings.tones else None

    def in_edition(self, edition: Edition) -> Self:
        return self if edition is self._edition else type(self)(self._bases, edition)

    def check(self) -> Refusal | None:
        # A lesson that an earlier edition took may have been printed.
        for number, (base, family) in enumerate(zip(self._bases, self._families, strict=True), 1):
            if not family and not tone_family(base, FIRST_EDITION):
                return Refusal(ErrorCode.NOT_A_SYLLABLE, facts={"number": number})
        return None

    def look_alikes(self, symbol: Symbol) -> list[Symbol]:
        family = next((family for family in self._families if symbol in family), ())
        return [other for other in family if other != symbol]

    def pool(self, most: int, focus: Sequence[Symbol], random: Random) -> tuple[Symbol, ...]:
        """Family by family, or the tone would not be what tells them apart."""
        wanted = [symbol for symbol in focus if symbol in self._syllables]
        families = random.sample(self._families, len(self._families))
        families.sort(key=set(wanted).isdisjoint)
        offered = [*wanted, *(symbol for family in families for symbol in family)]
        chosen = self._one_of_each_sound(offered, most)
        return tuple(symbol for symbol in self.symbols if symbol in chosen)


def _spelled(ways: Iterable[Sequence[Symbol]], edition: Edition) -> list[Syllable]:
    syllables = (compose(*way) for way in ways)
    return [syllable for syllable in syllables if syllable and not edition.leaves_out(syllable)]


def _by_text(syllables: Iterable[Syllable]) -> dict[Symbol, Syllable]:
    return {syllable.text: syllable for syllable in syllables}


def _parts(syllable: Syllable) -> tuple[Symbol, ...]:
    return syllable.leader + syllable.initial, syllable.vowel, syllable.final, syllable.mark


def _are(kind: str, symbols: Iterable[Symbol]) -> bool:
    return all(symbol in LETTERS and LETTERS[symbol].kind == kind for symbol in symbols)
