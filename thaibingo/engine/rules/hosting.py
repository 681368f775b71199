"""The host's say over the room."""

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import PlayerId


def close(state: GameState, intent: intents.Close, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.RoomClosed()])


def lock(state: GameState, intent: intents.Lock, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.LockChanged(intent.locked)])


def choose_voice(state: GameState, intent: intents.ChooseVoice, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.VoiceChanged(intent.pack)])


def give_clue(state: GameState, intent: intents.GiveClue, context: Context) -> Outcome:
    holder_id = state.seats[intent.player_id].holder_id
    return Resolution(state.phase, [fx.ClueChanged(holder_id, intent.given)])


def mute(state: GameState, intent: intents.Mute, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.MuteChanged(intent.player_id, intent.muted)])


def pause(state: GameState, intent: intents.Pause, context: Context) -> Outcome:
    if intent.paused == state.paused:
        return Resolution(state.phase)
    return Resolution(state.phase, [fx.PauseChanged(intent.paused), fx.ClockRestarted(context.now)])


def replay(state: GameState, intent: intents.Replay, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.ReplayAsked()])


def rekey(state: GameState, intent: intents.Rekey, context: Context) -> Outcome:
    return Resolution(state.phase, [new_key(context)])


def new_key(context: Context) -> fx.KeyChanged:
    return fx.KeyChanged(f"{context.random.getrandbits(96):024x}")


def hand_over(state: GameState, intent: intents.HandOver, context: Context) -> Outcome:
    heir = state.seats[intent.player_id]
    if not heir.is_present_human or heir.holder_id != heir.id:
        return Refusal(ErrorCode.CANT_HOST)
    # Borrowed controls can be passed on, and are still the owner's.
    on_loan = state.owner_id not in (intent.actor, heir.id)
    return Resolution(state.phase, new_host(state, heir.id, on_loan=on_loan))


def new_host(state: GameState, host_id: PlayerId, *, on_loan: bool = False) -> list[fx.Effect]:
    effects: list[fx.Effect] = [fx.HostChanged(host_id, on_loan)]
    if state.seats[host_id].muted and not on_loan:
        effects.append(fx.MuteChanged(host_id, False))
    if (caller_id := calling_of(state).caller_under(state, host_id)) != state.caller_id:
        effects.append(fx.CallerChanged(caller_id))
    return effects
