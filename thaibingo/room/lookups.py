"""What a page may ask outside a room. The server and the device answer alike."""

from collections.abc import Callable
from random import Random

from thaibingo.engine.decks.words import TopicDeck, WordDeck
from thaibingo.engine.rules.settings import changed, problem_with
from thaibingo.engine.variants import VARIANTS
from thaibingo.room.printing import lesson_sheets
from thaibingo.room.requests import Ack, Payload, chosen_settings
from thaibingo.shared.constants import MAX_WORDS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import clean_word
from thaibingo.shared.topics import TOPICS
from thaibingo.shared.types import Settings, Word
from thaibingo.shared.views import Cue, DeckPreview, ReadWord

_TOPIC_WORDS = TopicDeck([word for words in TOPICS.values() for word in words])


def _deck(payload: Payload) -> Ack:
    """What these settings would call, even while they make no game yet."""
    settings = changed(Settings(), chosen_settings(payload["settings"]))
    if isinstance(settings, Refusal):
        return settings
    variant = VARIANTS[settings.variant]
    deck = variant.deck(settings)
    problem = problem_with(settings)
    preview: DeckPreview = {
        "deck": deck.name,
        "language": deck.language,
        "count": deck.count,
        "hasMore": deck.has_more,
        "symbols": deck.glossary(deck.symbols) or [(s, deck.cue(s)) for s in deck.symbols],
        "alike": list(map(list, deck.alike(deck.symbols, variant.task(settings)))),
        "problem": problem.view() if problem else None,
    }
    return preview


def _paper(payload: Payload) -> Ack:
    settings = changed(Settings(), chosen_settings(payload["settings"]))
    if isinstance(settings, Refusal):
        return settings
    return problem_with(settings) or lesson_sheets(settings, payload, Random())


def _read(payload: Payload) -> Ack:
    if len(payload["words"]) > MAX_WORDS:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"words: 0 to {MAX_WORDS}.")
    words = []
    for number, typed in enumerate(payload["words"], 1):
        if (text := clean_word(typed["word"])) is None:
            return Refusal(ErrorCode.BAD_WORD, facts={"number": number})
        words.append(Word(text, spoken=typed.get("spoken", "")))
    deck = WordDeck(words, "th")
    read: list[ReadWord] = [
        {"word": word, "cue": _with_meaning(word, cue), "reading": deck.reading(word)}
        for word, cue in deck.glossary(deck.symbols)
    ]
    return {"words": read}


def _with_meaning(word: str, cue: Cue) -> Cue:
    """The topics' words are the only ones whose meanings the game knows."""
    return _TOPIC_WORDS.written_cue(word) | cue if _TOPIC_WORDS.has(word) else cue


LOOKUPS: dict[str, Callable[[Payload], Ack]] = {"deck": _deck, "paper": _paper, "read": _read}
