"""Dealing, and a player's say over their own cards."""

from dataclasses import replace

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.levels import easier_board, is_named
from thaibingo.engine.rules.marks import catch_up, locate
from thaibingo.engine.state import Board, GameState
from thaibingo.engine.variants import VARIANTS, variant_of
from thaibingo.shared.constants import MAX_CARDS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import PlayerId, Settings


def deal(state: GameState, player_id: PlayerId, name: str, context: Context) -> fx.Dealt:
    """For one who comes during a game."""
    pool = state.pool
    if is_named(state, name):
        return fx.Dealt(player_id, (easier_board(state, pool, context),))
    boards = variant_of(state).deals(state.settings, pool, len(state.seats) + 1, context.random)
    return fx.Dealt(player_id, (next(boards),))


def lobby_deal(
    settings: Settings, player_id: PlayerId, count: int, context: Context, *, is_host: bool = False
) -> fx.Dealt:
    count = count if settings.host_plays or not is_host else 0
    return fx.Dealt(
        player_id, VARIANTS[settings.variant].lobby_hand(settings, count, context.random)
    )


def hold(state: GameState, intent: intents.HoldCards, context: Context) -> Outcome:
    if not 1 <= intent.count <= MAX_CARDS:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"count: 1 to {MAX_CARDS}.")
    if intent.count > state.settings.max_cards:
        return Refusal(ErrorCode.TOO_MANY_CARDS, facts={"count": state.settings.max_cards})
    seat = state.seats[intent.actor]
    kept = seat.boards[: intent.count]
    if not kept:
        return Refusal(ErrorCode.NO_BOARD)
    # A late guest who gave cards back could go on drawing until one was nearly full.
    if state.called and kept != seat.boards:
        return Refusal(ErrorCode.CARDS_FIXED)
    more = variant_of(state).lobby_hand(state.settings, intent.count - len(kept), context.random)
    effects: list[fx.Effect] = [fx.Dealt(seat.id, (*(board.cells for board in kept), *more))]
    if state.settings.auto_mark:
        fresh = [Board(cells, missed_calls=len(state.called)) for cells in more]
        effects += catch_up(state, replace(seat, boards=kept + fresh))
    return Resolution(state.phase, effects + _win_lost(state, seat.id, kept))


def swap(state: GameState, intent: intents.SwapCard, context: Context) -> Outcome:
    place = locate(state, intent.actor, intent.board, None)
    if isinstance(place, Refusal):
        return place
    seat, index = place
    variant = variant_of(state)
    if intent.cells is None:
        (cells,) = variant.lobby_hand(state.settings, 1, context.random)
    elif isinstance(read := variant.read_board(intent.cells), Refusal):
        return read
    else:
        cells = read
    kept = seat.boards[:index] + seat.boards[index + 1 :]
    effects: list[fx.Effect] = [fx.CardSwapped(seat.id, index, cells)]
    was = seat.boards[index]
    if intent.cells is not None and (intent.own or was.is_own or cells != was.cells):
        effects.append(fx.CardBrought(seat.id, index))
    return Resolution(state.phase, effects + _win_lost(state, seat.id, kept))


def _win_lost(state: GameState, player_id: PlayerId, kept: list[Board]) -> list[fx.Effect]:
    """A win goes with the last card that has a full row."""
    is_lost = player_id in state.wins and not any(board.won for board in kept)
    return [fx.WinTakenBack(player_id)] if is_lost else []
