"""The host calls, and the game waits for them."""

from thaibingo.engine.calling.last_look import last_look
from thaibingo.engine.calling.style import CallingStyle
from thaibingo.engine.state import GameState, TimerKind
from thaibingo.shared.types import PlayerId


class HostCalling(CallingStyle):
    def first_caller(self, state: GameState) -> PlayerId:
        return state.host_id

    def caller_under(self, state: GameState, host_id: PlayerId) -> PlayerId | None:
        return host_id if state.in_play else None

    def deadlines(self, state: GameState) -> dict[TimerKind, float]:
        return last_look(state)
