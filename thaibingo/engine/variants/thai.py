"""Thai Bingo: a square board of letters, or of a teacher's words."""

from functools import cache
from random import Random

from thaibingo.engine.variants.thai_names import letters_called
from thaibingo.engine.variants.variant import Variant
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.letters import LETTERS, look_alikes
from thaibingo.shared.types import Cell, Cells, Goal, Line, Mode, Phase, Settings, Symbol, Word
from thaibingo.shared.views import Cue

_LARGEST_POOL = 42
# A small board from a large pool would wait through call after call that it doesn't have.
_MODE_POOL_BY_SIZE = {3: 14, 4: 28, 5: _LARGEST_POOL}
_KINDS: dict[Mode, tuple[str, ...]] = {
    "consonants": ("consonant",),
    "vowels": ("vowel",),
    "mixed": ("consonant", "vowel"),
}


class ThaiBingo(Variant):
    usual_calling = "rotating"
    phase_after_call = Phase.SELECTING

    def check(self, settings: Settings) -> Refusal | None:
        if settings.calling == "none" or settings.auto_mark:
            return Refusal(ErrorCode.BAD_SETTINGS, "Thai Bingo needs a caller, and answers.")
        if not LETTERS.keys() >= set(settings.letters):
            return Refusal(ErrorCode.BAD_SETTINGS, "`letters` holds something that isn't one.")
        if (short := len(_places(settings.size)) - len(_deck(settings))) > 0:
            return Refusal(ErrorCode.TOO_FEW_SYMBOLS, facts={"count": short})
        return None

    def pool(self, settings: Settings, random: Random) -> tuple[Symbol, ...]:
        deck = _deck(settings)
        is_chosen = settings.words or settings.letters
        most = _LARGEST_POOL if is_chosen else _MODE_POOL_BY_SIZE[settings.size]
        chosen = set(_sample(deck, min(most, len(deck)), settings.focus, random))
        return tuple(symbol for symbol in deck if symbol in chosen)

    def deal(self, settings: Settings, pool: tuple[Symbol, ...], random: Random) -> Cells:
        places = _places(settings.size)
        symbols = dict(
            zip(places, _sample(list(pool), len(places), settings.focus, random), strict=True)
        )
        span = range(settings.size)
        return tuple(tuple(symbols.get((row, col)) for col in span) for row in span)

    def lines(self, settings: Settings, cells: Cells) -> tuple[Line, ...]:
        return _lines(len(cells), settings.goal)

    def cue(self, settings: Settings, symbol: Symbol) -> Cue:
        if settings.words:
            return _word_cue(next(word for word in settings.words if word.word == symbol))
        letter = LETTERS[symbol]
        cue: Cue = {"spoken": letter.spoken, "roman": letter.roman, "meaning": letter.meaning}
        if letter.picture:
            cue["picture"] = letter.picture
        if letter.kind == "vowel":
            cue["length"] = letter.group
        return cue

    def match(self, settings: Settings, heard: str, pool: tuple[Symbol, ...]) -> list[Symbol]:
        if settings.words:
            return super().match(settings, heard, pool)
        return [glyph for glyph in letters_called(heard) if glyph in pool]

    def glossary(self, settings: Settings, pool: tuple[Symbol, ...]) -> list[tuple[Symbol, Cue]]:
        in_pool = set(pool) if settings.words else ()
        return [(word.word, _word_cue(word)) for word in settings.words if word.word in in_pool]


def _word_cue(word: Word) -> Cue:
    # Lists often give a romanised pronunciation, which a Thai voice would read worse than the word.
    is_romanised = _has_thai(word.word) and not _has_thai(word.spoken)
    cue: Cue = {"spoken": word.word if is_romanised else word.spoken or word.word}
    if is_romanised and word.spoken:
        cue["roman"] = word.spoken
    if word.meaning:
        cue["meaning"] = word.meaning
    return cue


def _has_thai(text: str) -> bool:
    return any("\u0e01" <= char <= "\u0e5b" for char in text)


def _deck(settings: Settings) -> list[Symbol]:
    if settings.words:
        return [word.word for word in settings.words]
    if settings.letters:
        return [glyph for glyph in LETTERS if glyph in settings.letters]
    return [
        letter.glyph
        for letter in LETTERS.values()
        if letter.kind in _KINDS[settings.mode] and (settings.obsolete or not letter.obsolete)
    ]


def _sample(
    symbols: list[Symbol], count: int, focus: tuple[Symbol, ...], random: Random
) -> list[Symbol]:
    """In random order: the focus first, then its look-alikes, then any others."""
    wanted = dict.fromkeys([*focus, *(alike for symbol in focus for alike in look_alikes(symbol))])
    first = [symbol for symbol in wanted if symbol in symbols][:count]
    others = [symbol for symbol in symbols if symbol not in first]
    chosen = first + random.sample(others, count - len(first))
    return random.sample(chosen, count) if first else chosen


@cache
def _places(size: int) -> tuple[Cell, ...]:
    """Every cell but the free centre, which only an odd board has."""
    centre = (size // 2, size // 2) if size % 2 else None
    return tuple((row, col) for row in range(size) for col in range(size) if (row, col) != centre)


@cache
def _lines(size: int, goal: Goal) -> tuple[Line, ...]:
    places, span = _places(size), range(size)
    if goal == "full":
        return (places,)
    straight = (
        *([(row, col) for col in span] for row in span),
        *([(row, col) for row in span] for col in span),
        [(step, step) for step in span],
        [(step, size - 1 - step) for step in span],
    )
    return tuple(tuple(cell for cell in line if cell in places) for line in straight)
