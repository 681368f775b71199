"""Marks, and the wins that they give."""

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.lines import used_up, void_lines
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.paper import without_last_call
from thaibingo.engine.state import Board, GameState, Seat, Win
from thaibingo.engine.variants import variant_of
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Cell, Line, Phase, PlayerId


def mark(state: GameState, intent: intents.Mark, context: Context) -> Outcome:
    if not state.first_turn <= intent.turn <= state.turn:
        return Refusal(ErrorCode.STALE_TURN)
    place = locate(state, intent.actor, intent.board, intent.cell)
    if isinstance(place, Refusal):
        return place
    seat, index = place
    board = seat.boards[index]
    symbol, is_marked = board.symbol_at(intent.cell), intent.cell in board.marked
    if not is_marked and not calling_of(state).is_known(state, symbol):
        return Refusal(ErrorCode.NOT_CALLED)
    if intent.marked == is_marked:
        return Resolution(state.phase)
    if intent.marked and symbol in used_up(state, board):
        return Refusal(ErrorCode.ALL_MARKED)
    marks = [(index, intent.cell)]
    if intent.marked:
        return Resolution(state.phase, mark_and_win(state, seat, marks, state.calls))
    if calling_of(state).verifies_marks:
        return Resolution(state.phase, [fx.Marked(seat.id, index, intent.cell, marked=False)])
    # A cross that was taken on trust may have been a slip, and then so was its win.
    return Resolution(state.phase, _erase(state, seat, marks, state.calls))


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
    state: GameState, seat: Seat, marks: list[tuple[int, Cell]], calls: int
) -> list[fx.Effect]:
    """New marks, with the lines that they fill and the seat's first win."""
    effects: list[fx.Effect] = []
    variant, has_won = variant_of(state), seat.id in state.wins
    made: dict[int, list[Cell]] = {}
    for index, cell in marks:
        made.setdefault(index, []).append(cell)
        effects.append(fx.Marked(seat.id, index, cell))
        board = seat.boards[index]
        for number, line in variant.lines_through(state.settings, board.cells, cell):
            if number in board.won:
                continue
            is_filled = not set(line).difference(made[index], board.marked)
            # An answer to the pending call is never too early, even if the call is a repeat.
            if is_filled and (state.question or line not in void_lines(state, seat, board)):
                effects.append(fx.LineChanged(seat.id, index, number))
                if not has_won:
                    effects.append(_won(seat, board, line, calls))
                    has_won = True
    return effects


def catch_up(state: GameState, seat: Seat) -> list[fx.Effect]:
    """Mark all that has been called, for a seat that marks automatically from now on."""
    find = variant_of(state).find
    missing = [
        (index, cell)
        for symbol in state.called
        for index, board in enumerate(seat.boards)
        if (cell := find(board, symbol)) and cell not in board.marked
    ]
    return mark_and_win(state, seat, missing, state.calls)


def take_back(state: GameState, intent: intents.Undo, context: Context) -> Outcome:
    """Undo the last call, with the marks and wins that it gave."""
    symbol = state.called[-1]
    effects = [fx.CallTakenBack(state.turn + 1), fx.ClockRestarted(context.now)]
    effects.append(fx.CallerChanged(calling_of(state).caller_after_undo(state)))
    # Paper boards, and winners who have left, are not among the seats.
    for id_, win in state.wins.items():
        if symbol in win.line and id_ not in state.seats:
            other = without_last_call(state, win) if win.paper else None
            effects.append(fx.Won(other) if other else fx.WinTakenBack(id_))
    for seat in state.seats.values():
        found = [(index, cell) for index, b in enumerate(seat.boards) if (cell := b.find(symbol))]
        effects += _erase(state, seat, found, state.calls - 1)
    return Resolution(state.phase if state.in_play else Phase.CALLING, effects)


def _erase(
    state: GameState, seat: Seat, marks: list[tuple[int, Cell]], calls: int
) -> list[fx.Effect]:
    """Take away marks, with their lines and their win. Another full line wins in its place."""
    effects: list[fx.Effect] = []
    erased, standing = dict(marks), []
    for index, board in enumerate(seat.boards):
        if (cell := erased.get(index)) and cell in board.marked:
            effects.append(fx.Marked(seat.id, index, cell, marked=False))
        lines = variant_of(state).lines(state.settings, board.cells)
        for number in board.won:
            if cell in lines[number]:
                effects.append(fx.LineChanged(seat.id, index, number, won=False))
            else:
                standing.append(_won(seat, board, lines[number], calls))
    win = state.wins.get(seat.id)
    if win and all(other.win.line != win.line for other in standing):
        # With no calls, wins rank in their order, so the other line goes to the back.
        if not standing or not calls:
            effects.append(fx.WinTakenBack(seat.id))
        effects += standing[:1]
    return effects


def _won(seat: Seat, board: Board, line: Line, calls: int) -> fx.Won:
    symbols = tuple(filter(None, map(board.symbol_at, line)))
    return fx.Won(Win(seat.id, seat.name, calls, symbols, cells=board.cells))
