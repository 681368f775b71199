"""Each effect's applier, found by the type of its `effect` parameter."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from thaibingo.engine.effects import Effect
from thaibingo.engine.state import GameState

_Applier = TypeVar("_Applier", bound=Callable[[GameState, Any], None])

APPLIERS: dict[type[Effect], Callable[[GameState, Any], None]] = {}


def applies(applier: _Applier) -> _Applier:
    APPLIERS[get_type_hints(applier)["effect"]] = applier
    return applier
