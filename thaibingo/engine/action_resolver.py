"""ActionResolver: a state and an intent give a new phase and effects, or a refusal.

It never changes the state, so a refused intent leaves no trace.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from thaibingo.engine import intents
from thaibingo.engine.resolution import Context, Outcome
from thaibingo.engine.rules import games, marks, seats, timers, turns
from thaibingo.engine.state import GameState
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Action, Phase, PlayerId

Guard = Callable[[GameState, PlayerId], ErrorCode | None]


def _anyone(_state: GameState, _actor: PlayerId) -> ErrorCode | None:
    return None


def _host(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return None if actor == state.host_id else ErrorCode.NOT_HOST


def _caller(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return None if state.is_calling(actor) else ErrorCode.NOT_CALLER


def _player(state: GameState, actor: PlayerId) -> ErrorCode | None:
    return None if any(seat.boards for seat in state.held_by(actor)) else ErrorCode.NO_BOARD


@dataclass(frozen=True, slots=True)
class Rule:
    intent: type[intents.Intent]
    phases: tuple[Phase, ...]
    handler: Callable[[GameState, Any, Context], Outcome]
    guard: Guard = _anyone
    # Its name in a view's list of actions.
    action: Action | None = None


_ALWAYS = tuple(Phase)
_LOBBY = (Phase.LOBBY,)
_SELECTING = (Phase.SELECTING,)
_BETWEEN_CALLS = (Phase.CALLING, Phase.REVEALING)

RULES = (
    Rule(intents.Open, _LOBBY, seats.open_room),
    Rule(intents.Join, _ALWAYS, seats.join),
    Rule(intents.Drop, _ALWAYS, seats.drop),
    Rule(intents.Return, _ALWAYS, seats.come_back),
    Rule(intents.Leave, _ALWAYS, seats.leave),
    Rule(intents.Close, _ALWAYS, seats.close, _host, Action.CLOSE),
    Rule(intents.Lock, _ALWAYS, seats.lock, _host, Action.LOCK),
    Rule(intents.ChooseVoice, _ALWAYS, seats.choose_voice, _host, Action.VOICE),
    Rule(intents.GiveClue, _ALWAYS, seats.give_clue, _host, Action.CLUE),
    Rule(intents.Start, _LOBBY, games.start, _host, Action.START),
    Rule(intents.End, (*_BETWEEN_CALLS, Phase.SELECTING), games.end, _host, Action.END),
    Rule(intents.Rematch, (Phase.OVER,), games.rematch, _host, Action.REMATCH),
    Rule(intents.MakeCall, _BETWEEN_CALLS, turns.call, _caller, Action.CALL),
    Rule(intents.Select, _SELECTING, turns.select, _player, Action.SELECT),
    Rule(intents.Pass, _SELECTING, turns.pass_turn, _player, Action.PASS),
    Rule(intents.Reveal, _SELECTING, turns.reveal, _caller, Action.REVEAL),
    Rule(intents.Mark, (*_BETWEEN_CALLS, Phase.OVER), marks.mark, _player, Action.MARK),
    Rule(intents.TimerFired, _ALWAYS, timers.fire),
    Rule(intents.Settle, _ALWAYS, timers.settle),
)
_TRANSITIONS = {(phase, rule.intent): rule for rule in RULES for phase in rule.phases}
_OFFERED = {
    phase: [(rule.action, rule.guard) for rule in RULES if rule.action and phase in rule.phases]
    for phase in Phase
}


class ActionResolver:
    def resolve(self, state: GameState, intent: intents.Intent, context: Context) -> Outcome:
        if state.closed:
            return Refusal(ErrorCode.ROOM_NOT_FOUND)
        if isinstance(intent, intents.SeatIntent) and intent.actor not in state.seats:
            return Refusal(ErrorCode.NOT_IN_ROOM)
        rule = _TRANSITIONS.get((state.phase, type(intent)))
        if rule is None:
            return Refusal(ErrorCode.WRONG_PHASE)
        if isinstance(intent, intents.SeatIntent) and (code := rule.guard(state, intent.actor)):
            return Refusal(code)
        if isinstance(intent, intents.TurnIntent) and intent.turn != state.turn:
            return Refusal(ErrorCode.STALE_TURN)
        return rule.handler(state, intent, context)

    def actions(self, state: GameState, actor: PlayerId) -> list[Action]:
        """What the table above lets this player do now."""
        return [action for action, guard in _OFFERED[state.phase] if not guard(state, actor)]
