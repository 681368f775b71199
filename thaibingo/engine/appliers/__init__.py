"""What each effect does to a state. Only GameEngine calls these."""

from thaibingo.engine.appliers import boards, calls, evening, room, seats
from thaibingo.engine.appliers.registry import APPLIERS

__all__ = ["APPLIERS", "boards", "calls", "evening", "room", "seats"]
