"""A turn: call, answer, reveal."""

from functools import lru_cache

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.levels import is_helped
from thaibingo.engine.rules.marks import locate, mark_and_win
from thaibingo.engine.state import Answer, Board, Call, GameState, Record, Response, Verse
from thaibingo.engine.variants import variant_of
from thaibingo.shared.constants import VERSE_LINE_SECONDS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Cell, Phase, Symbol

# A game keeps one for each player and call, and most are alike.
_shared_response = lru_cache(maxsize=1024)(Response)


def call(state: GameState, intent: intents.MakeCall, context: Context) -> Outcome:
    if intent.symbol is None:
        made = Call(_draw(state, context), picked_by=None)
    elif intent.symbol not in state.pool:
        return Refusal(ErrorCode.NOT_IN_POOL)
    elif intent.symbol not in state.callable_symbols():
        return Refusal(ErrorCode.ALREADY_CALLED)
    else:
        made = Call(intent.symbol, picked_by=state.caller_id)
    return _AFTER_CALL[variant_of(state).phase_after_call](state, made, context)


def _draw(state: GameState, context: Context) -> Symbol:
    symbols = state.callable_symbols()
    # A repeat straight after its own reveal would be no test of the ear.
    symbols = [symbol for symbol in symbols if symbol != state.latest] or symbols
    if state.copies > 1:
        # Each symbol has its turn before any comes again.
        fewest = min(map(state.called.count, symbols))
        symbols = [symbol for symbol in symbols if state.called.count(symbol) == fewest]
    return variant_of(state).draw(state.settings, symbols, context.random)


def _hide(state: GameState, made: Call, context: Context) -> Resolution:
    effects = [fx.CallMade(state.turn + 1, made), fx.ClockRestarted(context.now)]
    return Resolution(Phase.SELECTING, effects)


def _announce(state: GameState, made: Call, context: Context) -> Resolution:
    if lines := variant_of(state).verse(state, made.symbol):
        verse = Verse(lines, context.now + len(lines) * VERSE_LINE_SECONDS)
        return Resolution(Phase.SINGING, [fx.VerseBegun(state.turn + 1, made, verse)])
    return _make_known(state, made, state.turn + 1, context)


def end_verse(state: GameState, intent: intents.Reveal, context: Context) -> Outcome:
    assert state.pending is not None
    return _make_known(state, state.pending, state.turn, context)


def _make_known(state: GameState, made: Call, turn: int, context: Context) -> Resolution:
    effects: list[fx.Effect] = [fx.CallDrawn(turn, made.symbol, state.caller_id)]
    find = variant_of(state).find
    for seat in state.seats.values() if state.settings.auto_mark else ():
        found = [(i, cell) for i, b in enumerate(seat.boards) if (cell := find(b, made.symbol))]
        if found:
            effects += mark_and_win(state, seat, found, state.calls + 1)
    return _move_on(state, effects, context, is_last=state.calls_left == 1)


_AFTER_CALL = {Phase.SELECTING: _hide, Phase.CALLING: _announce}


def select(state: GameState, intent: intents.Select, context: Context) -> Outcome:
    return _answer(state, intent, intent.cell, context)


def pass_turn(state: GameState, intent: intents.Pass, context: Context) -> Outcome:
    return _answer(state, intent, None, context)


def _answer(
    state: GameState, intent: intents.Select | intents.Pass, cell: Cell | None, context: Context
) -> Outcome:
    place = locate(state, intent.actor, intent.board, cell)
    if isinstance(place, Refusal):
        return place
    seat, index = place
    earlier = seat.boards[index].answer
    # A change of mind doesn't unsee a clue.
    helped = intent.helped or state.clue_helps or (earlier is not None and earlier.helped)
    helped = helped or is_helped(state, seat, seat.boards[index])
    effects: list[fx.Effect] = [fx.Answered(seat.id, index, Answer(cell, helped))]
    # The last look starts with the last answer, and again with each change of mind.
    if state.settings.auto_reveal and state.caller_id and state.awaited <= {seat.id}:
        effects.append(fx.ClockRestarted(context.now))
    return Resolution(state.phase, effects)


def show_clue(state: GameState, intent: intents.ShowClue, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.ClueShown(intent.helps or state.clue_helps)])


def reveal(state: GameState, intent: intents.Reveal, context: Context) -> Outcome:
    assert state.pending is not None
    symbol = state.pending.symbol
    marks: list[fx.Effect] = []
    responses = {}
    is_missed = False
    for seat in state.seats.values():
        for index, board in enumerate(seat.boards):
            is_open = bool(board.unmarked_copies(symbol))
            response = _response(board, state.right_answers(symbol), may_pass=not is_open)
            cell = board.answer and board.answer.cell
            if cell and response.right and cell not in board.marked:
                marks += mark_and_win(state, seat, [(index, cell)], state.calls)
            if not is_open and board.find(symbol):
                marks.append(fx.NoneWasLeft(seat.id, index))
            is_missed |= is_open and not response.right
            is_asked = seat.present or response.answered
            if is_asked and not seat.bot and seat.id != state.pending.picked_by:
                responses[seat.id] = response
    is_its_last_call = state.called.count(symbol) == state.copies - 1
    may_repeat = state.settings.by_ear and is_missed and is_its_last_call
    effects = [fx.CallRevealed(symbol, may_repeat), fx.Recorded(Record(symbol, responses)), *marks]
    is_last = state.calls_left == 1 and not may_repeat
    moved = _move_on(state, effects, context, is_last=is_last)
    return moved if is_last or _next_is_human(state) else Resolution(Phase.REVEALING, moved.effects)


def _response(board: Board, right_answers: tuple[Symbol, ...], *, may_pass: bool) -> Response:
    if board.answer is None:
        return _shared_response(answered=False, chosen=None, right=False)
    cell = board.answer.cell
    chosen = cell and board.symbol_at(cell)
    is_right = chosen in right_answers if cell else may_pass
    return _shared_response(
        answered=True, chosen=chosen, right=is_right, helped=board.answer.helped
    )


def _next_is_human(state: GameState) -> bool:
    caller_id = calling_of(state).next_caller(state)
    return caller_id is not None and state.seats[caller_id].bot is None


def _move_on(
    state: GameState, effects: list[fx.Effect], context: Context, *, is_last: bool
) -> Resolution:
    if is_last:
        return Resolution(Phase.OVER, [*effects, fx.CallerChanged(None)])
    caller = fx.CallerChanged(calling_of(state).next_caller(state))
    return Resolution(Phase.CALLING, [*effects, fx.ClockRestarted(context.now), caller])
