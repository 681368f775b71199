"""Somebody who has just dropped may only be reloading, and gets as long as a caller does."""

from thaibingo.engine.state import GameState
from thaibingo.shared.constants import CALLER_GRACE_SECONDS


def grace_ends(state: GameState) -> float:
    """When the pending call may be revealed without those who left it unanswered."""
    return max(
        (
            seat.absent_since + CALLER_GRACE_SECONDS
            for seat in state.seats.values()
            if seat.absent_since is not None and seat.boards and seat.id not in state.answered
        ),
        default=0,
    )
