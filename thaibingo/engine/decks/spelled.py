"""What the decks of written words share: cues and explanations that come from the reader."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from thaibingo.engine.decks.deck import Deck
from thaibingo.shared.reading import Read, pieces, read_word, spelled_aloud
from thaibingo.shared.types import Symbol
from thaibingo.shared.views import Cue, Reading


class SpelledDeck(Deck, ABC):
    """Words are read when first needed, since a game uses few of a long list."""

    # Only a teacher's own words need the dictionary, which a device would have to fetch.
    uses_dictionary = False

    def __init__(self, symbols: Sequence[Symbol]) -> None:
        super().__init__(symbols)
        self._cues: dict[Symbol, Cue] = {}
        self._entries: dict[Symbol, Cue] = {}
        self._readings: dict[Symbol, Reading | None] = {}

    @abstractmethod
    def read(self, symbol: Symbol) -> Read | None:
        """None where the reader is unsure."""

    def written_cue(self, symbol: Symbol) -> Cue:
        """What the deck's author gave."""
        return {"spoken": symbol}

    def cue(self, symbol: Symbol) -> Cue:
        if symbol not in self._cues:
            self._cues[symbol] = with_sounds(self.written_cue(symbol), self.read(symbol))
        return self._cues[symbol]

    def glossary(self, pool: Sequence[Symbol]) -> list[tuple[Symbol, Cue]]:
        for symbol in pool:
            if symbol not in self._entries:
                entry = self._entries[symbol] = self.cue(symbol).copy()
                if len(parts := pieces(symbol, dictionary=self.uses_dictionary)) > 1:
                    entry["pieces"] = list(parts)
        return [(symbol, self._entries[symbol]) for symbol in pool]

    def reading(self, symbol: Symbol) -> Reading | None:
        if symbol not in self._readings:
            self._readings[symbol] = explained(self.read(symbol))
        return self._readings[symbol]

    def sound(self, symbol: Symbol) -> str:
        return self.cue(symbol).get("phonemes") or super().sound(symbol)

    def match(self, heard: str, pool: Sequence[Symbol]) -> list[Symbol]:
        """A recogniser writes the commonest word that sounds right, which may not be ours."""
        read = read_word("".join(heard.split()), dictionary=self.uses_dictionary)
        sound = read and read.ipa
        return super().match(heard, pool) or [s for s in pool if sound and self.sound(s) == sound]


def with_sounds(cue: Cue, read: Read | None) -> Cue:
    if read:
        cue.setdefault("roman", "-".join(syllable.roman for syllable in read.syllables))
        cue["phonemes"] = read.ipa
    return cue


def explained(read: Read | None) -> Reading | None:
    if read is None:
        return None
    views = [syllable.view() for syllable in read.syllables]
    steps = spelled_aloud(read.syllables[0]) if len(views) == 1 else ()
    return {"syllables": views, "steps": list(steps), "source": read.source}
