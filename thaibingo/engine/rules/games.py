"""Starting, ending and playing again."""

from dataclasses import replace

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.cards import lobby_deal
from thaibingo.engine.rules.evening import finished_round
from thaibingo.engine.rules.levels import easier_board, is_named
from thaibingo.engine.state import GameState, Seat
from thaibingo.engine.variants import variant_of
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Phase


def start(state: GameState, intent: intents.Start, context: Context) -> Outcome:
    settings = state.settings
    players = [s for s in state.seats.values() if settings.host_plays or s.id != state.owner_id]
    # Alone on one screen, a host with no board calls for people who play on paper.
    if not players and not state.paper and not settings.same_screen:
        return Refusal(ErrorCode.NO_PLAYERS)
    variant = variant_of(state)
    if state.paper:
        pool = state.paper.pool
    else:
        pool = variant.next_pool(settings, state.played, context.random)
    alike = variant.deck(settings).alike(pool, variant.task(settings))
    effects: list[fx.Effect] = [
        fx.GameStarted(state.turn + 1, pool, variant.copies(settings, pool), alike),
        fx.ClockRestarted(context.now),
    ]
    # The people who are here come first, so that a review is covered among their boards.
    waiting = sorted((s for s in players if not s.boards), key=lambda s: not s.is_present_human)
    easier = {seat.id for seat in waiting if is_named(state, seat.name)}
    among = sum(seat.is_present_human and seat.id not in easier for seat in waiting)
    boards = variant.deals(settings, pool, among, context.random)
    for seat in waiting:
        cells = easier_board(state, pool, context) if seat.id in easier else next(boards)
        effects.append(fx.Dealt(seat.id, (cells,)))
    if not settings.host_plays and state.seats[state.owner_id].boards:
        effects.append(fx.Dealt(state.owner_id, ()))
    caller_id = calling_of(state).first_caller(state)
    return Resolution(Phase.CALLING, [*effects, fx.CallerChanged(caller_id)])


def end(state: GameState, intent: intents.End, context: Context) -> Outcome:
    effects: list[fx.Effect] = []
    if state.pending:
        effects.append(fx.VerseAbandoned() if state.verse else fx.CallAbandoned())
    return Resolution(Phase.OVER, [*effects, fx.CallerChanged(None)])


def ask_for_another(state: GameState, intent: intents.AskForAnother, context: Context) -> Outcome:
    if state.in_play and not state.wins:
        return Refusal(ErrorCode.WRONG_PHASE)
    has_asked = state.seats[intent.actor].wants_another
    return Resolution(state.phase, [] if has_asked else [fx.AnotherWanted(intent.actor)])


def rematch(state: GameState, intent: intents.Rematch, context: Context) -> Outcome:
    settings = replace(state.settings, focus=())
    firsts = [id_ for id_, place in state.places().items() if place == 1 and id_ in state.seats]
    effects: list[fx.Effect] = [*map(fx.Scored, firsts), fx.GameCleared()]
    finished = finished_round(state)
    if finished and (finished.winners or not intent.again):
        effects.append(fx.RoundKept(finished))
    if state.settings.focus:
        effects.append(fx.SettingsChanged(settings))
    for seat in state.seats.values():
        effects += _next_hand(state, seat, context)
    return Resolution(Phase.LOBBY, effects)


def _next_hand(state: GameState, seat: Seat, context: Context) -> list[fx.Effect]:
    """As many cards as before, for the absent too. A card of the player's own stays."""
    count, is_owner = max(1, len(seat.boards)), seat.id == state.owner_id
    hand = list(lobby_deal(state.settings, seat.id, count, context, is_host=is_owner).boards)
    held = list(enumerate(seat.boards[: len(hand)]))
    for at, board in held:
        if board.is_own or state.settings.keep_cards:
            hand[at] = board.cells
    own = [at for at, board in held if board.is_own]
    return [fx.Dealt(seat.id, tuple(hand)), *(fx.CardBrought(seat.id, at) for at in own)]
