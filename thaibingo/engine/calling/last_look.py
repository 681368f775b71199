"""With `auto_reveal`, a caller's call is revealed a moment after its last answer."""

from thaibingo.engine.calling.grace import grace_ends
from thaibingo.engine.state import GameState, TimerKind
from thaibingo.shared.constants import LAST_LOOK_SECONDS


def last_look(state: GameState) -> dict[TimerKind, float]:
    if not state.settings.auto_reveal or state.awaited or not state.answered:
        return {}
    if not state.has_humans_present:
        return {}
    return {TimerKind.AUTO_REVEAL: max(state.clock + LAST_LOOK_SECONDS, grace_ends(state))}
