"""Starting, ending and playing again."""

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState
from thaibingo.engine.variants import variant_of
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Phase, PlayerId, Symbol


def start(state: GameState, intent: intents.Start, context: Context) -> Outcome:
    players = [id_ for id_ in state.seats if state.settings.host_plays or id_ != state.host_id]
    if not players:
        return Refusal(ErrorCode.NO_PLAYERS)
    pool = variant_of(state).pool(state.settings, context.random)
    return Resolution(
        Phase.CALLING,
        [
            fx.GameStarted(state.turn + 1, context.now, pool),
            *(deal(state, player_id, pool, context) for player_id in players),
            fx.CallerChanged(calling_of(state).first_caller(state)),
        ],
    )


def deal(
    state: GameState, player_id: PlayerId, pool: tuple[Symbol, ...], context: Context
) -> fx.Dealt:
    return fx.Dealt(player_id, (variant_of(state).deal(pool, context.random),))


def end(state: GameState, intent: intents.End, context: Context) -> Outcome:
    abandoned = [fx.CallAbandoned()] if state.pending else []
    return Resolution(Phase.OVER, [*abandoned, fx.CallerChanged(None)])


def rematch(state: GameState, intent: intents.Rematch, context: Context) -> Outcome:
    absent = [s for s in state.seats.values() if not s.present and s.holder_id != intent.actor]
    # Borrowed controls become the borrower's, since an absent owner's seat goes.
    return Resolution(
        Phase.LOBBY,
        [fx.GameCleared(), fx.HostChanged(intent.actor), *(fx.Left(seat.id) for seat in absent)],
    )
