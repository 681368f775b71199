"""Thai letters, called by their names."""

from collections.abc import Sequence
from typing import Self

from thaibingo.engine.decks.deck import Deck
from thaibingo.engine.decks.letter_names import letters_called
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.letters import LETTERS, look_alikes, other_length
from thaibingo.shared.types import Mode, Settings, Symbol
from thaibingo.shared.views import Cue

_KINDS: dict[Mode, tuple[str, ...]] = {
    "consonants": ("consonant",),
    "vowels": ("vowel",),
    "mixed": ("consonant", "vowel"),
}


class LetterDeck(Deck):
    name = "letters"

    def __init__(self, wanted: Sequence[Symbol], *, is_hand_picked: bool) -> None:
        super().__init__([glyph for glyph in LETTERS if glyph in wanted])
        self.is_hand_picked = is_hand_picked
        self._has_strangers = not LETTERS.keys() >= set(wanted)

    @classmethod
    def of_choice(cls, settings: Settings) -> Self | None:
        return cls(settings.letters, is_hand_picked=True) if settings.letters else None

    @classmethod
    def of_mode(cls, settings: Settings) -> Self:
        glyphs = [
            letter.glyph
            for letter in LETTERS.values()
            if letter.kind in _KINDS[settings.mode] and (settings.obsolete or not letter.obsolete)
        ]
        return cls(glyphs, is_hand_picked=False)

    def check(self) -> Refusal | None:
        if self._has_strangers:
            return Refusal(ErrorCode.BAD_SETTINGS, "`letters` holds something that isn't one.")
        return None

    def cue(self, symbol: Symbol) -> Cue:
        letter = LETTERS[symbol]
        cue: Cue = {"spoken": letter.spoken, "roman": letter.roman, "meaning": letter.meaning}
        if letter.picture:
            cue["picture"] = letter.picture
        if letter.image:
            cue["image"] = letter.image
        cue["meanings"] = {"th": letter.meaning_th, "vi": letter.meaning_vi}
        if letter.kind == "vowel":
            cue["length"] = letter.group
        return cue

    def look_alikes(self, symbol: Symbol) -> list[Symbol]:
        return look_alikes(symbol)

    def mistaken_for(self, symbol: Symbol) -> list[Symbol]:
        return look_alikes(symbol) + other_length(symbol)

    def match(self, heard: str, pool: Sequence[Symbol]) -> list[Symbol]:
        return [glyph for glyph in letters_called(heard) if glyph in pool]
