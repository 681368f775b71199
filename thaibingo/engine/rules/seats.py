"""Coming, going and the host's say over the room."""

from uuid import UUID

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.games import deal
from thaibingo.engine.state import GameState
from thaibingo.shared.constants import MAX_SAME_SCREEN_SEATS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import clean_name
from thaibingo.shared.types import PlayerId


def open_room(state: GameState, intent: intents.Open, context: Context) -> Outcome:
    if state.seats:
        return Refusal(ErrorCode.WRONG_PHASE)
    most = MAX_SAME_SCREEN_SEATS if intent.settings.same_screen else 1
    if not 1 <= len(intent.names) <= most:
        detail = (
            f"Only a same-screen room starts with several seats, {MAX_SAME_SCREEN_SEATS} at most."
        )
        return Refusal(ErrorCode.BAD_SETTINGS, detail)
    names: list[str] = []
    for typed in intent.names:
        if (name := clean_name(typed)) is None:
            return Refusal(ErrorCode.BAD_NAME)
        names.append(_told_apart(name, names))
    host_id = _new_id(context)
    return Resolution(
        state.phase,
        [
            fx.SettingsChanged(intent.settings),
            fx.Seated(host_id, names[0], host_id, intent.token_hash),
            *(fx.Seated(_new_id(context), name, host_id, None) for name in names[1:]),
            fx.HostChanged(host_id),
        ],
    )


def join(state: GameState, intent: intents.Join, context: Context) -> Outcome:
    if (name := clean_name(intent.name)) is None:
        return Refusal(ErrorCode.BAD_NAME)
    if state.locked or state.settings.same_screen:
        return Refusal(ErrorCode.ROOM_LOCKED)
    if len(state.seats) >= intent.capacity:
        return Refusal(ErrorCode.ROOM_FULL)
    player_id = _new_id(context)
    name = _told_apart(name, [seat.name for seat in state.seats.values()])
    effects: list[fx.Effect] = [fx.Seated(player_id, name, player_id, intent.token_hash)]
    if state.in_play:
        effects.append(deal(state, player_id, state.pool, context))
    return Resolution(state.phase, effects)


def drop(state: GameState, intent: intents.Drop, context: Context) -> Outcome:
    held = state.held_by(intent.actor)
    return Resolution(state.phase, [fx.Dropped(s.id, context.now) for s in held if s.present])


def come_back(state: GameState, intent: intents.Return, context: Context) -> Outcome:
    held = state.held_by(intent.actor)
    effects: list[fx.Effect] = [fx.Returned(seat.id) for seat in held if not seat.present]
    if intent.actor == state.owner_id != state.host_id:
        effects.append(fx.HostChanged(intent.actor))
    return Resolution(state.phase, effects)


def leave(state: GameState, intent: intents.Leave, context: Context) -> Outcome:
    others = [s for s in state.seats_after(intent.actor) if s.holder_id != intent.actor]
    if not others:
        return Resolution(state.phase, [fx.RoomClosed()])
    heir = next((seat for seat in others if seat.present), others[0]).id
    effects: list[fx.Effect] = []
    host_id = state.host_id
    if intent.actor in (state.owner_id, state.host_id):
        host_id = heir if intent.actor == state.host_id else state.host_id
        on_loan = state.owner_id not in (intent.actor, host_id)
        effects.append(fx.HostChanged(host_id, on_loan))
    if intent.actor == state.caller_id:
        effects.append(fx.CallerChanged(calling_of(state).successor(heir, host_id)))
    return Resolution(state.phase, [*effects, fx.Left(intent.actor)])


def close(state: GameState, intent: intents.Close, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.RoomClosed()])


def lock(state: GameState, intent: intents.Lock, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.LockChanged(intent.locked)])


def choose_voice(state: GameState, intent: intents.ChooseVoice, context: Context) -> Outcome:
    return Resolution(state.phase, [fx.VoiceChanged(intent.pack)])


def give_clue(state: GameState, intent: intents.GiveClue, context: Context) -> Outcome:
    if intent.player_id not in state.seats:
        return Refusal(ErrorCode.PLAYER_NOT_FOUND)
    holder_id = state.seats[intent.player_id].holder_id
    return Resolution(state.phase, [fx.ClueChanged(holder_id, intent.given)])


def _new_id(context: Context) -> PlayerId:
    return str(UUID(int=context.random.getrandbits(128), version=4))


def _told_apart(name: str, taken: list[str]) -> str:
    folded = {other.casefold() for other in taken}
    candidate, twin = name, 1
    while candidate.casefold() in folded:
        twin += 1
        candidate = f"{name} ({twin})"
    return candidate
