"""Decks: what can be called, in which language, with what cue, and what it is confused with."""

from functools import lru_cache

from thaibingo.engine._decks.deck import Deck
from thaibingo.engine._decks.letters import LetterDeck
from thaibingo.engine._decks.numbers import NumberDeck
from thaibingo.engine._decks.words import WordDeck
from thaibingo.shared.types import Settings

__all__ = ["Deck", "NumberDeck", "lesson_deck"]

# A lesson has the first of these that its settings choose. The last always answers.
_LESSON_DECKS = (WordDeck.of_list, LetterDeck.of_choice, LetterDeck.of_mode)


@lru_cache(maxsize=256)
def lesson_deck(settings: Settings) -> Deck:
    return next(filter(None, (deck_of(settings) for deck_of in _LESSON_DECKS)))
