"""What a few friends see of each other's turn. It holds no cell and no symbol."""

from thaibingo.engine.calling import calling_of
from thaibingo.engine.state import GameState
from thaibingo.engine.variants import variant_of
from thaibingo.engine.views.board import result_of
from thaibingo.shared.constants import MAX_FRIENDS
from thaibingo.shared.types import Phase
from thaibingo.shared.views import FriendsView


def friends_view(state: GameState) -> FriendsView | None:
    """None in whatever may be a class, since to say who was right is to say who was wrong."""
    if not _is_among_friends(state):
        return None
    if state.pending or not state.latest:
        # Otherwise only the caller waits for the answers, and she has their count.
        answered = sorted(state.answered) if state.settings.auto_reveal else []
        return {"answered": answered, "right": []}
    right = [
        seat.id
        for seat in state.seats.values()
        for board in seat.boards
        if board.answer and result_of(state, board, state.latest) == "right"
    ]
    return {"answered": [], "right": right}


def _is_among_friends(state: GameState) -> bool:
    return (
        1 < len(state.seats) <= MAX_FRIENDS
        and state.settings.host_plays
        and not state.pupils
        and calling_of(state).is_among_equals
        and variant_of(state).phase_after_call is Phase.SELECTING
    )
