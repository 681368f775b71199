"""Choosing and changing a room's settings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from thaibingo.engine import effects as fx
from thaibingo.engine import intents, paper_sets
from thaibingo.engine.calling import CALLING_STYLES
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.cards import lobby_deal
from thaibingo.engine.rules.marks import catch_up
from thaibingo.engine.state import GameState
from thaibingo.engine.variants import VARIANTS
from thaibingo.shared.constants import MAX_PRIZE_LENGTH, MAX_TITLE_LENGTH
from thaibingo.shared.declaration import wire_name
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.settings import LIVE, foreign_rules, out_of_range
from thaibingo.shared.text import clean_gloss, clean_line, clean_word
from thaibingo.shared.types import Phase, Settings, Word


def chosen(base: Settings, changes: Mapping[str, Any]) -> Settings | Refusal:
    """`base` with the changes, tidied and checked."""
    settings = changed(base, changes)
    return settings if isinstance(settings, Refusal) else problem_with(settings) or settings


def problem_with(settings: Settings) -> Refusal | None:
    variant = VARIANTS[settings.variant]
    if name := next(iter(foreign_rules(settings)), None):
        return Refusal(ErrorCode.BAD_SETTINGS, f"This game has no `{wire_name(name)}`.")
    if settings.calling not in variant.callings:
        return Refusal(ErrorCode.BAD_SETTINGS, "This game can't be called in that way.")
    return variant.check(settings)


def changed(base: Settings, changes: Mapping[str, Any]) -> Settings | Refusal:
    """`base` with the changes, tidied. Each setting is then sound, though they may make no game."""
    settings = replace(base, **changes)
    if refusal := out_of_range(settings):
        return refusal
    if settings.variant != base.variant:
        usual = {"calling": VARIANTS[settings.variant].usual_calling, **foreign_rules(settings)}
        settings = replace(settings, **{k: v for k, v in usual.items() if k not in changes})
    if "words" in changes:
        words = _tidied(settings.words)
        if isinstance(words, Refusal):
            return words
        settings = replace(settings, words=words)
    title = clean_line(settings.title, MAX_TITLE_LENGTH)
    prizes = [clean_line(prize, MAX_PRIZE_LENGTH) for prize in settings.prizes]
    if title is None or None in prizes:
        limits = f"A title has up to {MAX_TITLE_LENGTH} characters, a prize {MAX_PRIZE_LENGTH}."
        return Refusal(ErrorCode.BAD_SETTINGS, limits)
    settings = replace(settings, title=title, prizes=tuple(prize or "" for prize in prizes))
    return replace(settings, hints=False) if settings.by_ear else settings


def change(state: GameState, intent: intents.ChangeSettings, context: Context) -> Outcome:
    old = state.settings
    new = chosen(old, intent.settings)
    if isinstance(new, Refusal):
        return new
    if new.same_screen != old.same_screen:
        return Refusal(ErrorCode.BAD_SETTINGS, "A room can't start or stop sharing a screen.")
    effects: list[fx.Effect] = [fx.SettingsChanged(new)]
    if state.phase is Phase.LOBBY:
        return Resolution(state.phase, effects + _boards_to_suit(state, new, context))

    names = {name for name in intent.settings if getattr(new, name) != getattr(old, name)}
    was_calling, calling = CALLING_STYLES[old.calling], CALLING_STYLES[new.calling]
    # Marks that were taken on trust can't be mixed with verified ones.
    if names - LIVE or was_calling.verifies_marks != calling.verifies_marks:
        return Refusal(ErrorCode.LOBBY_ONLY)
    if "auto_mark" in names and new.auto_mark:
        effects += [effect for seat in state.seats.values() for effect in catch_up(state, seat)]
    if names & {"calling", "interval"}:
        effects.append(fx.ClockRestarted(context.now))
    if "calling" in names and state.in_play:
        effects += [fx.CallerChanged(calling.first_caller(state)), fx.PauseChanged(False)]
    return Resolution(state.phase, effects)


def _boards_to_suit(state: GameState, new: Settings, context: Context) -> list[fx.Effect]:
    old, effects = state.settings, list[fx.Effect]()
    for seat in state.seats.values():
        is_host = seat.id == state.owner_id
        if new.variant != old.variant or (is_host and new.host_plays != old.host_plays):
            effects.append(lobby_deal(new, seat.id, 1, context, is_host=is_host))
        elif len(seat.boards) > new.max_cards:
            effects.append(fx.Dealt(seat.id, tuple(b.cells for b in seat.boards[: new.max_cards])))
    if state.paper and not paper_sets.outlasts(state.paper, old, new):
        effects.append(fx.PaperChanged(None))
    return effects


def _tidied(words: tuple[Word, ...]) -> tuple[Word, ...] | Refusal:
    tidied: dict[str, Word] = {}
    for number, word in enumerate(words, 1):
        text = clean_word(word.word)
        typed = (word.meaning, word.spoken, word.roman, word.picture)
        glosses = [clean_gloss(gloss) if gloss.strip() else "" for gloss in typed]
        if text is None or text in tidied or None in glosses:
            return Refusal(ErrorCode.BAD_WORD, facts={"number": number})
        tidied[text] = Word(text, *(gloss or "" for gloss in glosses))
    return tuple(tidied.values())
