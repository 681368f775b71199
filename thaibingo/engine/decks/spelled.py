"""What the decks of written words share: cues and explanations that come from the reader."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from thaibingo.engine.decks.deck import Deck
from thaibingo.shared.reading import Syllable, phonemes, pieces, spelled_aloud
from thaibingo.shared.types import Symbol
from thaibingo.shared.views import Cue, Reading


class SpelledDeck(Deck, ABC):
    """Words are read when first needed, since a game uses few of a long list."""

    def __init__(self, symbols: Sequence[Symbol]) -> None:
        super().__init__(symbols)
        self._cues: dict[Symbol, Cue] = {}
        self._entries: dict[Symbol, Cue] = {}
        self._readings: dict[Symbol, Reading | None] = {}

    @abstractmethod
    def syllables(self, symbol: Symbol) -> Sequence[Syllable] | None:
        """None where the reader is unsure."""

    def written_cue(self, symbol: Symbol) -> Cue:
        """What the deck's author gave."""
        return {"spoken": symbol}

    def cue(self, symbol: Symbol) -> Cue:
        if symbol not in self._cues:
            cue = self._cues[symbol] = self.written_cue(symbol)
            if syllables := self.syllables(symbol):
                cue.setdefault("roman", "-".join(syllable.roman for syllable in syllables))
                cue["phonemes"] = " ".join(syllable.ipa for syllable in syllables)
        return self._cues[symbol]

    def glossary(self, pool: Sequence[Symbol]) -> list[tuple[Symbol, Cue]]:
        for symbol in pool:
            if symbol not in self._entries:
                entry = self._entries[symbol] = self.cue(symbol).copy()
                if len(parts := pieces(symbol)) > 1:
                    entry["pieces"] = list(parts)
        return [(symbol, self._entries[symbol]) for symbol in pool]

    def reading(self, symbol: Symbol) -> Reading | None:
        if symbol not in self._readings:
            syllables = self.syllables(symbol)
            self._readings[symbol] = _explained(syllables) if syllables else None
        return self._readings[symbol]

    def sound(self, symbol: Symbol) -> str:
        return self.cue(symbol).get("phonemes") or super().sound(symbol)

    def match(self, heard: str, pool: Sequence[Symbol]) -> list[Symbol]:
        """A recogniser writes the commonest word that sounds right, which may not be ours."""
        sound = phonemes("".join(heard.split()))
        return super().match(heard, pool) or [s for s in pool if sound and self.sound(s) == sound]


def _explained(syllables: Sequence[Syllable]) -> Reading:
    steps = spelled_aloud(syllables[0]) if len(syllables) == 1 else ()
    return {"syllables": [syllable.view() for syllable in syllables], "steps": list(steps)}
