"""BotController: gives each bot its view, and holds its move back for a human-like time.

Plans are not stored. After a restart each bot simply thinks again.
"""

from dataclasses import dataclass
from random import Random

from thaibingo.engine import StateSerializer, intents
from thaibingo.engine.calling.grace import grace_ends
from thaibingo.engine.state import GameState, Seat
from thaibingo.engine.variants import deck_of
from thaibingo.room.bots.brain import BotBrain
from thaibingo.room.bots.personalities import PERSONALITIES, Personality
from thaibingo.shared.constants import STUDY_SECONDS
from thaibingo.shared.types import Phase, PlayerId
from thaibingo.shared.views import TableView

# How long a bot that is calling waits for other bots. For people it waits without limit.
PATIENCE_SECONDS = 15
_LAST_LOOK_SECONDS = 1.0
_REACTION_SECONDS = 0.8
# A bot doesn't call over a win's celebration.
APPLAUSE_SECONDS = 8


@dataclass(frozen=True, slots=True)
class _Plan:
    intent: intents.SeatIntent
    due: float


class BotController:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._serializer = StateSerializer()
        self._moves: dict[PlayerId, _Plan] = {}
        self._reactions: list[_Plan] = []
        self._thought_about: dict[PlayerId, object] = {}
        self._reacted_to: object = None
        self._bots: list[PlayerId] = []
        self._roster: object = None

    @property
    def next_due(self) -> float | None:
        plans = (*self._moves.values(), *self._reactions)
        return min(plan.due for plan in plans) if plans else None

    def take_due(self, now: float) -> list[intents.SeatIntent]:
        moves = [plan for plan in self._moves.values() if plan.due <= now]
        for plan in moves:
            del self._moves[plan.intent.actor], self._thought_about[plan.intent.actor]
        reactions = [plan for plan in self._reactions if plan.due <= now]
        self._reactions = [plan for plan in self._reactions if plan.due > now]
        return [plan.intent for plan in (*moves, *reactions)]

    def think(self, state: GameState, now: float) -> None:
        if self._roster != (roster := (state.seats_given, len(state.seats))):
            self._roster = roster
            self._bots = [seat.id for seat in state.seats.values() if seat.bot]
        if not self._bots or state.phase is Phase.LOBBY or not state.has_humans_present:
            self._moves, self._reactions, self._thought_about = {}, [], {}
            return
        awaits_people = not state.awaited.issubset(self._bots)
        situation = (state.turn, state.phase, state.caller_id, not state.awaited, awaits_people)
        stirred = [id_ for id_ in self._bots if self._thought_about.get(id_) != situation]
        if not stirred:
            return
        table = self._serializer.table(state)
        is_news = state.pending is None and self._reacted_to != state.turn
        for bot_id in stirred:
            self._thought_about[bot_id] = situation
            self._plan(state, state.seats[bot_id], table, now, is_news=is_news)
        if is_news:
            self._reacted_to = state.turn

    def _plan(
        self, state: GameState, seat: Seat, table: TableView, now: float, *, is_news: bool
    ) -> None:
        assert seat.bot is not None
        personality = PERSONALITIES[seat.bot.personality]
        brain = BotBrain(personality, deck_of(state))
        you = self._serializer.private(state, seat.id)
        if is_news and (reaction := brain.react(you, self._random)):
            self._reactions.append(_Plan(reaction, now + _REACTION_SECONDS))
        # A mark outlasts the turn, or a fast caller would keep a slow bot from ever making one.
        planned = self._moves.get(seat.id)
        if planned and isinstance(planned.intent, intents.Mark) and state.question is None:
            return
        self._moves.pop(seat.id, None)
        heard = state.question.symbol if state.question else None
        move = brain.decide(table, you, heard, self._random)
        if isinstance(move, intents.Reveal) and not state.awaited.issubset(self._bots):
            return
        if move:
            due = now + self._delay(state, move, personality)
            if isinstance(move, intents.Reveal):
                due = max(due, grace_ends(state))
            self._moves[seat.id] = _Plan(move, due)

    def _delay(self, state: GameState, move: intents.SeatIntent, personality: Personality) -> float:
        if isinstance(move, intents.Reveal):
            return PATIENCE_SECONDS if state.awaited else _LAST_LOOK_SECONDS
        thinking = self._random.uniform(*personality.pace)
        if isinstance(move, intents.MakeCall):
            is_just_won = any(win.calls == state.calls for win in state.wins.values())
            return (APPLAUSE_SECONDS if is_just_won else STUDY_SECONDS) + thinking / 4
        # Against the clock, even a slow bot gets its move in.
        hurried = state.settings.interval * 0.8 if state.caller_id is None else thinking
        return min(thinking, hurried) / (2 if isinstance(move, intents.Mark) else 1)
