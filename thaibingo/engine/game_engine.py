"""GameEngine: the only code that changes a state, by applying effects.

It decides nothing, so stored effects rebuild the same state whatever the rules have become.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, get_type_hints

from thaibingo.engine import effects as fx
from thaibingo.engine.action_resolver import ActionResolver
from thaibingo.engine.calling import calling_of
from thaibingo.engine.intents import Intent, Settle
from thaibingo.engine.resolution import Context, Resolution
from thaibingo.engine.state import Board, GameState, Removal, Seat
from thaibingo.shared.constants import (
    CHAT_KEPT,
    REMEMBERED_REMOVALS,
    REMEMBERED_REQUESTS,
    ROUNDS_KEPT,
)
from thaibingo.shared.errors import Refusal

_Applier = TypeVar("_Applier", bound=Callable[[GameState, Any], None])
_APPLIERS: dict[type[fx.Effect], Callable[[GameState, Any], None]] = {}

EFFECT_TYPES = _APPLIERS.keys()


class GameEngine:
    def __init__(self, state: GameState) -> None:
        self.state = state
        self._resolver = ActionResolver()

    def dispatch(self, intent: Intent, context: Context) -> list[fx.Effect] | Refusal:
        """Resolve an intent and apply it. Returns every effect applied, in order."""
        outcome = self._resolver.resolve(self.state, intent, context)
        if isinstance(outcome, Refusal):
            return outcome
        applied = self._carry_out(outcome)
        # Most rooms have no timer, and want none.
        if not self.state.timers and not calling_of(self.state).deadlines(self.state):
            return applied
        settled = self._resolver.resolve(self.state, Settle(), context)
        return applied if isinstance(settled, Refusal) else applied + self._carry_out(settled)

    def apply(self, effects: Iterable[fx.Effect]) -> None:
        for effect in effects:
            _APPLIERS[type(effect)](self.state, effect)

    def _carry_out(self, resolution: Resolution) -> list[fx.Effect]:
        effects = list(resolution.effects)
        if resolution.phase != self.state.phase:
            effects.append(fx.PhaseChanged(resolution.phase))
        self.apply(effects)
        return effects


def _applies(applier: _Applier) -> _Applier:
    _APPLIERS[get_type_hints(applier)["effect"]] = applier
    return applier


@_applies
def _change_phase(state: GameState, effect: fx.PhaseChanged) -> None:
    state.phase = effect.phase


@_applies
def _change_settings(state: GameState, effect: fx.SettingsChanged) -> None:
    state.settings = effect.settings


@_applies
def _change_lock(state: GameState, effect: fx.LockChanged) -> None:
    state.locked = effect.locked


@_applies
def _change_voice(state: GameState, effect: fx.VoiceChanged) -> None:
    state.voice = effect.pack


@_applies
def _list_pupils(state: GameState, effect: fx.PupilsListed) -> None:
    state.pupils = effect.names


@_applies
def _close(state: GameState, effect: fx.RoomClosed) -> None:
    state.closed = True


@_applies
def _change_host(state: GameState, effect: fx.HostChanged) -> None:
    state.host_id = effect.host_id
    if not effect.on_loan:
        state.owner_id = effect.host_id


@_applies
def _change_caller(state: GameState, effect: fx.CallerChanged) -> None:
    state.caller_id = effect.caller_id


@_applies
def _change_clue(state: GameState, effect: fx.ClueChanged) -> None:
    if effect.given:
        state.clue_seats.add(effect.player_id)
    else:
        state.clue_seats.discard(effect.player_id)


@_applies
def _seat(state: GameState, effect: fx.Seated) -> None:
    state.seats_given += 1
    seat = Seat(effect.player_id, effect.name, state.seats_given, effect.holder_id, bot=effect.bot)
    seat.missed_calls = len(state.called)
    state.seats[seat.id] = seat
    if effect.token_hash is not None:
        state.seat_by_token_hash[effect.token_hash] = seat.id
    if seat.holder_id != seat.id:
        state.seats[seat.holder_id].companions.append(seat.id)


@_applies
def _drop(state: GameState, effect: fx.Dropped) -> None:
    state.seats[effect.player_id].absent_since = effect.at
    state.awaited.discard(effect.player_id)


@_applies
def _come_back(state: GameState, effect: fx.Returned) -> None:
    seat = state.seats[effect.player_id]
    seat.absent_since = None
    _await_answer(state, seat)


@_applies
def _leave(state: GameState, effect: fx.Left) -> None:
    seat = state.seats.pop(effect.player_id)
    if seat.holder_id != seat.id:
        state.seats[seat.holder_id].companions.remove(seat.id)
    for group in (state.clue_seats, state.answered, state.awaited):
        group.discard(effect.player_id)
    for token_hash in [key for key, id_ in state.seat_by_token_hash.items() if id_ == seat.id]:
        del state.seat_by_token_hash[token_hash]
        if effect.removed:
            state.removed[seat.id] = Removal(seat.name, token_hash, seat.browser_hash)
        elif effect.cleared:
            _note_cleared(state, token_hash)
    if len(state.removed) > REMEMBERED_REMOVALS:
        del state.removed[next(iter(state.removed))]


@_applies
def _readmit(state: GameState, effect: fx.Readmitted) -> None:
    _note_cleared(state, state.removed.pop(effect.player_id).token_hash)


def _note_cleared(state: GameState, token_hash: str) -> None:
    state.cleared_token_hashes.append(token_hash)
    del state.cleared_token_hashes[:-REMEMBERED_REMOVALS]


@_applies
def _see_browser(state: GameState, effect: fx.BrowserSeen) -> None:
    state.seats[effect.player_id].browser_hash = effect.browser_hash


@_applies
def _start(state: GameState, effect: fx.GameStarted) -> None:
    state.turn = state.first_turn = effect.turn
    state.games += 1
    state.records, state.recorded_names = [], {}
    state.teacher_id = state.owner_id
    state.pool, state.copies, state.alike = effect.pool, effect.copies, effect.alike


@_applies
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
    state.tie = state.paper_check = None
    for seat in state.seats.values():
        seat.boards, seat.missed_calls = [], 0


@_applies
def _make_call(state: GameState, effect: fx.CallMade) -> None:
    state.turn = effect.turn
    state.calls += 1
    state.pending, state.paper_check = effect.call, None
    for seat in state.seats.values():
        for board in seat.boards:
            board.answer = None
            board.was_asked, board.had_none_left = True, False
        _await_answer(state, seat)


@_applies
def _draw_openly(state: GameState, effect: fx.CallDrawn) -> None:
    state.turn = effect.turn
    state.calls += 1
    state.paper_check = None
    state.earlier_drawers.append(state.drawn_by)
    state.latest, state.drawn_by = effect.symbol, effect.caller_id
    state.called.append(effect.symbol)


@_applies
def _reveal(state: GameState, effect: fx.CallRevealed) -> None:
    state.latest = effect.symbol
    if effect.symbol in state.repeatable:
        state.repeatable.remove(effect.symbol)
    else:
        state.called.append(effect.symbol)
    if effect.may_repeat:
        state.repeatable.append(effect.symbol)
    _stop_asking(state)


@_applies
def _take_back(state: GameState, effect: fx.CallTakenBack) -> None:
    state.turn = effect.turn
    state.calls -= 1
    state.called.pop()
    state.paper_check = None
    state.latest = state.called[-1] if state.called else None
    state.drawn_by = state.earlier_drawers.pop() if state.earlier_drawers else None
    for seat in state.seats.values():
        seat.missed_calls = min(seat.missed_calls, len(state.called))
        for board in seat.boards:
            board.missed_calls = min(board.missed_calls, len(state.called))


@_applies
def _abandon(state: GameState, effect: fx.CallAbandoned) -> None:
    _stop_asking(state)
    for seat in state.seats.values():
        for board in seat.boards:
            board.answer = None
            board.was_asked = False


@_applies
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
    _await_answer(state, seat)


@_applies
def _swap_card(state: GameState, effect: fx.CardSwapped) -> None:
    state.seats[effect.player_id].boards[effect.board] = Board(effect.cells)


@_applies
def _bring_card(state: GameState, effect: fx.CardBrought) -> None:
    state.seats[effect.player_id].boards[effect.board].is_own = True


@_applies
def _answer(state: GameState, effect: fx.Answered) -> None:
    state.seats[effect.player_id].boards[effect.board].answer = effect.answer
    state.answered.add(effect.player_id)
    state.awaited.discard(effect.player_id)


@_applies
def _note_none_left(state: GameState, effect: fx.NoneWasLeft) -> None:
    state.seats[effect.player_id].boards[effect.board].had_none_left = True


@_applies
def _mark(state: GameState, effect: fx.Marked) -> None:
    marked = state.seats[effect.player_id].boards[effect.board].marked
    if effect.marked:
        marked.append(effect.cell)
    else:
        marked.remove(effect.cell)


@_applies
def _change_line(state: GameState, effect: fx.LineChanged) -> None:
    won = state.seats[effect.player_id].boards[effect.board].won
    if effect.won:
        won.append(effect.line)
    else:
        won.remove(effect.line)


@_applies
def _win(state: GameState, effect: fx.Won) -> None:
    state.wins[effect.win.player_id] = effect.win


@_applies
def _take_back_win(state: GameState, effect: fx.WinTakenBack) -> None:
    del state.wins[effect.player_id]
    if state.tie and state.tie.winner_id == effect.player_id:
        state.tie = None


@_applies
def _break_tie(state: GameState, effect: fx.TieBroken) -> None:
    state.tie, state.paper_check = effect.draw, None


@_applies
def _keep_round(state: GameState, effect: fx.RoundKept) -> None:
    state.rounds = [*state.rounds, effect.round][-ROUNDS_KEPT:]
    state.rounds_played += 1


@_applies
def _clear_rounds(state: GameState, effect: fx.RoundsCleared) -> None:
    state.rounds, state.rounds_played = [], 0
    for seat in state.seats.values():
        seat.wins = 0


@_applies
def _change_paper(state: GameState, effect: fx.PaperChanged) -> None:
    state.paper = effect.paper


@_applies
def _check_paper(state: GameState, effect: fx.PaperChecked) -> None:
    state.paper_check = effect.check
    state.paper_checks += 1


@_applies
def _change_look(state: GameState, effect: fx.LookChanged) -> None:
    state.seats[effect.player_id].chosen_look = effect.animal, effect.colour


@_applies
def _score(state: GameState, effect: fx.Scored) -> None:
    state.seats[effect.player_id].wins += 1


@_applies
def _record(state: GameState, effect: fx.Recorded) -> None:
    state.records.append(effect.record)
    state.recorded_names.update((id_, state.seats[id_].name) for id_ in effect.record.responses)


@_applies
def _change_pause(state: GameState, effect: fx.PauseChanged) -> None:
    state.paused = effect.paused


@_applies
def _restart_clock(state: GameState, effect: fx.ClockRestarted) -> None:
    state.clock = effect.at


@_applies
def _hold_clock(state: GameState, effect: fx.ClockHeld) -> None:
    state.held_until = effect.until


@_applies
def _ask_replay(state: GameState, effect: fx.ReplayAsked) -> None:
    state.replays += 1


@_applies
def _change_key(state: GameState, effect: fx.KeyChanged) -> None:
    state.screen_key = effect.key


@_applies
def _change_mute(state: GameState, effect: fx.MuteChanged) -> None:
    state.seats[effect.player_id].muted = effect.muted


@_applies
def _say(state: GameState, effect: fx.Said) -> None:
    state.chat = [*state.chat, effect.message][-CHAT_KEPT:]
    state.seats[effect.message.player_id].chatted_at = effect.at


@_applies
def _react(state: GameState, effect: fx.Reacted) -> None:
    seat = state.seats[effect.player_id]
    seat.reaction, seat.reacted_at = effect.reaction, effect.at
    seat.reactions += 1


@_applies
def _set_timer(state: GameState, effect: fx.TimerSet) -> None:
    state.timers[effect.kind] = effect.timer
    state.timers_set = effect.timer.id


@_applies
def _clear_timer(state: GameState, effect: fx.TimerCleared) -> None:
    del state.timers[effect.kind]


@_applies
def _remember_request(state: GameState, effect: fx.RequestServed) -> None:
    receipts = state.seats[effect.player_id].receipts
    receipts[effect.request_id] = effect.receipt
    if len(receipts) > REMEMBERED_REQUESTS:
        del receipts[next(iter(receipts))]


def _await_answer(state: GameState, seat: Seat) -> None:
    if state.pending and seat.boards and seat.present and seat.id not in state.answered:
        state.awaited.add(seat.id)


def _stop_asking(state: GameState) -> None:
    state.pending = None
    state.answered.clear()
    state.awaited.clear()
