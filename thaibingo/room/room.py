"""One room: its engine, its connections and their views.

Its owner repeats: `tick`, `serve` the waiting requests, store `unsaved`, `publish`, and only then
call each reply. If storing fails it calls `rewind`, so nobody ever sees what was not stored.
"""

from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from hmac import compare_digest
from random import Random
from typing import TypeAlias

from thaibingo.engine import ActionResolver, GameEngine, intents
from thaibingo.engine.effects import Effect, KeyChanged, Left, LockChanged, RequestServed
from thaibingo.engine.resolution import Context, Resolution
from thaibingo.engine.state import GameState
from thaibingo.engine.state_serializer import SCREEN, WATCHER
from thaibingo.room.bots.controller import BotController
from thaibingo.room.links import Links
from thaibingo.room.publisher import Publisher, Update
from thaibingo.room.queries import QUERIES
from thaibingo.room.receipts import ack_for, receipt_for
from thaibingo.room.requests import HANG_UP, INTENTS, Ack, Link, Request, chosen_settings
from thaibingo.shared.constants import MAX_PLAYERS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import PlayerId
from thaibingo.shared.views import GoneReason

Reply: TypeAlias = Callable[[], Ack]

RETRY_SECONDS = 1.0


class Room:
    def __init__(self, state: GameState, random: Random, capacity: int = MAX_PLAYERS) -> None:
        self._engine = GameEngine(state)
        self._publisher = Publisher(state)
        self._bots = BotController(random)
        self._random = random
        self._capacity = capacity
        # Seats whose presence may differ from their link. A loaded room has no links yet.
        self._unsure = set(state.seats)
        self._quiet_until = 0.0
        self._is_still = False
        # Those who watch without the key, each with their browser's hash.
        self._watchers: dict[str, str] = {}
        self.links = Links()
        self.unsaved: list[Effect] = []
        # Links that no longer have a seat here, and why, until the owner has told them.
        self.dismissed: list[tuple[Link, GoneReason | None]] = []

    @property
    def state(self) -> GameState:
        return self._engine.state

    @property
    def next_tick(self) -> float | None:
        """When to go round again even if no request comes."""
        times = [timer.due for timer in self.state.timers.values()]
        if self._unsure or len(self._watchers) != self._publisher.watchers:
            times.append(0)
        times += filter(None, (self._publisher.slow_news_due, self._bots.next_due))
        return max(min(times), self._quiet_until) if times else None

    @property
    def _bots_may_move(self) -> bool:
        return self._bots.next_due is not None and self.state.has_humans_present

    def tick(self, now: float) -> None:
        """Record who has gone or come back, fire the timers that are due and let bots move."""
        if now < self._quiet_until:
            return
        unsure, self._unsure = self._unsure, set()
        for player_id in sorted(unsure):
            seat = self.state.seats.get(player_id)
            if seat and seat.holder_id == seat.id and not seat.bot:
                change = intents.Return if seat.id in self.links.link_of else intents.Drop
                self._dispatch(change(seat.id), now)
        for timer in list(self.state.timers.values()):
            if timer.due <= now:
                self._dispatch(intents.TimerFired(timer.id), now)
        for intent in self._bots.take_due(now) if self._bots_may_move else ():
            self._dispatch(intent, now)

    def serve(self, request: Request, now: float) -> Reply:
        if read := READS.get(request.event):
            return lambda: read(self, request)
        if request.token:
            return self._enter(request, now)
        actor = self.links.viewer_of.get(request.link, "")
        if request.event == "room:leave" and actor and actor not in self.state.seats:
            return lambda: self._stop_watching(request)
        if request.event == "game:hold" and actor in self._publisher.screens:
            # The big screen is the room's voice, and holds the clock in the host's name.
            actor = self.state.host_id
            request = replace(request, payload={"seconds": request.payload["seconds"]})
        ack = self._act(actor, request, now)
        return lambda: ack

    def publish(self, now: float) -> Update:
        saved, self.unsaved = self.unsaved, []
        if self.state.closed:
            self.dismiss_all("closed")
            return Update([], [])
        for effect in saved:
            if isinstance(effect, (Left, KeyChanged, LockChanged)):
                for viewer, reason in self._shut_out_by(effect):
                    self._dismiss(self.links.link_of[viewer], reason)
        self._bots.think(self.state, now)
        return self._publisher.publish(self.state, saved, now, len(self._watchers))

    def _shut_out_by(
        self, effect: Left | KeyChanged | LockChanged
    ) -> list[tuple[str, GoneReason | None]]:
        if isinstance(effect, KeyChanged):
            return [(screen, "revoked") for screen in self._publisher.screens]
        if isinstance(effect, LockChanged):
            return [(watcher, "locked") for watcher in self._watchers if effect.locked]
        viewers = [effect.player_id] if effect.player_id in self.links.link_of else []
        if not effect.removed:
            return [(viewer, None) for viewer in viewers]
        viewers += [id_ for id_, browser in self._watchers.items() if self.state.keeps_out(browser)]
        return [(viewer, "removed") for viewer in viewers]

    def rewind(self, stored: GameState, now: float) -> None:
        self._engine = GameEngine(stored)
        self.unsaved = []
        self._unsure = set(stored.seats)
        self._quiet_until = now + RETRY_SECONDS

    def keep_still(self, is_still: bool, now: float) -> None:
        """While nothing can be stored, a change is refused before it is made, and not rewound."""
        self._is_still = is_still
        if is_still:
            self._quiet_until = now + RETRY_SECONDS

    def dismiss_all(self, reason: GoneReason) -> None:
        for link in list(self.links.viewer_of):
            self._dismiss(link, reason)

    def _dismiss(self, link: Link, reason: GoneReason | None) -> None:
        self._unbind(link)
        self.dismissed.append((link, reason))

    def _unbind(self, link: Link) -> None:
        if viewer := self.links.unbind(link):
            self._publisher.forget(viewer)
            self._watchers.pop(viewer, None)
            self._unsure.add(viewer)

    def _dispatch(self, intent: intents.Intent, now: float) -> Refusal | None:
        context = Context(now, self._random)
        if self._is_still:
            # A player whose absence was never stored can come back with nothing to store.
            is_back = isinstance(intent, intents.Return) and (
                ActionResolver().resolve(self.state, intent, context)
                == Resolution(self.state.phase)
            )
            return None if is_back else Refusal(ErrorCode.STORAGE_FAILED)
        effects = self._engine.dispatch(intent, context)
        if isinstance(effects, Refusal):
            return effects
        self.unsaved += effects
        return None

    def _act(self, actor: PlayerId, request: Request, now: float) -> Ack:
        """A repeated request gets its first receipt and does nothing."""
        seat, request_id = self.state.seats.get(actor), request.id
        if seat and request_id in seat.receipts:
            return ack_for(self.state, seat.receipts[request_id])
        intent = INTENTS[request.event](actor, request.payload)
        if isinstance(intent, intents.AddBot):
            intent = replace(intent, capacity=self._capacity)
        if refusal := self._dispatch(intent, now):
            return refusal
        if self.state.closed or actor not in self.state.seats:
            return {}
        receipt = receipt_for(self.state, intent)
        if request_id is not None:
            served = RequestServed(actor, request_id, receipt)
            self._engine.apply([served])
            self.unsaved.append(served)
        return ack_for(self.state, receipt)

    def _enter(self, request: Request, now: float) -> Reply:
        """A repeated create or join brings the same token, and so finds its seat."""
        token_hash = _hash(request.token)
        if player_id := self.state.seat_by_token_hash.get(token_hash):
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
            and self.links.page_of.get(player_id, page) != page
        ):
            return Refusal(ErrorCode.SEAT_TAKEN_OVER)
        browser = _browser(request) if "browser" in request.payload else ""
        return self._dispatch(intents.Return(player_id, browser), now)

    def _why_seatless(self, token_hash: str) -> Refusal | None:
        if any(removal.token_hash == token_hash for removal in self.state.removed.values()):
            return Refusal(ErrorCode.SEAT_REMOVED)
        if token_hash in self.state.cleared_token_hashes:
            return Refusal(ErrorCode.SEAT_CLEARED)
        return None

    def _take_new_seat(self, token_hash: str, request: Request, now: float) -> Refusal | None:
        payload, browser = request.payload, _browser(request)
        if request.event == "room:create":
            names = (payload["name"], *payload.get("companions", ()))
            settings = chosen_settings(payload.get("settings", {}))
            return self._dispatch(intents.Open(settings, token_hash, names, browser), now)
        if request.event == "room:join" and self.state.seats:
            join = intents.Join(payload["name"], token_hash, self._capacity, browser)
            return self._dispatch(join, now)
        return Refusal(ErrorCode.ROOM_NOT_FOUND)

    def _welcome(self, token_hash: str, request: Request) -> Ack:
        player_id = self.state.seat_by_token_hash.get(token_hash)
        if player_id is None or self.state.closed:
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        if displaced := self.links.bind(request.link, player_id, request.payload.get("page")):
            self.dismissed.append((displaced, "replaced"))
        view = self._publisher.full_view(self.state, player_id)
        return {
            "code": self.state.code,
            "playerId": player_id,
            "token": request.token,
            "view": view,
        }

    def _hang_up(self, request: Request) -> Ack:
        self._unbind(request.link)
        return {}

    def _sync(self, request: Request) -> Ack:
        viewer = self.links.viewer_of.get(request.link)
        if viewer is None:
            return Refusal(ErrorCode.NOT_IN_ROOM)
        return {"view": self._publisher.full_view(self.state, viewer)}

    def _peek(self, request: Request) -> Ack:
        player_id = self.state.seat_by_token_hash.get(token_hash := _hash(request.token))
        if player_id is None:
            return self._why_seatless(token_hash) or Refusal(ErrorCode.ROOM_NOT_FOUND)
        names = ", ".join(seat.name for seat in self.state.held_by(player_id))
        connected = player_id in self.links.link_of
        seat = {"name": names, "connected": connected, "isHost": player_id == self.state.host_id}
        return {**seat, "sameScreen": True} if self.state.settings.same_screen else seat

    def _check(self, request: Request) -> Ack:
        """Whether a stranger would be let in."""
        state = self.state
        if not state.seats or state.closed:
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        if state.keeps_out(_browser(request)):
            return Refusal(ErrorCode.SEAT_REMOVED)
        if state.locked or state.settings.same_screen:
            return Refusal(ErrorCode.ROOM_LOCKED)
        seated = {seat.name for seat in state.seats.values()} if state.pupils else ()
        free = [name for name in state.pupils if name not in seated]
        return {"code": state.code, "pupils": free} if free else {"code": state.code}

    def _watch(self, request: Request) -> Ack:
        state, key = self.state, request.payload.get("key")
        if not state.seats or state.closed:
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        if key is not None and not compare_digest(key.encode(), state.screen_key.encode()):
            return Refusal(ErrorCode.BAD_KEY)
        if key is None and isinstance(refusal := self._check(request), Refusal):
            return refusal
        if key is None and len(self.links.viewer_of) >= 2 * self._capacity:
            return Refusal(ErrorCode.ROOM_FULL)
        self._unbind(request.link)
        viewer_id = f"watching {request.link}"
        self.links.bind(request.link, viewer_id, None)
        if not key:
            self._watchers[viewer_id] = _browser(request)
        return {"view": self._publisher.full_view(state, viewer_id, SCREEN if key else WATCHER)}

    def _stop_watching(self, request: Request) -> Ack:
        self._dismiss(request.link, None)
        return {}

    def _query(self, request: Request) -> Ack:
        asker = self.links.viewer_of.get(request.link, "")
        if asker not in self.state.seats:
            return Refusal(ErrorCode.NOT_IN_ROOM)
        return QUERIES[request.event](self.state, asker, request.payload)


# These change no state, so they are answered even while nothing can be stored.
READS: dict[str, Callable[[Room, Request], Ack]] = {
    HANG_UP: Room._hang_up,
    "state:sync": Room._sync,
    "room:check": Room._check,
    "room:peek": Room._peek,
    "room:watch": Room._watch,
    **dict.fromkeys(QUERIES, Room._query),
}


def _browser(request: Request) -> str:
    name = request.payload.get("browser") or request.payload.get("page")
    return _hash(name)[:16] if name else ""


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
