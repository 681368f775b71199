"""Timers follow from the state, so no handler has to remember to start or stop one."""

from collections.abc import Callable

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.calling import calling_of
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState, Timer, TimerKind


def settle(state: GameState, intent: intents.Settle, context: Context) -> Outcome:
    wanted = calling_of(state).deadlines(state)
    effects: list[fx.Effect] = [fx.TimerCleared(k) for k in state.timers if k not in wanted]
    timer_id = state.timers_set
    for kind, due in wanted.items():
        if kind not in state.timers or state.timers[kind].due != due:
            timer_id += 1
            effects.append(fx.TimerSet(kind, Timer(timer_id, due)))
    return Resolution(state.phase, effects)


def fire(state: GameState, intent: intents.TimerFired, context: Context) -> Outcome:
    for kind, timer in state.timers.items():
        if timer.id == intent.timer_id:
            outcome = _ON_EXPIRY[kind](state, context)
            return Resolution(outcome.phase, [fx.TimerCleared(kind), *outcome.effects])
    return Resolution(state.phase)


def _skip_caller(state: GameState, context: Context) -> Resolution:
    return Resolution(state.phase, [fx.CallerChanged(calling_of(state).next_caller(state))])


def _lend_controls(state: GameState, context: Context) -> Resolution:
    deputy = state.next_present(state.host_id) or state.host_id
    return Resolution(state.phase, [fx.HostChanged(deputy, on_loan=True)])


_ON_EXPIRY: dict[TimerKind, Callable[[GameState, Context], Resolution]] = {
    TimerKind.CALLER_ABSENT: _skip_caller,
    TimerKind.HOST_ABSENT: _lend_controls,
}
