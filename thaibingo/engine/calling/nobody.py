"""Nobody calls: a card is played beside a real bag, so its marks are taken on trust."""

from thaibingo.engine.calling.style import CallingStyle
from thaibingo.engine.state import GameState
from thaibingo.shared.types import Symbol


class NobodyCalling(CallingStyle):
    def is_known(self, state: GameState, symbol: Symbol | None) -> bool:
        return True
