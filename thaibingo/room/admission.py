"""Who gets into a room, to a seat or to watch, and what is told to someone at the door."""

from hashlib import sha256
from hmac import compare_digest

from thaibingo.engine import intents
from thaibingo.engine.state import GameState
from thaibingo.engine.variants import deck_of
from thaibingo.room.audience import Audience
from thaibingo.room.dispatcher import Dispatcher
from thaibingo.room.requests import Ack, Reply, Request, chosen_settings
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import PlayerId


class Admission:
    def __init__(self, dispatcher: Dispatcher, audience: Audience, capacity: int) -> None:
        self._dispatcher = dispatcher
        self._audience = audience
        self._capacity = capacity

    @property
    def _state(self) -> GameState:
        return self._dispatcher.state

    def enter(self, request: Request, now: float) -> Reply:
        """A repeated create or join brings the same token, and so finds its seat."""
        token_hash = _hash(request.token)
        if player_id := self._state.seat_by_token_hash.get(token_hash):
            refusal = self._come_back(player_id, request, now)
        else:
            refusal = self._why_seatless(token_hash) or self._take_new_seat(
                token_hash, request, now
            )
        return lambda: refusal or self._welcome(token_hash, request)

    def _come_back(self, player_id: PlayerId, request: Request, now: float) -> Refusal | None:
        page = request.payload.get("page")
        if (
            request.payload.get("takeOver") is False
            and self._audience.links.page_of.get(player_id, page) != page
        ):
            return Refusal(ErrorCode.SEAT_TAKEN_OVER)
        browser = _browser(request) if "browser" in request.payload else ""
        return self._dispatcher.dispatch(intents.Return(player_id, browser), now)

    def _why_seatless(self, token_hash: str) -> Refusal | None:
        if any(removal.token_hash == token_hash for removal in self._state.removed.values()):
            return Refusal(ErrorCode.SEAT_REMOVED)
        if token_hash in self._state.cleared_token_hashes:
            return Refusal(ErrorCode.SEAT_CLEARED)
        return None

    def _take_new_seat(self, token_hash: str, request: Request, now: float) -> Refusal | None:
        payload, browser = request.payload, _browser(request)
        if request.event == "room:create":
            names = (payload["name"], *payload.get("companions", ()))
            settings = chosen_settings(payload.get("settings", {}))
            return self._dispatcher.dispatch(
                intents.Open(settings, token_hash, names, browser), now
            )
        if request.event == "room:join" and self._state.seats:
            join = intents.Join(payload["name"], token_hash, self._capacity, browser)
            return self._dispatcher.dispatch(join, now)
        return Refusal(ErrorCode.ROOM_NOT_FOUND)

    def _welcome(self, token_hash: str, request: Request) -> Ack:
        state = self._state
        player_id = state.seat_by_token_hash.get(token_hash)
        if player_id is None or state.closed:
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        view = self._audience.seat(state, request.link, player_id, request.payload.get("page"))
        return {"code": state.code, "playerId": player_id, "token": request.token, "view": view}

    def peek(self, request: Request) -> Ack:
        player_id = self._state.seat_by_token_hash.get(token_hash := _hash(request.token))
        if player_id is None:
            return self._why_seatless(token_hash) or Refusal(ErrorCode.ROOM_NOT_FOUND)
        names = ", ".join(seat.name for seat in self._state.held_by(player_id))
        connected = player_id in self._audience.links.link_of
        seat = {"name": names, "connected": connected, "isHost": player_id == self._state.host_id}
        return {**seat, "sameScreen": True} if self._state.settings.same_screen else seat

    def check(self, request: Request) -> Ack:
        """Whether a stranger would be let in."""
        state = self._state
        if not state.seats or state.closed:
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        if state.keeps_out(_browser(request)):
            return Refusal(ErrorCode.SEAT_REMOVED)
        if state.locked or state.settings.same_screen:
            return Refusal(ErrorCode.ROOM_LOCKED)
        invitation = _invitation(state)
        # Once a game has begun, the names with no seat are those of the absent.
        if state.games or not state.pupils:
            return invitation
        seated = {seat.name for seat in state.seats.values()}
        free = [name for name in state.pupils if name not in seated]
        if not free:
            return invitation
        looks = {"looks": [state.pupil_looks[name] for name in free]} if state.pupil_looks else {}
        return {**invitation, "pupils": free, **looks}

    def watch(self, request: Request) -> Ack:
        state, key = self._state, request.payload.get("key")
        if not state.seats or state.closed:
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        if key is not None and not compare_digest(key.encode(), state.screen_key.encode()):
            return Refusal(ErrorCode.BAD_KEY)
        if key is None and isinstance(refusal := self.check(request), Refusal):
            return refusal
        if key is None and len(self._audience.links.viewer_of) >= 2 * self._capacity:
            return Refusal(ErrorCode.ROOM_FULL)
        browser = _browser(request)
        return {"view": self._audience.add_watcher(state, request.link, browser, has_key=bool(key))}


def _browser(request: Request) -> str:
    name = request.payload.get("browser") or request.payload.get("page")
    return _hash(name)[:16] if name else ""


def _invitation(state: GameState) -> dict[str, object]:
    """Anybody who has the code reads this, so it names no player and no word of a list."""
    settings, deck = state.settings, deck_of(state).name
    animal, colour = state.seats[state.host_id].look
    known = {
        "title": settings.title,
        "mode": deck == "letters" and not settings.letters and settings.mode,
        "topic": deck == "topic" and settings.topic,
    }
    return {
        "code": state.code,
        "variant": settings.variant,
        "deck": deck,
        "host": {"animal": animal, "colour": colour},
        **{name: value for name, value in known.items() if value},
    }


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
