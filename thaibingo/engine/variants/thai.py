"""Thai Bingo: a 5×5 board of letters round a free centre."""

from random import Random

from thaibingo.engine.variants.thai_names import letters_called
from thaibingo.engine.variants.variant import Variant
from thaibingo.shared.letters import LETTERS
from thaibingo.shared.types import Cells, Line, Mode, Settings, Symbol
from thaibingo.shared.views import Cue

_SIZE = 5
_CENTRE = (_SIZE // 2, _SIZE // 2)
_POOL_SIZE = 42
_KINDS: dict[Mode, tuple[str, ...]] = {
    "consonants": ("consonant",),
    "vowels": ("vowel",),
    "mixed": ("consonant", "vowel"),
}
_SPAN = range(_SIZE)
_LINES = tuple(
    tuple(cell for cell in line if cell != _CENTRE)
    for line in (
        *([(row, col) for col in _SPAN] for row in _SPAN),
        *([(row, col) for row in _SPAN] for col in _SPAN),
        [(step, step) for step in _SPAN],
        [(step, _SIZE - 1 - step) for step in _SPAN],
    )
)


class ThaiBingo(Variant):
    def pool(self, settings: Settings, random: Random) -> tuple[Symbol, ...]:
        deck = [
            letter.glyph
            for letter in LETTERS.values()
            if letter.kind in _KINDS[settings.mode] and (settings.obsolete or not letter.obsolete)
        ]
        chosen = set(random.sample(deck, min(_POOL_SIZE, len(deck))))
        return tuple(glyph for glyph in deck if glyph in chosen)

    def deal(self, pool: tuple[Symbol, ...], random: Random) -> Cells:
        symbols = iter(random.sample(pool, _SIZE * _SIZE - 1))
        return tuple(
            tuple(None if (row, col) == _CENTRE else next(symbols) for col in _SPAN)
            for row in _SPAN
        )

    def lines(self, cells: Cells) -> tuple[Line, ...]:
        return _LINES

    def cue(self, symbol: Symbol) -> Cue:
        letter = LETTERS[symbol]
        cue: Cue = {"spoken": letter.spoken, "roman": letter.roman, "meaning": letter.meaning}
        if letter.picture:
            cue["picture"] = letter.picture
        if letter.kind == "vowel":
            cue["length"] = letter.group
        return cue

    def match(self, heard: str, pool: tuple[Symbol, ...]) -> list[Symbol]:
        return [glyph for glyph in letters_called(heard) if glyph in pool]
