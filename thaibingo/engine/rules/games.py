"""Starting, ending and playing again."""

from dataclasses import replace

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.cards import deal, lobby_deal
from thaibingo.engine.state import GameState
from thaibingo.engine.variants import variant_of
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Phase


def start(state: GameState, intent: intents.Start, context: Context) -> Outcome:
    settings = state.settings
    players = [s for s in state.seats.values() if settings.host_plays or s.id != state.host_id]
    # Alone on one screen, a host with no board calls for people who play on paper.
    if not players and not settings.same_screen:
        return Refusal(ErrorCode.NO_PLAYERS)
    pool = variant_of(state).pool(settings, context.random)
    effects: list[fx.Effect] = [
        fx.GameStarted(state.turn + 1, pool),
        fx.ClockRestarted(context.now),
    ]
    effects += [deal(state, seat.id, pool, context) for seat in players if not seat.boards]
    if not settings.host_plays and state.seats[state.host_id].boards:
        effects.append(fx.Dealt(state.host_id, ()))
    caller_id = calling_of(state).first_caller(state)
    return Resolution(Phase.CALLING, [*effects, fx.CallerChanged(caller_id)])


def end(state: GameState, intent: intents.End, context: Context) -> Outcome:
    abandoned = [fx.CallAbandoned()] if state.pending else []
    return Resolution(Phase.OVER, [*abandoned, fx.CallerChanged(None)])


def rematch(state: GameState, intent: intents.Rematch, context: Context) -> Outcome:
    settings = replace(state.settings, focus=())
    firsts = [id_ for id_, place in state.places().items() if place == 1 and id_ in state.seats]
    effects: list[fx.Effect] = [*map(fx.Scored, firsts), fx.GameCleared()]
    if state.settings.focus:
        effects.append(fx.SettingsChanged(settings))
    # Borrowed controls become the borrower's, since an absent owner's seat goes.
    effects.append(fx.HostChanged(intent.actor))
    for seat in state.seats.values():
        if seat.present or seat.holder_id == intent.actor:
            count, is_host = max(1, len(seat.boards)), seat.id == intent.actor
            effects.append(lobby_deal(settings, seat.id, count, context, is_host=is_host))
        else:
            effects.append(fx.Left(seat.id))
    return Resolution(Phase.LOBBY, effects)
