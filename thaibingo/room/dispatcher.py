"""Runs intents through the engine, and holds their effects until they are stored."""

from random import Random

from thaibingo.engine import ActionResolver, GameEngine, intents
from thaibingo.engine.effects import Effect, RequestServed
from thaibingo.engine.resolution import Context, Resolution
from thaibingo.engine.state import GameState
from thaibingo.room.receipts import ack_for, receipt_for
from thaibingo.room.requests import Ack
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import PlayerId


class Dispatcher:
    def __init__(self, state: GameState, random: Random) -> None:
        self._engine = GameEngine(state)
        self._random = random
        self.state = state
        self.unsaved: list[Effect] = []
        # While nothing can be stored, a change is refused before it is made, and not rewound.
        self.is_read_only = False

    def rewind(self, stored: GameState) -> None:
        self._engine, self.state, self.unsaved = GameEngine(stored), stored, []

    def dispatch(self, intent: intents.Intent, now: float) -> Refusal | None:
        context = Context(now, self._random)
        if self.is_read_only:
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

    def dispatch_once(
        self, actor: PlayerId, intent: intents.Intent, request_id: str | None, now: float
    ) -> Ack:
        """A repeated request gets its first receipt and does nothing."""
        state = self.state
        if (seat := state.seats.get(actor)) and request_id in seat.receipts:
            return ack_for(state, seat.receipts[request_id])
        if refusal := self.dispatch(intent, now):
            return refusal
        if state.closed or actor not in state.seats:
            return {}
        receipt = receipt_for(state, intent)
        if request_id is not None:
            served = RequestServed(actor, request_id, receipt)
            self._engine.apply([served])
            self.unsaved.append(served)
        return ack_for(state, receipt)
