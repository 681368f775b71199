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
        wait = state.settings.interval
        if state.phase is Phase.SELECTING:
            is_answered = state.answered and not state.awaited
            return {TimerKind.AUTO_REVEAL: state.clock + (0 if is_answered else wait)}
        is_studying = state.phase is Phase.REVEALING
        return {TimerKind.AUTO_CALL: state.clock + (STUDY_SECONDS if is_studying else wait)}
