"""Marks, and the wins that they give."""

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.lines import full_lines
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState, Seat, Win
from thaibingo.engine.variants import variant_of
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Cell, PlayerId


def mark(state: GameState, intent: intents.Mark, context: Context) -> Outcome:
    if not state.first_turn <= intent.turn <= state.turn:
        return Refusal(ErrorCode.STALE_TURN)
    place = locate(state, intent.actor, intent.board, intent.cell)
    if isinstance(place, Refusal):
        return place
    seat, index = place
    board = seat.boards[index]
    if board.symbol_at(intent.cell) not in state.called:
        return Refusal(ErrorCode.NOT_CALLED)
    if intent.marked == (intent.cell in board.marked):
        return Resolution(state.phase)
    if not intent.marked:
        return Resolution(state.phase, [fx.Marked(seat.id, index, intent.cell, marked=False)])
    return Resolution(state.phase, mark_and_win(state, seat, [(index, intent.cell)], state.turn))


def locate(
    state: GameState, actor: PlayerId, board: int, cell: Cell | None
) -> tuple[Seat, int] | Refusal:
    """Turn an index into the actor's view of their boards into a seat and that seat's index."""
    places = [(seat, index) for seat in state.held_by(actor) for index in range(len(seat.boards))]
    if not 0 <= board < len(places):
        return Refusal(ErrorCode.NO_BOARD)
    seat, index = places[board]
    if cell is not None and seat.boards[index].symbol_at(cell) is None:
        return Refusal(ErrorCode.BAD_CELL)
    return seat, index


def mark_and_win(
    state: GameState, seat: Seat, marks: list[tuple[int, Cell]], turn: int
) -> list[fx.Effect]:
    """New marks, at most one a board, and the seat's win if they give its first line."""
    effects: list[fx.Effect] = [fx.Marked(seat.id, index, cell) for index, cell in marks]
    if seat.id in state.wins:
        return effects
    variant = variant_of(state)
    for index, cell in marks:
        board = seat.boards[index]
        if lines := full_lines(variant.lines(board.cells), [*board.marked, cell]):
            line = tuple(filter(None, map(board.symbol_at, lines[0])))
            return [*effects, fx.Won(Win(seat.id, seat.name, _place(state, turn), turn, line))]
    return effects


def _place(state: GameState, turn: int) -> int:
    """Wins during one call share a place, and the next call's take the next."""
    latest = next(reversed(state.wins.values()), None)
    if latest is None:
        return 1
    return latest.place if latest.turn == turn else latest.place + 1
