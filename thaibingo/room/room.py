"""One room, for a server or a device to run.

Its owner repeats: `tick`, `serve` the waiting requests, store `unsaved`, `publish`, and only then
call each reply. If storing fails it calls `rewind`, so nobody ever sees what was not stored.
"""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from thaibingo.engine import intents
from thaibingo.engine.effects import Effect
from thaibingo.engine.state import GameState
from thaibingo.room.admission import Admission
from thaibingo.room.audience import Audience
from thaibingo.room.bots.controller import BotController
from thaibingo.room.dispatcher import Dispatcher
from thaibingo.room.publisher import Update
from thaibingo.room.queries import QUERIES
from thaibingo.room.requests import HANG_UP, INTENTS, RECORDING_DELETED, Ack, Reply, Request
from thaibingo.shared.constants import MAX_PLAYERS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.views import GoneReason

RETRY_SECONDS = 1.0


class Room:
    def __init__(self, state: GameState, random: Random, capacity: int = MAX_PLAYERS) -> None:
        self._dispatcher = Dispatcher(state, random)
        self._audience = Audience(state)
        self._admission = Admission(self._dispatcher, self._audience, capacity)
        self._bots = BotController(random)
        self._capacity = capacity
        self._quiet_until = 0.0
        self.links = self._audience.links
        # Links that no longer have a seat here, and why. The owner takes each out, and tells it.
        self.dismissed = self._audience.dismissed

    @property
    def state(self) -> GameState:
        return self._dispatcher.state

    @property
    def unsaved(self) -> list[Effect]:
        return self._dispatcher.unsaved

    @property
    def next_tick(self) -> float | None:
        """When to go round again even if no request comes."""
        times = [due for due in (self._audience.news_due, self._bots.next_due) if due is not None]
        times += [timer.due for timer in self.state.timers.values()]
        return max(min(times), self._quiet_until) if times else None

    def tick(self, now: float) -> None:
        """Record who has gone or come back, fire the timers that are due and let bots move."""
        if now < self._quiet_until:
            return
        state, dispatch = self.state, self._dispatcher.dispatch
        unsure, self._audience.unsure = self._audience.unsure, set()
        for player_id in sorted(unsure):
            seat = state.seats.get(player_id)
            if seat and seat.holder_id == seat.id and not seat.bot:
                change = intents.Return if seat.id in self.links.link_of else intents.Drop
                dispatch(change(seat.id), now)
        has_lost_screen, self._audience.has_lost_screen = self._audience.has_lost_screen, False
        if has_lost_screen and state.on_screen:
            # Any other screen then says again that it is showing.
            dispatch(intents.ShowOnScreen(state.screen_key, showing=False), now)
        for timer in list(state.timers.values()):
            if timer.due <= now:
                dispatch(intents.TimerFired(timer.id), now)
        if self._bots.next_due is not None and state.has_humans_present:
            for intent in self._bots.take_due(now):
                dispatch(intent, now)

    def serve(self, request: Request, now: float) -> Reply:
        if read := READS.get(request.event):
            return lambda: read(self, request)
        if request.token:
            return self._admission.enter(request, now)
        if request.event == RECORDING_DELETED:
            refusal = self._stop_using_recording(now)
            return lambda: refusal or {}
        actor = self.links.viewer_of.get(request.link, "")
        if request.event == "room:leave" and actor and actor not in self.state.seats:
            return lambda: self._stop_watching(request)
        if request.event == "game:hold" and self._audience.is_screen(actor):
            # The big screen is the room's voice, and holds the clock in the host's name.
            actor = self.state.host_id
            request = replace(request, payload={**request.payload, "requestId": None})
        intent = INTENTS[request.event](actor, request.payload)
        if isinstance(intent, intents.AddBot):
            intent = replace(intent, capacity=self._capacity)
        ack = self._dispatcher.dispatch_once(actor, intent, request.id, now)
        return lambda: ack

    def publish(self, now: float) -> Update:
        state = self.state
        saved, self._dispatcher.unsaved = self._dispatcher.unsaved, []
        if state.closed:
            self.dismiss_all("closed")
            return Update([], [])
        self._bots.think(state, now)
        return self._audience.publish(state, saved, now)

    def rewind(self, stored: GameState, now: float) -> None:
        self._dispatcher.rewind(stored)
        self._audience.unsure = set(stored.seats)
        self._quiet_until = now + RETRY_SECONDS

    def set_read_only(self, is_read_only: bool, now: float) -> None:
        """For while nothing can be stored: changes are refused, and timers wait."""
        self._dispatcher.is_read_only = is_read_only
        if is_read_only:
            self._quiet_until = now + RETRY_SECONDS

    def dismiss_all(self, reason: GoneReason) -> None:
        for link in list(self.links.viewer_of):
            self._audience.dismiss(link, reason)

    def _stop_using_recording(self, now: float) -> Refusal | None:
        if not self.state.voice.startswith("room:"):
            return None
        return self._dispatcher.dispatch(intents.ChooseVoice(self.state.host_id, ""), now)

    def _hang_up(self, request: Request) -> Ack:
        self._audience.remove(request.link)
        return {}

    def _stop_watching(self, request: Request) -> Ack:
        self._audience.dismiss(request.link, None)
        return {}

    def _sync(self, request: Request) -> Ack:
        viewer = self.links.viewer_of.get(request.link)
        if viewer is None:
            return Refusal(ErrorCode.NOT_IN_ROOM)
        return {"view": self._audience.view_of(self.state, viewer)}

    def _query(self, request: Request) -> Ack:
        asker = self.links.viewer_of.get(request.link, "")
        if asker not in self.state.seats:
            return Refusal(ErrorCode.NOT_IN_ROOM)
        return QUERIES[request.event](self.state, asker, request.payload)


# These change no state, so they are answered even while nothing can be stored.
READS: dict[str, Callable[[Room, Request], Ack]] = {
    HANG_UP: Room._hang_up,
    "state:sync": Room._sync,
    "room:check": lambda room, request: room._admission.check(request),
    "room:peek": lambda room, request: room._admission.peek(request),
    "room:watch": lambda room, request: room._admission.watch(request),
    **dict.fromkeys(QUERIES, Room._query),
}
