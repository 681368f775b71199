"""An evening of rounds: their prizes, their winners, and ties."""

from hmac import compare_digest

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState, Round, RoundWinner, TieDraw
from thaibingo.shared.constants import ROUND_WINNERS_KEPT
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Action, Phase


def finished_round(state: GameState) -> Round | None:
    """The game that is over, unless it was a false start, with no call and no win."""
    if state.phase is not Phase.OVER or not (state.called or state.wins):
        return None
    winners: list[RoundWinner] = []
    for player_id, place in state.places().items():
        # A place is kept whole, however many share it.
        if len(winners) >= ROUND_WINNERS_KEPT and place != winners[-1].place:
            break
        win = state.wins[player_id]
        winners.append(RoundWinner(win.name, place, win.paper))
    return Round(state.prize, tuple(winners))


def stop_at_a_win(state: GameState, resolution: Resolution) -> Resolution:
    """With a prize at stake the timer waits, so that slower hands and paper can claim a tie."""
    has_timer = Action.PAUSE in calling_of(state).extra_actions
    if not state.prize or not has_timer or state.paused or resolution.phase is Phase.OVER:
        return resolution
    wins = (effect.win for effect in resolution.effects if isinstance(effect, fx.Won))
    if all(win.player_id in state.wins for win in wins):
        return resolution
    return Resolution(resolution.phase, [*resolution.effects, fx.PauseChanged(True)])


def break_tie(state: GameState, intent: intents.BreakTie, context: Context) -> Outcome:
    tied = tuple(player_id for player_id, place in state.places().items() if place == 1)
    if len(tied) < 2:
        return Refusal(ErrorCode.NOT_AVAILABLE, "Nobody shares the first place.")
    return Resolution(state.phase, [fx.TieBroken(TieDraw(context.random.choice(tied), tied))])


def begin_anew(state: GameState, intent: intents.ClearRounds, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.RoundsCleared()])


def show_on_screen(state: GameState, intent: intents.ShowOnScreen, context: Context) -> Outcome:
    if not state.screen_key or not compare_digest(intent.key.encode(), state.screen_key.encode()):
        return Refusal(ErrorCode.BAD_KEY)
    is_news = intent.showing != state.on_screen
    return Resolution(state.phase, [fx.ScreenChanged(intent.showing)] if is_news else [])
