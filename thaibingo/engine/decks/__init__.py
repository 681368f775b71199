"""Decks: what can be called, in which language, with what cue, and what it is confused with."""

from weakref import finalize

from thaibingo.engine.decks.deck import Deck
from thaibingo.engine.decks.letters import LetterDeck
from thaibingo.engine.decks.numbers import NumberDeck
from thaibingo.engine.decks.syllables import SyllableDeck, ToneDeck
from thaibingo.engine.decks.words import TopicDeck, WordDeck
from thaibingo.shared.types import Settings

__all__ = ["Deck", "NumberDeck", "WordDeck", "lesson_deck"]

# A lesson has the first of these that its settings choose. The last always answers.
_LESSON_DECKS = (
    SyllableDeck.of_parts,
    ToneDeck.of_families,
    TopicDeck.of_topic,
    WordDeck.of_list,
    LetterDeck.of_choice,
    LetterDeck.of_mode,
)
# By the settings' identity: every view asks, and 500 words are slow to hash.
_built: dict[int, Deck] = {}


def lesson_deck(settings: Settings) -> Deck:
    key = id(settings)
    if key not in _built:
        _built[key] = next(filter(None, (deck_of(settings) for deck_of in _LESSON_DECKS)))
        finalize(settings, _built.pop, key, None)
    return _built[key]
