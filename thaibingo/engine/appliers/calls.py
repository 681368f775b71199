"""A game, from its start through each call."""

from dataclasses import replace

from thaibingo.engine import effects as fx
from thaibingo.engine.appliers.registry import applies
from thaibingo.engine.state import GameState, Seat


@applies
def _start(state: GameState, effect: fx.GameStarted) -> None:
    state.turn = state.first_turn = effect.turn
    state.games += 1
    state.records, state.recorded_names = [], {}
    state.teacher_id = state.owner_id
    state.pool, state.copies, state.alike = effect.pool, effect.copies, effect.alike


@applies
def _clear(state: GameState, effect: fx.GameCleared) -> None:
    for symbol in (*state.pool, *state.called):
        state.played[symbol] = state.played.get(symbol, 0) + 1
    state.pool, state.copies, state.alike = (), 1, ()
    state.called, state.repeatable = [], []
    state.latest = state.drawn_by = None
    state.earlier_drawers = []
    state.calls = 0
    state.paused = False
    state.wins = {}
    state.had_easier = False
    state.tie = state.paper_check = None
    state.claims, state.on_screen = [], False
    for seat in state.seats.values():
        seat.boards, seat.missed_calls, seat.wants_another = [], 0, False


@applies
def _change_caller(state: GameState, effect: fx.CallerChanged) -> None:
    state.caller_id = effect.caller_id


@applies
def _make_call(state: GameState, effect: fx.CallMade) -> None:
    state.turn = effect.turn
    state.calls += 1
    state.pending, state.paper_check, state.claims = effect.call, None, []
    for seat in state.seats.values():
        for board in seat.boards:
            board.answer = None
            board.was_asked, board.had_none_left = True, False
        await_answer(state, seat)


@applies
def _begin_verse(state: GameState, effect: fx.VerseBegun) -> None:
    state.turn = effect.turn
    state.pending, state.verse = effect.call, effect.verse
    state.paper_check, state.claims = None, []


@applies
def _abandon_verse(state: GameState, effect: fx.VerseAbandoned) -> None:
    state.pending = state.verse = None


@applies
def _bring_verses(state: GameState, effect: fx.VersesBrought) -> None:
    state.own_verses = effect.verses


@applies
def _draw_openly(state: GameState, effect: fx.CallDrawn) -> None:
    state.turn = effect.turn
    state.calls += 1
    if not state.verse:
        state.claims = []
    state.pending = state.verse = state.paper_check = None
    state.earlier_drawers.append(state.drawn_by)
    state.latest, state.drawn_by = effect.symbol, effect.caller_id
    state.called.append(effect.symbol)


@applies
def _reveal(state: GameState, effect: fx.CallRevealed) -> None:
    state.latest = effect.symbol
    if effect.symbol in state.repeatable:
        state.repeatable.remove(effect.symbol)
    else:
        state.called.append(effect.symbol)
    if effect.may_repeat:
        state.repeatable.append(effect.symbol)
    _stop_asking(state)


@applies
def _take_back(state: GameState, effect: fx.CallTakenBack) -> None:
    state.turn = effect.turn
    state.calls -= 1
    state.called.pop()
    for player_id, win in state.wins.items():
        if win.calls > state.calls:
            state.wins[player_id] = replace(win, calls=state.calls)
    state.paper_check, state.claims = None, []
    state.latest = state.called[-1] if state.called else None
    state.drawn_by = state.earlier_drawers.pop() if state.earlier_drawers else None
    for seat in state.seats.values():
        seat.missed_calls = min(seat.missed_calls, len(state.called))
        for board in seat.boards:
            board.missed_calls = min(board.missed_calls, len(state.called))


@applies
def _abandon(state: GameState, effect: fx.CallAbandoned) -> None:
    state.calls -= 1
    _stop_asking(state)
    for seat in state.seats.values():
        for board in seat.boards:
            board.answer = None
            board.was_asked = False


@applies
def _ask_replay(state: GameState, effect: fx.ReplayAsked) -> None:
    state.replays += 1


@applies
def _show_clue(state: GameState, effect: fx.ClueShown) -> None:
    state.clue_shown, state.clue_helps = True, effect.helps


@applies
def _change_wait(state: GameState, effect: fx.WaitChanged) -> None:
    state.wait = effect.wait


@applies
def _await_tap(state: GameState, effect: fx.TapAwaited) -> None:
    state.tap_awaited_until = effect.until


@applies
def _record(state: GameState, effect: fx.Recorded) -> None:
    state.records.append(effect.record)
    state.recorded_names.update((id_, state.seats[id_].name) for id_ in effect.record.responses)


def await_answer(state: GameState, seat: Seat) -> None:
    if state.question and seat.boards and seat.present and seat.id not in state.answered:
        state.awaited.add(seat.id)


def _stop_asking(state: GameState) -> None:
    state.pending = None
    state.clue_shown = state.clue_helps = False
    state.answered.clear()
    state.awaited.clear()
