"""A teacher's own words."""

from collections.abc import Sequence
from typing import Self

from thaibingo.engine._decks.deck import Deck
from thaibingo.engine._decks.language import has_thai, language_of
from thaibingo.shared.types import DeckLanguage, Settings, Symbol, Word
from thaibingo.shared.views import Cue


class WordDeck(Deck):
    name = "words"
    is_hand_picked = True

    def __init__(self, words: Sequence[Word], language: DeckLanguage) -> None:
        super().__init__([word.word for word in words])
        self.language = language
        self._words = {word.word: word for word in words}

    @classmethod
    def of_list(cls, settings: Settings) -> Self | None:
        words, language = settings.words, settings.language
        if not words:
            return None
        return cls(words, language_of(words) if language == "auto" else language)

    def cue(self, symbol: Symbol) -> Cue:
        word = self._words[symbol]
        # Lists often give a romanisation, which a Thai voice would read worse than the word.
        is_romanised = has_thai(word.word) and not has_thai(word.spoken)
        cue: Cue = {"spoken": word.word if is_romanised else word.spoken or word.word}
        if is_romanised and word.spoken:
            cue["roman"] = word.spoken
        if word.meaning:
            cue["meaning"] = word.meaning
        return cue

    def glossary(self, pool: Sequence[Symbol]) -> list[tuple[Symbol, Cue]]:
        return [(symbol, self.cue(symbol)) for symbol in pool]
