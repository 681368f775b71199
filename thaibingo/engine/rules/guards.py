"""Who may do what. A guard gives the reason to refuse, or None.

So `first(…) or second(…)` requires both, and gives the first reason.
"""

from collections.abc import Callable
from typing import TypeAlias

from thaibingo.engine.calling import calling_of
from thaibingo.engine.rules.verses import singer
from thaibingo.engine.state import GameState
from thaibingo.engine.variants import variant_of
from thaibingo.shared.errors import ErrorCode
from thaibingo.shared.types import Action, PlayerId

Guard: TypeAlias = Callable[[GameState, PlayerId], ErrorCode | None]


def anyone(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return None


def host(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return None if actor == state.host_id else ErrorCode.NOT_HOST


def owner(state: GameState, actor: PlayerId) -> ErrorCode | None:
    """A host who has not just borrowed the controls."""
    return host(state, actor) if actor == state.owner_id else ErrorCode.NOT_HOST


def caller(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return None if state.is_calling(actor) else ErrorCode.NOT_CALLER


def host_or_caller(state: GameState, actor: PlayerId) -> ErrorCode | None:
    is_either = actor == state.host_id or state.is_calling(actor)
    return None if is_either else ErrorCode.NOT_CALLER


def player(state: GameState, actor: PlayerId) -> ErrorCode | None:
    seat = state.seats[actor]
    has_board = seat.boards or any(state.seats[other].boards for other in seat.companions)
    return None if has_board else ErrorCode.NO_BOARD


def not_muted(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return ErrorCode.MUTED if state.seats[actor].muted and actor != state.host_id else None


def may_chat(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return not_muted(state, actor) if state.settings.chat else ErrorCode.CHAT_OFF


def may_mark(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return ErrorCode.NO_LATE_MARKS if state.settings.by_ear else player(state, actor)


def may_pause(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return host(state, actor) or _offered(state, Action.PAUSE)


def may_hold(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return host_or_caller(state, actor) if state.verse else may_pause(state, actor)


def may_end_verse(state: GameState, actor: PlayerId) -> ErrorCode | None:
    seat = singer(state)
    return None if seat and seat.id == actor else caller(state, actor)


def may_skip(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return host(state, actor) or _offered(state, Action.SKIP)


def may_undo(state: GameState, actor: PlayerId) -> ErrorCode | None:
    # A game that the last draw ended can go on. One that the host ended can't.
    if not state.in_play and len(state.called) < len(state.pool):
        return ErrorCode.WRONG_PHASE
    drew_it = actor == state.drawn_by
    refusal = _offered(state, Action.UNDO) or (None if drew_it else host_or_caller(state, actor))
    return refusal or (None if state.called else ErrorCode.NOTHING_TO_UNDO)


def may_change_cards(state: GameState, actor: PlayerId) -> ErrorCode | None:
    refusal = _offered(state, Action.CARDS) or player(state, actor)
    # The turn, and not `called`: a number that was taken back has still been seen.
    return refusal or (
        ErrorCode.CARDS_FIXED if state.in_play and state.turn > state.first_turn else None
    )


def may_take_cards(state: GameState, actor: PlayerId) -> ErrorCode | None:
    """A late guest had no time to choose how many."""
    refusal = may_change_cards(state, actor)
    return None if refusal is ErrorCode.CARDS_FIXED and state.seats[actor].missed_calls else refusal


def _offered(state: GameState, action: Action) -> ErrorCode | None:
    offered = action in variant_of(state).extra_actions or action in calling_of(state).extra_actions
    return None if offered else ErrorCode.NOT_AVAILABLE
