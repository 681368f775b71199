"""The hooks of a calling style. The defaults are those of a room with no caller."""

from thaibingo.engine.state import GameState, TimerKind, Wait
from thaibingo.shared.types import Action, PlayerId, Symbol


class CallingStyle:
    # The moves that only some styles have.
    extra_actions: frozenset[Action] = frozenset()
    verifies_marks = True
    # Whether everyone has the same part in the game, so that nobody can be its teacher.
    is_among_equals = False

    def first_caller(self, state: GameState) -> PlayerId | None:
        return None

    def next_caller(self, state: GameState) -> PlayerId | None:
        return state.caller_id

    def caller_after_undo(self, state: GameState) -> PlayerId | None:
        # After the last number there is no caller.
        return state.caller_id or self.first_caller(state)

    def caller_under(self, state: GameState, host_id: PlayerId) -> PlayerId | None:
        """Who calls once this player has become the host."""
        return state.caller_id

    def is_known(self, state: GameState, symbol: Symbol | None) -> bool:
        """Whether a cell with this symbol may be marked."""
        return not self.verifies_marks or symbol in state.called

    def deadlines(self, state: GameState) -> dict[TimerKind, float]:
        """The timers that should be running in this state, and when each is due."""
        return {}

    def waits_for(self, state: GameState) -> Wait | None:
        """Who holds the game up, where that is not simply the caller."""
        return None
