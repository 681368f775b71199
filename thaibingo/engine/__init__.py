"""The rules. Standard library only, with no I/O, clock or global randomness."""

from thaibingo.engine.action_resolver import ActionResolver
from thaibingo.engine.game_engine import GameEngine
from thaibingo.engine.state_serializer import StateSerializer

__all__ = ["ActionResolver", "GameEngine", "StateSerializer"]
