"""Dealing, answers and marks."""

from thaibingo.engine import effects as fx
from thaibingo.engine.appliers.calls import await_answer
from thaibingo.engine.appliers.registry import applies
from thaibingo.engine.state import Board, GameState


@applies
def _deal(state: GameState, effect: fx.Dealt) -> None:
    seat = state.seats[effect.player_id]
    held, seat.boards = seat.boards, []
    is_asking = state.pending is not None
    for cells in effect.boards:
        at = next((at for at, board in enumerate(held) if board.cells == cells), None)
        if at is None:
            seat.boards.append(Board(cells, was_asked=is_asking, missed_calls=len(state.called)))
        else:
            seat.boards.append(held.pop(at))
    await_answer(state, seat)


@applies
def _swap_card(state: GameState, effect: fx.CardSwapped) -> None:
    state.seats[effect.player_id].boards[effect.board] = Board(effect.cells)


@applies
def _bring_card(state: GameState, effect: fx.CardBrought) -> None:
    state.seats[effect.player_id].boards[effect.board].is_own = True


@applies
def _answer(state: GameState, effect: fx.Answered) -> None:
    state.seats[effect.player_id].boards[effect.board].answer = effect.answer
    state.answered.add(effect.player_id)
    state.awaited.discard(effect.player_id)


@applies
def _note_none_left(state: GameState, effect: fx.NoneWasLeft) -> None:
    state.seats[effect.player_id].boards[effect.board].had_none_left = True


@applies
def _mark(state: GameState, effect: fx.Marked) -> None:
    marked = state.seats[effect.player_id].boards[effect.board].marked
    if effect.marked:
        marked.append(effect.cell)
    else:
        marked.remove(effect.cell)


@applies
def _change_line(state: GameState, effect: fx.LineChanged) -> None:
    won = state.seats[effect.player_id].boards[effect.board].won
    if effect.won:
        won.append(effect.line)
    else:
        won.remove(effect.line)
