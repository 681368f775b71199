"""Chat and reactions."""

from thaibingo.engine import effects as fx
from thaibingo.engine import intents
from thaibingo.engine.resolution import Context, Outcome, Resolution
from thaibingo.engine.state import GameState, Message
from thaibingo.shared.constants import CHAT_GAP_SECONDS, REACTION_GAP_SECONDS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.text import clean_message


def say(state: GameState, intent: intents.Chat, context: Context) -> Outcome:
    seat = state.seats[intent.actor]
    if (text := clean_message(intent.text)) is None:
        return Refusal(ErrorCode.BAD_MESSAGE)
    if _is_too_soon(seat.chatted_at, CHAT_GAP_SECONDS, context):
        return Refusal(ErrorCode.RATE_LIMITED, "One message a second.")
    message = Message(state.chat[-1].id + 1 if state.chat else 1, seat.id, seat.name, text)
    return Resolution(state.phase, [fx.Said(message, context.now)])


def react(state: GameState, intent: intents.React, context: Context) -> Outcome:
    if _is_too_soon(state.seats[intent.actor].reacted_at, REACTION_GAP_SECONDS, context):
        return Refusal(ErrorCode.RATE_LIMITED, "Two reactions a second.")
    return Resolution(state.phase, [fx.Reacted(intent.actor, intent.reaction, context.now)])


def _is_too_soon(last: float | None, gap: float, context: Context) -> bool:
    return last is not None and 0 <= context.now - last < gap
