"""A timer calls and reveals, while the host lets it and somebody is there to hear."""

from thaibingo.engine.calling.style import CallingStyle
from thaibingo.engine.state import GameState, TimerKind
from thaibingo.shared.constants import STUDY_SECONDS
from thaibingo.shared.types import Action, Phase


class AutoCalling(CallingStyle):
    extra_actions = frozenset({Action.PAUSE})

    def deadlines(self, state: GameState) -> dict[TimerKind, float]:
        if not state.in_play or state.paused or not state.has_humans_present:
            return {}
        kind, wait = TimerKind.AUTO_CALL, state.settings.interval
        if state.phase is Phase.SELECTING:
            is_answered = state.answered and not state.awaited
            kind, wait = TimerKind.AUTO_REVEAL, 0 if is_answered else wait
        elif state.phase is Phase.REVEALING:
            wait = STUDY_SECONDS
        return {kind: max(state.clock + wait, state.held_until)}
