"""A room's whole state. Everything reads it; only GameEngine writes it.

These classes are stored by field name. A new field needs a default, and a renamed or removed
one needs a storage migration.
"""

from thaibingo.engine.state.calls import (
    Call,
    OwnVerse,
    Record,
    Response,
    Timer,
    TimerKind,
    Verse,
    Wait,
)
from thaibingo.engine.state.evening import (
    Claim,
    PaperCheck,
    PaperSet,
    Round,
    RoundWinner,
    TieDraw,
    Win,
)
from thaibingo.engine.state.game import GameState, Message
from thaibingo.engine.state.seats import Answer, Board, Bot, Receipt, Removal, Seat, shared_cell

__all__ = [
    "Answer",
    "Board",
    "Bot",
    "Call",
    "Claim",
    "GameState",
    "Message",
    "OwnVerse",
    "PaperCheck",
    "PaperSet",
    "Receipt",
    "Record",
    "Removal",
    "Response",
    "Round",
    "RoundWinner",
    "Seat",
    "TieDraw",
    "Timer",
    "TimerKind",
    "Verse",
    "Wait",
    "Win",
    "shared_cell",
]
