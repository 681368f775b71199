"""Who is here, and what is theirs."""

from dataclasses import replace

from thaibingo.engine import effects as fx
from thaibingo.engine.appliers.calls import await_answer
from thaibingo.engine.appliers.registry import applies
from thaibingo.engine.state import GameState, Removal, Seat, TieDraw
from thaibingo.shared.constants import (
    REMEMBERED_REMOVALS,
    REMEMBERED_REQUESTS,
)
from thaibingo.shared.types import PlayerId


@applies
def _seat(state: GameState, effect: fx.Seated) -> None:
    state.seats_given += 1
    seat = Seat(effect.player_id, effect.name, state.seats_given, effect.holder_id, bot=effect.bot)
    seat.missed_calls = len(state.called)
    state.seats[seat.id] = seat
    if effect.token_hash is not None:
        state.seat_by_token_hash[effect.token_hash] = seat.id
    if seat.holder_id != seat.id:
        state.seats[seat.holder_id].companions.append(seat.id)


@applies
def _drop(state: GameState, effect: fx.Dropped) -> None:
    state.seats[effect.player_id].absent_since = effect.at
    state.awaited.discard(effect.player_id)


@applies
def _come_back(state: GameState, effect: fx.Returned) -> None:
    seat = state.seats[effect.player_id]
    seat.absent_since = None
    await_answer(state, seat)


@applies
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


@applies
def _hand_back(state: GameState, effect: fx.SeatHandedBack) -> None:
    player, seat = state.seats[effect.player_id], state.seats[effect.seat_id]
    player.name, player.boards, player.missed_calls = seat.name, seat.boards, seat.missed_calls
    player.wins += seat.wins
    player.muted |= seat.muted
    if player.id in state.recorded_names:
        state.recorded_names[player.id] = seat.name
    if seat.id in state.clue_seats:
        state.clue_seats.add(player.id)
    state.answered.discard(player.id)
    state.awaited.discard(player.id)
    if seat.id in state.answered:
        state.answered.add(player.id)
    await_answer(state, player)

    def heir(id_: PlayerId) -> PlayerId:
        return player.id if id_ == seat.id else id_

    state.wins = {heir(id_): replace(win, player_id=heir(id_)) for id_, win in state.wins.items()}
    if tie := state.tie:
        state.tie = TieDraw(heir(tie.winner_id), tuple(map(heir, tie.among)))


@applies
def _readmit(state: GameState, effect: fx.Readmitted) -> None:
    _note_cleared(state, state.removed.pop(effect.player_id).token_hash)


def _note_cleared(state: GameState, token_hash: str) -> None:
    state.cleared_token_hashes.append(token_hash)
    del state.cleared_token_hashes[:-REMEMBERED_REMOVALS]


@applies
def _see_browser(state: GameState, effect: fx.BrowserSeen) -> None:
    state.seats[effect.player_id].browser_hash = effect.browser_hash


@applies
def _change_clue(state: GameState, effect: fx.ClueChanged) -> None:
    if effect.given:
        state.clue_seats.add(effect.player_id)
    else:
        state.clue_seats.discard(effect.player_id)


@applies
def _change_look(state: GameState, effect: fx.LookChanged) -> None:
    state.seats[effect.player_id].chosen_look = effect.animal, effect.colour


@applies
def _change_mute(state: GameState, effect: fx.MuteChanged) -> None:
    state.seats[effect.player_id].muted = effect.muted


@applies
def _want_another(state: GameState, effect: fx.AnotherWanted) -> None:
    state.seats[effect.player_id].wants_another = True


@applies
def _react(state: GameState, effect: fx.Reacted) -> None:
    seat = state.seats[effect.player_id]
    seat.reaction, seat.reacted_at = effect.reaction, effect.at
    seat.reactions += 1


@applies
def _remember_request(state: GameState, effect: fx.RequestServed) -> None:
    receipts = state.seats[effect.player_id].receipts
    receipts[effect.request_id] = effect.receipt
    if len(receipts) > REMEMBERED_REQUESTS:
        del receipts[next(iter(receipts))]
