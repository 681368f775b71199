"""Coming and going."""

from typing import get_args
from uuid import UUID

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules.cards import deal, lobby_deal
from thaibingo.engine.rules.hosting import new_host, new_key
from thaibingo.engine.rules.marks import catch_up
from thaibingo.engine.rules.pupils import as_listed
from thaibingo.engine.rules.settings import chosen
from thaibingo.engine.state import Board, Bot, GameState, Seat
from thaibingo.shared.constants import ANIMALS, COLOURS, MAX_BOTS, MAX_SAME_SCREEN_SEATS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import appearance, clean_name
from thaibingo.shared.types import PersonalityName, Phase, PlayerId


def open_room(state: GameState, intent: intents.Open, context: Context) -> Outcome:
    if state.seats:
        return Refusal(ErrorCode.WRONG_PHASE)
    settings = chosen(state.settings, intent.settings)
    if isinstance(settings, Refusal):
        return settings
    if not 1 <= len(intent.names) <= (MAX_SAME_SCREEN_SEATS if settings.same_screen else 1):
        return Refusal(ErrorCode.BAD_SETTINGS, "Only a same-screen room takes companions, up to 3.")
    host_id = _new_id(context)
    effects: list[fx.Effect] = [fx.SettingsChanged(settings), new_key(context)]
    names: list[str] = []
    for typed in intent.names:
        if (name := clean_name(typed)) is None:
            return Refusal(ErrorCode.BAD_NAME)
        is_host = not names
        player_id = host_id if is_host else _new_id(context)
        names.append(_told_apart(name, names))
        effects += [
            fx.Seated(player_id, names[-1], host_id, intent.token_hash if is_host else None),
            lobby_deal(settings, player_id, 1, context, is_host=is_host),
        ]
    if intent.browser_hash:
        effects.append(fx.BrowserSeen(host_id, intent.browser_hash))
    return Resolution(state.phase, [*effects, fx.HostChanged(host_id)])


def join(state: GameState, intent: intents.Join, context: Context) -> Outcome:
    if state.keeps_out(intent.browser_hash):
        return Refusal(ErrorCode.SEAT_REMOVED)
    if state.locked or state.settings.same_screen:
        return Refusal(ErrorCode.ROOM_LOCKED)
    return _seat(state, intent, context, intent.token_hash, None)


def add_bot(state: GameState, intent: intents.AddBot, context: Context) -> Outcome:
    if sum(seat.bot is not None for seat in state.seats.values()) >= MAX_BOTS:
        return Refusal(ErrorCode.TOO_MANY_BOTS)
    bot = Bot(intent.personality)
    if intent.personality == "random":
        kinds = [kind for kind in get_args(PersonalityName) if kind != "random"]
        bot = Bot(context.random.choice(kinds), is_secret=True)
    return _seat(state, intent, context, None, bot)


def _seat(
    state: GameState,
    intent: intents.Join | intents.AddBot,
    context: Context,
    token_hash: str | None,
    bot: Bot | None,
) -> Outcome:
    if (name := clean_name(intent.name)) is None:
        return Refusal(ErrorCode.BAD_NAME)
    if isinstance(effects := _make_room(state, intent.capacity), Refusal):
        return effects
    player_id = _new_id(context)
    name = _told_apart(as_listed(state, name), [seat.name for seat in state.seats.values()])
    effects += [fx.Seated(player_id, name, player_id, token_hash, bot), *_wake(state, context)]
    if look := state.pupil_looks.get(name):
        effects.append(fx.LookChanged(player_id, *look))
    if isinstance(intent, intents.Join) and intent.browser_hash:
        effects.append(fx.BrowserSeen(player_id, intent.browser_hash))
    if state.in_play:
        effects.append(dealt := deal(state, player_id, name, context))
        if state.settings.auto_mark:
            boards = list(map(Board, dealt.boards))
            seat = Seat(
                player_id, name, 0, player_id, boards=boards, missed_calls=len(state.called)
            )
            effects += catch_up(state, seat)
    elif state.phase is Phase.LOBBY:
        effects.append(lobby_deal(state.settings, player_id, 1, context))
    return Resolution(state.phase, effects)


def _make_room(state: GameState, capacity: int) -> list[fx.Effect] | Refusal:
    """The absent don't fill a room. At twice its capacity in seats, the longest gone makes way."""
    if len(state.seats) < capacity:
        return []
    if sum(seat.present for seat in state.seats.values()) >= capacity:
        return Refusal(ErrorCode.ROOM_FULL)
    if len(state.seats) < 2 * capacity:
        return []
    absent = sorted(_absent_guests(state), key=lambda seat: seat.absent_since or 0)
    return _clear(state, absent[:1]) or Refusal(ErrorCode.ROOM_FULL)


def drop(state: GameState, intent: intents.Drop, context: Context) -> Outcome:
    held = state.held_by(intent.actor)
    return Resolution(
        state.phase, [fx.Dropped(s.id, context.now) for s in held if s.is_present_human]
    )


def come_back(state: GameState, intent: intents.Return, context: Context) -> Outcome:
    effects = _wake(state, context)
    effects += [fx.Returned(seat.id) for seat in state.held_by(intent.actor) if not seat.present]
    if intent.actor == state.owner_id != state.host_id:
        effects += new_host(state, intent.actor)
    if intent.browser_hash not in ("", state.seats[intent.actor].browser_hash):
        effects.append(fx.BrowserSeen(intent.actor, intent.browser_hash))
    return Resolution(state.phase, effects)


def _wake(state: GameState, context: Context) -> list[fx.Effect]:
    """A game that stood still in an empty room gives the first one back a full wait."""
    return [] if state.has_humans_present else [fx.ClockRestarted(context.now)]


def choose_look(state: GameState, intent: intents.ChooseLook, context: Context) -> Outcome:
    seat = state.seats.get(intent.companion_id or intent.actor)
    if seat is None or seat.holder_id != intent.actor:
        return Refusal(ErrorCode.PLAYER_NOT_FOUND)
    animal = seat.look[0] if intent.animal is None else intent.animal
    colour = seat.look[1] if intent.colour is None else intent.colour
    if animal not in range(ANIMALS) or colour not in range(COLOURS):
        return Refusal(ErrorCode.BAD_PAYLOAD, f"There are {ANIMALS} animals and {COLOURS} colours.")
    return Resolution(state.phase, [fx.LookChanged(seat.id, animal, colour)])


def leave(state: GameState, intent: intents.Leave, context: Context) -> Outcome:
    return _unseat(state, intent.actor, removed=False)


def remove(state: GameState, intent: intents.Remove, context: Context) -> Outcome:
    if intent.player_id in (intent.actor, state.owner_id):
        return Refusal(ErrorCode.NOT_AVAILABLE, "A host leaves, and is not removed.")
    browser = state.seats[intent.player_id].browser_hash
    hosts = (state.seats[state.host_id].browser_hash, state.seats[state.owner_id].browser_hash)
    if not browser or browser in hosts:
        # A second tab of the host's own loses its seat, and keeps no browser out.
        unseen = [fx.BrowserSeen(intent.player_id, "")] if browser else []
        unseated = _unseat(state, intent.player_id, removed=True)
        return Resolution(state.phase, [*unseen, *unseated.effects])
    gone = [seat.id for seat in state.seats.values() if seat.browser_hash == browser]
    effects: list[fx.Effect] = [fx.Left(id_, removed=True) for id_ in gone]
    if state.caller_id in gone:
        others = [seat for seat in state.seats_after(state.caller_id) if seat.id not in gone]
        heir = next((seat for seat in others if seat.present), others[0])
        effects.insert(0, fx.CallerChanged(heir.id))
    return Resolution(state.phase, effects)


def readmit(state: GameState, intent: intents.Readmit, context: Context) -> Outcome:
    if intent.removed_id not in state.removed:
        return Refusal(ErrorCode.PLAYER_NOT_FOUND)
    # One browser may have lost several seats, and any of them would still keep it out.
    browser = state.removed[intent.removed_id].browser_hash
    same = [id_ for id_, each in state.removed.items() if browser and each.browser_hash == browser]
    return Resolution(state.phase, [*map(fx.Readmitted, same or [intent.removed_id])])


def hand_back(state: GameState, intent: intents.HandBack, context: Context) -> Outcome:
    player, seat = state.seats[intent.player_id], state.seats.get(intent.seat_id)
    if seat is None:
        return Refusal(ErrorCode.PLAYER_NOT_FOUND)
    is_guest = player.is_present_human and player.holder_id not in (state.owner_id, state.host_id)
    if not is_guest or seat not in _absent_guests(state):
        return Refusal(ErrorCode.NOT_AVAILABLE, "Only a guest can take an absent guest's seat.")
    if player.id in state.wins:
        return Refusal(ErrorCode.NOT_AVAILABLE, "A winner keeps the board that won.")
    handed = [fx.SeatHandedBack(player.id, seat.id), fx.LookChanged(player.id, *seat.look)]
    turn = [fx.CallerChanged(player.id)] if state.caller_id == seat.id else []
    return Resolution(state.phase, [*handed, *turn, fx.Left(seat.id, cleared=True)])


def clear_absent(state: GameState, intent: intents.ClearAbsent, context: Context) -> Outcome:
    return Resolution(state.phase, _clear(state, _absent_guests(state)))


def _absent_guests(state: GameState) -> list[Seat]:
    hosts = (state.owner_id, state.host_id)
    return [s for s in state.seats.values() if not s.present and s.holder_id not in hosts]


def _clear(state: GameState, seats: list[Seat]) -> list[fx.Effect]:
    effects: list[fx.Effect] = [fx.Left(seat.id, cleared=True) for seat in seats]
    if state.caller_id and any(seat.id == state.caller_id for seat in seats):
        return [fx.CallerChanged(state.next_present(state.caller_id) or state.host_id), *effects]
    return effects


def _unseat(state: GameState, player_id: PlayerId, *, removed: bool) -> Resolution:
    effects: list[fx.Effect] = []
    if player_id in (state.owner_id, state.host_id):
        heir = state.next_human(player_id) if player_id == state.host_id else state.host_id
        if heir is None:
            return Resolution(state.phase, [fx.RoomClosed()])
        effects += new_host(state, heir, on_loan=state.owner_id not in (player_id, heir))
    has_new_caller = any(isinstance(effect, fx.CallerChanged) for effect in effects)
    if player_id == state.caller_id and not has_new_caller:
        next_seat = state.next_present(player_id) or next(state.seats_after(player_id)).id
        effects.append(fx.CallerChanged(next_seat))
    return Resolution(state.phase, [*effects, fx.Left(player_id, removed)])


def _new_id(context: Context) -> PlayerId:
    return str(UUID(int=context.random.getrandbits(128), version=4))


def _told_apart(name: str, taken: list[str]) -> str:
    seen = set(map(appearance, taken))
    candidate, twin = name, 1
    while appearance(candidate) in seen:
        twin += 1
        candidate = f"{name} ({twin})"
    return candidate
