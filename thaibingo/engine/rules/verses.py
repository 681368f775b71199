"""A verse before a number: who ends it and when, and the verses that a host brings."""

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState, OwnVerse, Seat, TimerKind
from thaibingo.engine.variants import deck_of
from thaibingo.shared.constants import (
    CALLER_GRACE_SECONDS,
    MAX_HOLD_SECONDS,
    MAX_OWN_VERSES,
    MAX_VERSE_LINE_LENGTH,
    MAX_VERSE_LINES,
)
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import clean_line


def singer(state: GameState) -> Seat | None:
    return state.leader() if state.settings.verses == "sung" else None


def deadlines(state: GameState) -> dict[TimerKind, float]:
    """Only a singer who is there keeps the ball back. A slow voice may delay it a little."""
    if state.verse is None:
        return {}
    ends = state.verse.ends
    if seat := singer(state):
        if seat.absent_since is None:
            return {}
        return {TimerKind.VERSE_ENDS: max(ends, seat.absent_since + CALLER_GRACE_SECONDS)}
    # A device that waits for a tap is saying nothing.
    held = state.held_until if state.held_until > state.tap_awaited_until else 0
    return {TimerKind.VERSE_ENDS: min(max(ends, held), ends + MAX_HOLD_SECONDS)}


def bring(state: GameState, intent: intents.BringVerses, context: Context) -> Outcome:
    if len(intent.verses) > MAX_OWN_VERSES:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"verses: 0 to {MAX_OWN_VERSES}.")
    verses = []
    for index, (symbol, typed) in enumerate(intent.verses):
        if not deck_of(state).has(symbol):
            return Refusal(ErrorCode.BAD_PAYLOAD, f"verses.{index}.symbol: this game has none.")
        lines = tuple(clean_line(line, MAX_VERSE_LINE_LENGTH) or "" for line in typed)
        if not 1 <= len(lines) <= MAX_VERSE_LINES or not all(lines):
            limits = f"1 to {MAX_VERSE_LINES}, each of 1 to {MAX_VERSE_LINE_LENGTH} characters"
            return Refusal(ErrorCode.BAD_PAYLOAD, f"verses.{index}.lines: {limits}.")
        verses.append(OwnVerse(symbol, lines))
    is_news = tuple(verses) != state.own_verses
    return Resolution(state.phase, [fx.VersesBrought(tuple(verses))] if is_news else [])
