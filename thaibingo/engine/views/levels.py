"""Who has the easier board is between that child and the teacher."""

from thaibingo.engine.state import GameState, Win
from thaibingo.engine.variants import variant_of
from thaibingo.engine.variants.easier import easier_side
from thaibingo.shared.types import Cells, Symbol


def _has_levels(state: GameState) -> bool:
    is_chosen = state.easier or state.had_easier or (state.paper and state.paper.easier)
    return bool(is_chosen) and variant_of(state).has_easier_boards


def shown_board(state: GameState, win: Win) -> Cells:
    """Where boards differ in size, no winner's is shown."""
    return () if _has_levels(state) else win.cells


def shown_line(state: GameState, win: Win) -> list[Symbol]:
    """Where boards differ in size, each winner's line is cut to the length of the shortest."""
    if not _has_levels(state):
        return list(win.line)
    side = easier_side(state.settings.size)
    return list(win.line[: side**2 if state.settings.goal == "full" else side])
