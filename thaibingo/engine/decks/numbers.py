"""Lô tô's numbers, called in Vietnamese."""

from thaibingo.engine.decks.deck import Deck
from thaibingo.shared.types import NumberWords, Symbol
from thaibingo.shared.vietnamese import number_words
from thaibingo.shared.views import Cue


class NumberDeck(Deck):
    name = "numbers"
    language = "vi"

    def __init__(self, words: NumberWords = "plain") -> None:
        super().__init__([str(number) for number in range(1, 91)])
        self._words = words

    def cue(self, symbol: Symbol) -> Cue:
        return {"spoken": number_words(int(symbol), self._words)}
