"""Calling styles: who calls next, and which timers run."""

from thaibingo.engine.calling.auto import AutoCalling
from thaibingo.engine.calling.host import HostCalling
from thaibingo.engine.calling.nobody import NobodyCalling
from thaibingo.engine.calling.rotating import RotatingCalling
from thaibingo.engine.calling.style import CallingStyle
from thaibingo.engine.state import GameState
from thaibingo.shared.types import CallingName

CALLING_STYLES: dict[CallingName, CallingStyle] = {
    "rotating": RotatingCalling(),
    "host": HostCalling(),
    "auto": AutoCalling(),
    "none": NobodyCalling(),
}


def calling_of(state: GameState) -> CallingStyle:
    return CALLING_STYLES[state.settings.calling]
