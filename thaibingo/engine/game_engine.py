"""GameEngine: the only code that changes a state, by applying effects.

It decides nothing, so stored effects rebuild the same state whatever the rules have become.
"""

from collections.abc import Iterable

from thaibingo.engine import effects as fx
from thaibingo.engine.action_resolver import ActionResolver
from thaibingo.engine.appliers import APPLIERS
from thaibingo.engine.calling import calling_of
from thaibingo.engine.intents import Intent, Settle
from thaibingo.engine.resolution import Context, Resolution
from thaibingo.engine.state import GameState
from thaibingo.shared.errors import Refusal

EFFECT_TYPES = APPLIERS.keys()


class GameEngine:
    def __init__(self, state: GameState) -> None:
        self.state = state
        self._resolver = ActionResolver()

    def dispatch(self, intent: Intent, context: Context) -> list[fx.Effect] | Refusal:
        """Resolve an intent and apply it. Returns every effect applied, in order."""
        outcome = self._resolver.resolve(self.state, intent, context)
        if isinstance(outcome, Refusal):
            return outcome
        applied = self._carry_out(outcome)
        state, style = self.state, calling_of(self.state)
        # Most rooms have no timer and wait for nobody.
        is_timed = state.timers or state.verse or style.deadlines(state)
        if not (is_timed or state.wait or style.waits_for(state)):
            return applied
        settled = self._resolver.resolve(self.state, Settle(), context)
        return applied if isinstance(settled, Refusal) else applied + self._carry_out(settled)

    def apply(self, effects: Iterable[fx.Effect]) -> None:
        for effect in effects:
            APPLIERS[type(effect)](self.state, effect)

    def _carry_out(self, resolution: Resolution) -> list[fx.Effect]:
        effects = list(resolution.effects)
        if resolution.phase != self.state.phase:
            effects.append(fx.PhaseChanged(resolution.phase))
        self.apply(effects)
        return effects
