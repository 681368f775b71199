"""What a big screen shows of everyone's play. It names nobody's mistake."""

from collections import Counter

from thaibingo.engine.state import GameState
from thaibingo.engine.views.levels import shown_board
from thaibingo.shared.types import Phase, PlayerId, Symbol
from thaibingo.shared.views import ShowView

_MOST_BOARDS = 3
_MOST_TO_PRACTISE = 6


def show_view(state: GameState) -> ShowView:
    view: ShowView = {}
    if state.phase is Phase.LOBBY or state.pending:
        return view
    if state.records and state.latest:
        responses = state.records[-1].responses.values()
        choices = Counter((r.chosen, r.right) for r in responses if r.answered)
        view["choices"] = [(*choice, count) for choice, count in choices.most_common()]
    if state.wins:
        view["boards"] = [
            shown_board(state, state.wins[id_]) for id_ in list(state.places())[-_MOST_BOARDS:]
        ]
    if state.records and state.phase is Phase.OVER:
        view["stars"] = _stars(state)
        view["practise"] = _hardest(state)
    return view


def _stars(state: GameState) -> dict[PlayerId, int]:
    """One for playing, one for answering half of the calls, and one for getting half right."""
    asked: Counter[PlayerId] = Counter()
    answered: Counter[PlayerId] = Counter()
    right: Counter[PlayerId] = Counter()
    for record in state.records:
        for player_id, response in record.responses.items():
            asked[player_id] += 1
            answered[player_id] += response.answered
            right[player_id] += response.right
    return {
        id_: 3 if id_ in state.wins else 1 + (2 * answered[id_] >= n) + (2 * right[id_] >= n)
        for id_, n in asked.items()
    }


def _hardest(state: GameState) -> list[Symbol]:
    """By wrong answers: silence says nothing about a symbol."""
    wrong = Counter(
        record.symbol
        for record in state.records
        for response in record.responses.values()
        if response.answered and not response.right
    )
    return [symbol for symbol, _ in wrong.most_common(_MOST_TO_PRACTISE)]
