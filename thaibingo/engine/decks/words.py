"""A teacher's own words, and the ready-made topics."""

from collections.abc import Sequence
from typing import Self

from thaibingo.engine.decks.language import has_thai, language_of
from thaibingo.engine.decks.spelled import SpelledDeck
from thaibingo.shared.reading import Read, read_word
from thaibingo.shared.topics import TOPICS, TopicWord
from thaibingo.shared.types import DeckLanguage, Settings, Symbol, Word
from thaibingo.shared.views import Cue


class WordDeck(SpelledDeck):
    name = "words"
    is_hand_picked = True

    def __init__(self, words: Sequence[Word], language: DeckLanguage) -> None:
        super().__init__([word.word for word in words])
        self.language = language
        self.uses_dictionary = any(has_thai(word.word + word.spoken) for word in words)
        self._words = {word.word: word for word in words}

    @classmethod
    def of_list(cls, settings: Settings) -> Self | None:
        words, language = settings.words, settings.language
        if not words:
            return None
        return cls(words, language_of(words) if language == "auto" else language)

    def read(self, symbol: Symbol) -> Read | None:
        return read_word(symbol, self._words[symbol].spoken) if self.language == "th" else None

    def written_cue(self, symbol: Symbol) -> Cue:
        word = self._words[symbol]
        # Lists often give a romanisation, which a Thai voice would read worse than the word.
        is_romanised = has_thai(word.word) and not has_thai(word.spoken)
        cue: Cue = {"spoken": word.word if is_romanised else word.spoken or word.word}
        if roman := word.roman or (is_romanised and word.spoken):
            cue["roman"] = roman
        if word.picture:
            cue["picture"] = word.picture
        if word.meaning:
            cue["meaning"] = word.meaning
        return cue


class TopicDeck(SpelledDeck):
    name = "topic"

    def __init__(self, words: Sequence[TopicWord]) -> None:
        super().__init__([word.word for word in words])
        self._words = {word.word: word for word in words}

    @classmethod
    def of_topic(cls, settings: Settings) -> Self | None:
        return cls(TOPICS[settings.topic]) if settings.topic in TOPICS else None

    def read(self, symbol: Symbol) -> Read | None:
        return read_word(symbol, self._words[symbol].spoken, dictionary=False)

    def written_cue(self, symbol: Symbol) -> Cue:
        word = self._words[symbol]
        cue: Cue = {
            "spoken": word.spoken or symbol,
            "meaning": word.en,
            "meanings": {"vi": word.vi},
            "image": word.image,
        }
        if word.picture:
            cue["picture"] = word.picture
        return cue
