"""A timer calls and reveals, while the host lets it and somebody is there to hear."""

from thaibingo.engine.calling.grace import grace_ends
from thaibingo.engine.calling.style import CallingStyle
from thaibingo.engine.state import GameState, TimerKind, Wait
from thaibingo.shared.constants import STUDY_SECONDS
from thaibingo.shared.types import Action, Phase


class AutoCalling(CallingStyle):
    extra_actions = frozenset({Action.PAUSE})

    def deadlines(self, state: GameState) -> dict[TimerKind, float]:
        tap = state.tap_awaited_until
        deadlines = {TimerKind.TAP_AWAITED: tap} if tap else {}
        if _is_running(state) and not state.verse:
            kind, due = _next_step(state)
            deadlines[kind] = max(due, state.held_until)
        return deadlines

    def waits_for(self, state: GameState) -> Wait | None:
        is_held = state.tap_awaited_until and _is_running(state) and not state.verse
        return Wait("sound", (state.host_id,)) if is_held else None


def _is_running(state: GameState) -> bool:
    return state.in_play and not state.paused and state.has_humans_present


def _next_step(state: GameState) -> tuple[TimerKind, float]:
    due = state.clock + state.settings.interval
    if state.phase is Phase.REVEALING:
        return TimerKind.AUTO_CALL, state.clock + STUDY_SECONDS
    if state.phase is not Phase.SELECTING:
        return TimerKind.AUTO_CALL, due
    if state.answered and not state.awaited:
        due = min(due, max(state.clock, grace_ends(state)))
    return TimerKind.AUTO_REVEAL, due
