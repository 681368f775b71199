"""The hooks of a calling style."""

from abc import ABC, abstractmethod

from thaibingo.engine.state import GameState, TimerKind
from thaibingo.shared.types import PlayerId


class CallingStyle(ABC):
    @abstractmethod
    def first_caller(self, state: GameState) -> PlayerId | None: ...

    def next_caller(self, state: GameState) -> PlayerId | None:
        return state.caller_id

    def successor(self, next_player: PlayerId, host_id: PlayerId) -> PlayerId:
        """Who calls when the caller leaves the room."""
        return host_id

    def deadlines(self, state: GameState) -> dict[TimerKind, float]:
        """The timers that should be running in this state, and when each is due."""
        return {}
