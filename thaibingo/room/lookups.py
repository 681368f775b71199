"""What a page may ask outside a room. The server and the device answer alike."""

from collections.abc import Callable
from random import Random

from thaibingo.engine.decks.spelled import explained, with_sounds
from thaibingo.engine.decks.words import TopicDeck, WordDeck
from thaibingo.engine.rules.settings import changed, problem_with
from thaibingo.engine.variants import VARIANTS
from thaibingo.room.printing import lesson_sheets
from thaibingo.room.requests import Ack, Payload, chosen_settings
from thaibingo.shared.constants import MAX_TEXT_LENGTH, MAX_WORDS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.reading import Meanings, Piece, meanings_of, parts_of, read_line
from thaibingo.shared.text import clean_gloss, clean_word
from thaibingo.shared.topics import TOPICS
from thaibingo.shared.types import Settings, Word
from thaibingo.shared.views import Cue, DeckPreview, ReadText, ReadWord, TextPiece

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
        text, given = clean_word(typed["word"]), typed.get("spoken", "").strip()
        spoken = given and clean_gloss(given)
        if text is None or spoken is None:
            return Refusal(ErrorCode.BAD_WORD, facts={"number": number})
        words.append(Word(text, spoken=spoken))
    deck = WordDeck(words, "th")
    read: list[ReadWord] = []
    for word, cue in deck.glossary(deck.symbols):
        meanings = meanings_of(word)
        read.append(
            {"word": word, "cue": _clue(word, meanings) | cue, "reading": deck.reading(word)}
        )
        if not meanings and (parts := parts_of(word)):
            read[-1]["parts"] = parts
    return {"words": read}


def _text(payload: Payload) -> Ack:
    if len(payload["text"]) > MAX_TEXT_LENGTH:
        return Refusal(ErrorCode.TOO_LARGE, f"text: at most {MAX_TEXT_LENGTH} characters.")
    lines = [list(map(_piece, read_line(line))) for line in payload["text"].splitlines()]
    answer: ReadText = {"lines": lines}
    return answer


def _piece(piece: Piece) -> TextPiece:
    view: TextPiece = {"text": piece.text, "kind": piece.kind}
    if piece.kind != "other":
        cue = _clue(piece.text, piece.meanings) | {"spoken": piece.spoken or piece.text}
        view["cue"], view["reading"] = with_sounds(cue, piece.read), explained(piece.read)
    if piece.parts:
        view["parts"] = list(piece.parts)
    if piece.value:
        view["value"] = piece.value
    if piece.full:
        view["full"] = piece.full
    return view


def _clue(word: str, meanings: Meanings | None) -> Cue:
    """The topics give a picture, and the table of meanings has the last word on the rest."""
    cue: Cue = _TOPIC_WORDS.written_cue(word) if _TOPIC_WORDS.has(word) else {"spoken": word}
    if meanings:
        cue["meaning"], cue["meanings"] = meanings["en"], {"vi": meanings["vi"]}
    return cue


LOOKUPS: dict[str, Callable[[Payload], Ack]] = {
    "deck": _deck,
    "paper": _paper,
    "read": _read,
    "text": _text,
}
