"""A turn: call, answer, reveal."""

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.marks import locate, mark_and_win
from thaibingo.engine.state import Answer, Call, GameState
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Cell, Phase


def call(state: GameState, intent: intents.MakeCall, context: Context) -> Outcome:
    if intent.symbol is None:
        uncalled = [symbol for symbol in state.pool if symbol not in state.called]
        made = Call(context.random.choice(uncalled), picked_by=None)
    elif intent.symbol not in state.pool:
        return Refusal(ErrorCode.NOT_IN_POOL)
    elif intent.symbol in state.called:
        return Refusal(ErrorCode.ALREADY_CALLED)
    else:
        made = Call(intent.symbol, picked_by=intent.actor)
    return Resolution(Phase.SELECTING, [fx.CallMade(state.turn + 1, made)])


def select(state: GameState, intent: intents.Select, context: Context) -> Outcome:
    return _answer(state, intent, intent.cell)


def pass_turn(state: GameState, intent: intents.Pass, context: Context) -> Outcome:
    return _answer(state, intent, None)


def _answer(state: GameState, intent: intents.Select | intents.Pass, cell: Cell | None) -> Outcome:
    place = locate(state, intent.actor, intent.board, cell)
    if isinstance(place, Refusal):
        return place
    seat, index = place
    return Resolution(state.phase, [fx.Answered(seat.id, index, Answer(cell))])


def reveal(state: GameState, intent: intents.Reveal, context: Context) -> Outcome:
    assert state.pending is not None
    symbol = state.pending.symbol
    effects: list[fx.Effect] = [fx.CallRevealed(symbol)]
    for seat in state.seats.values():
        right = [
            (index, board.answer.cell)
            for index, board in enumerate(seat.boards)
            if board.answer and board.answer.cell and board.symbol_at(board.answer.cell) == symbol
        ]
        effects += mark_and_win(state, seat, right, state.turn)
    if len(state.called) + 1 == len(state.pool):
        return Resolution(Phase.OVER, [*effects, fx.CallerChanged(None)])
    return Resolution(
        Phase.CALLING, [*effects, fx.CallerChanged(calling_of(state).next_caller(state))]
    )
