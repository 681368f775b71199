"""Timers follow from the state, so no handler has to remember to start or stop one."""

from collections.abc import Callable

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.rules import turns, verses
from thaibingo.engine.rules.hosting import new_host
from thaibingo.engine.state import GameState, Timer, TimerKind
from thaibingo.shared.constants import MAX_HOLD_SECONDS
from thaibingo.shared.errors import ErrorCode, Refusal


def settle(state: GameState, intent: intents.Settle, context: Context) -> Outcome:
    style = calling_of(state)
    wanted = style.deadlines(state) | verses.deadlines(state)
    effects: list[fx.Effect] = [fx.TimerCleared(k) for k in state.timers if k not in wanted]
    timer_id = state.timers_set
    for kind, due in wanted.items():
        if kind not in state.timers or state.timers[kind].due != due:
            timer_id += 1
            effects.append(fx.TimerSet(kind, Timer(timer_id, due)))
    if (wait := style.waits_for(state)) != state.wait:
        effects.append(fx.WaitChanged(wait))
    return Resolution(state.phase, effects)


def fire(state: GameState, intent: intents.TimerFired, context: Context) -> Outcome:
    for kind, timer in state.timers.items():
        if timer.id == intent.timer_id:
            outcome = _ON_EXPIRY[kind](state, context)
            assert isinstance(outcome, Resolution)
            return Resolution(outcome.phase, [fx.TimerCleared(kind), *outcome.effects])
    return Resolution(state.phase)


def hold(state: GameState, intent: intents.HoldClock, context: Context) -> Outcome:
    """A hold runs out by itself, so a device that vanishes can't stall the game."""
    until = context.now + min(intent.seconds, MAX_HOLD_SECONDS)
    effects: list[fx.Effect] = [fx.ClockHeld(until)] if until > state.held_until else []
    if intent.for_tap:
        effects.append(fx.TapAwaited(until))
    return Resolution(state.phase, effects)


def skip_caller(state: GameState, intent: intents.SkipCaller, context: Context) -> Outcome:
    if intent.caller_id != state.caller_id:
        return Refusal(ErrorCode.STALE_TURN)
    return Resolution(state.phase, [fx.CallerChanged(calling_of(state).next_caller(state))])


def _lend_controls(state: GameState, context: Context) -> Outcome:
    deputy = state.next_human(state.host_id) or state.host_id
    return Resolution(state.phase, new_host(state, deputy, on_loan=True))


# A timer makes the same moves as a person, in nobody's name.
_ON_EXPIRY: dict[TimerKind, Callable[[GameState, Context], Outcome]] = {
    TimerKind.CALLER_ABSENT: lambda s, context: skip_caller(
        s, intents.SkipCaller("", s.turn, s.caller_id), context
    ),
    TimerKind.HOST_ABSENT: _lend_controls,
    TimerKind.TAP_AWAITED: lambda s, _: Resolution(s.phase, [fx.TapAwaited(0)]),
    TimerKind.AUTO_CALL: lambda s, context: turns.call(s, intents.MakeCall("", s.turn), context),
    TimerKind.VERSE_ENDS: lambda s, context: turns.end_verse(
        s, intents.Reveal("", s.turn), context
    ),
    TimerKind.AUTO_REVEAL: lambda s, context: turns.reveal(s, intents.Reveal("", s.turn), context),
}
