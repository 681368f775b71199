"""ActionResolver: a state and an intent give a new phase and effects, or a refusal.

It never changes the state, so a refused intent leaves no trace.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from thaibingo.engine import intents
from thaibingo.engine.resolution import Context, Outcome
from thaibingo.engine.rules import (
    cards,
    chat,
    evening,
    games,
    guards,
    hosting,
    levels,
    marks,
    paper,
    pupils,
    seats,
    settings,
    timers,
    turns,
    verses,
)
from thaibingo.engine.state import GameState
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Action, Phase, PlayerId


@dataclass(frozen=True, slots=True)
class Rule:
    intent: type[intents.Intent]
    phases: tuple[Phase, ...]
    handler: Callable[[GameState, Any, Context], Outcome]
    guard: guards.Guard = guards.anyone
    # Its name in a view's list of actions.
    action: Action | None = None


_ALWAYS = tuple(Phase)
_LOBBY = (Phase.LOBBY,)
_SELECTING = (Phase.SELECTING,)
_SINGING = (Phase.SINGING,)
_BETWEEN_CALLS = (Phase.CALLING, Phase.REVEALING)
_AFTER_A_CALL = (*_BETWEEN_CALLS, Phase.OVER)
_IN_PLAY = (*_BETWEEN_CALLS, *_SELECTING, *_SINGING)
_ONCE_STARTED = (*_IN_PLAY, Phase.OVER)

RULES = (
    Rule(intents.Open, _LOBBY, seats.open_room),
    Rule(intents.Join, _ALWAYS, seats.join),
    Rule(intents.Drop, _ALWAYS, seats.drop),
    Rule(intents.Return, _ALWAYS, seats.come_back),
    Rule(intents.Leave, _ALWAYS, seats.leave),
    Rule(intents.Start, _LOBBY, games.start, guards.host, Action.START),
    Rule(intents.End, _IN_PLAY, games.end, guards.host, Action.END),
    Rule(intents.Rematch, (Phase.OVER,), games.rematch, guards.host, Action.REMATCH),
    Rule(intents.AskForAnother, _ONCE_STARTED, games.ask_for_another),
    Rule(intents.MakeCall, _BETWEEN_CALLS, turns.call, guards.caller, Action.CALL),
    Rule(intents.Select, _SELECTING, turns.select, guards.player, Action.SELECT),
    Rule(intents.Pass, _SELECTING, turns.pass_turn, guards.player, Action.PASS),
    Rule(intents.ShowClue, _SELECTING, turns.show_clue, guards.host_or_caller),
    Rule(intents.Reveal, _SELECTING, turns.reveal, guards.caller, Action.REVEAL),
    Rule(intents.Reveal, _SINGING, turns.end_verse, guards.may_end_verse, Action.REVEAL),
    Rule(intents.Undo, _AFTER_A_CALL, marks.take_back, guards.may_undo, Action.UNDO),
    Rule(intents.Mark, (*_AFTER_A_CALL, *_SINGING), marks.mark, guards.may_mark, Action.MARK),
    Rule(intents.Pause, _IN_PLAY, hosting.pause, guards.may_pause, Action.PAUSE),
    Rule(intents.HoldClock, _IN_PLAY, timers.hold, guards.may_hold),
    Rule(intents.SkipCaller, _IN_PLAY, timers.skip_caller, guards.may_skip, Action.SKIP),
    Rule(intents.Replay, _ALWAYS, hosting.replay, guards.host_or_caller),
    Rule(intents.HoldCards, (*_LOBBY, Phase.CALLING, *_SINGING), cards.hold, guards.may_take_cards),
    Rule(
        intents.SwapCard,
        (*_LOBBY, Phase.CALLING),
        cards.swap,
        guards.may_change_cards,
        Action.CARDS,
    ),
    Rule(intents.AddPaper, _ALWAYS, paper.add, guards.host),
    Rule(intents.ClearPaper, _ALWAYS, paper.clear, guards.host),
    Rule(intents.CheckPaper, _ONCE_STARTED, paper.check, guards.host),
    Rule(intents.TakeBackPaper, _ONCE_STARTED, paper.take_back, guards.host),
    Rule(intents.BreakTie, _ONCE_STARTED, evening.break_tie, guards.host),
    Rule(intents.ClearRounds, _LOBBY, evening.begin_anew, guards.host),
    Rule(intents.ChooseLook, _ALWAYS, seats.choose_look),
    Rule(intents.Chat, _ALWAYS, chat.say, guards.may_chat, Action.CHAT),
    Rule(intents.React, _ALWAYS, chat.react, guards.not_muted, Action.REACT),
    Rule(intents.ChangeSettings, _ALWAYS, settings.change, guards.host, Action.MANAGE),
    Rule(intents.ChooseVoice, _ALWAYS, hosting.choose_voice, guards.host),
    Rule(intents.ListPupils, _ALWAYS, pupils.list_pupils, guards.host),
    Rule(intents.ChooseEasier, _ALWAYS, levels.choose, guards.owner),
    Rule(intents.BringVerses, _ALWAYS, verses.bring, guards.host),
    Rule(intents.AddBot, _ALWAYS, seats.add_bot, guards.host),
    Rule(intents.Remove, _ALWAYS, seats.remove, guards.host),
    Rule(intents.ClearAbsent, _ALWAYS, seats.clear_absent, guards.host),
    Rule(intents.HandBack, _ALWAYS, seats.hand_back, guards.host),
    Rule(intents.Readmit, _ALWAYS, seats.readmit, guards.host),
    Rule(intents.HandOver, _ALWAYS, hosting.hand_over, guards.host),
    Rule(intents.Mute, _ALWAYS, hosting.mute, guards.host),
    Rule(intents.GiveClue, _ALWAYS, hosting.give_clue, guards.host),
    Rule(intents.Lock, _ALWAYS, hosting.lock, guards.host),
    Rule(intents.Rekey, _ALWAYS, hosting.rekey, guards.host),
    Rule(intents.ShowOnScreen, _ALWAYS, evening.show_on_screen),
    Rule(intents.Close, _ALWAYS, hosting.close, guards.owner),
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
        if isinstance(intent, intents.PlayerIntent) and intent.player_id not in state.seats:
            return Refusal(ErrorCode.PLAYER_NOT_FOUND)
        outcome = rule.handler(state, intent, context)
        if isinstance(outcome, Refusal):
            return outcome
        if state.claims and state.pending:
            outcome = paper.check_held_claims(state, outcome)
        return evening.stop_at_a_win(state, outcome) if state.settings.prizes else outcome

    def actions(self, state: GameState, actor: PlayerId) -> list[Action]:
        """What the table above lets this player do now."""
        return [action for action, guard in _OFFERED[state.phase] if not guard(state, actor)]
