"""Each connected player calls in turn, and nobody absent holds the game up."""

from thaibingo.engine.calling.last_look import last_look
from thaibingo.engine.calling.style import CallingStyle
from thaibingo.engine.state import GameState, TimerKind, Wait
from thaibingo.shared.constants import CALLER_GRACE_SECONDS, HOST_GRACE_SECONDS, MAX_BOTS
from thaibingo.shared.types import Action, PlayerId

_MOST_NAMED = 3


class RotatingCalling(CallingStyle):
    extra_actions = frozenset({Action.SKIP})
    is_among_equals = True

    def first_caller(self, state: GameState) -> PlayerId:
        return next((seat.id for seat in state.seats.values() if seat.present), state.host_id)

    def next_caller(self, state: GameState) -> PlayerId | None:
        assert state.caller_id is not None
        return state.next_present(state.caller_id) or state.caller_id

    def caller_after_undo(self, state: GameState) -> PlayerId | None:
        return state.drawn_by if state.drawn_by in state.seats else super().caller_after_undo(state)

    def deadlines(self, state: GameState) -> dict[TimerKind, float]:
        deadlines = last_look(state)
        if state.caller_id and (since := state.seats[state.caller_id].absent_since) is not None:
            deadlines[TimerKind.CALLER_ABSENT] = since + CALLER_GRACE_SECONDS
        if (since := state.seats[state.host_id].absent_since) is not None:
            deadlines[TimerKind.HOST_ABSENT] = since + HOST_GRACE_SECONDS
        # With nobody to take over, a timer would only fire again and again.
        if deadlines and not state.has_humans_present:
            return {}
        return deadlines

    def waits_for(self, state: GameState) -> Wait | None:
        """A bot reveals only when everyone has answered. The last few are named."""
        if not (state.awaited and state.caller_id and state.seats[state.caller_id].bot):
            return None
        if len(state.awaited) > _MOST_NAMED + MAX_BOTS:
            return None
        people = sorted(id_ for id_ in state.awaited if not state.seats[id_].bot)
        return Wait("answer", tuple(people)) if 0 < len(people) <= _MOST_NAMED else None
