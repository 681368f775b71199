"""What goes into the resolver beside a state and an intent, and what comes out."""

from dataclasses import dataclass, field
from random import Random
from typing import TypeAlias

from thaibingo.engine.effects import Effect
from thaibingo.shared.errors import Refusal
from thaibingo.shared.types import Phase


@dataclass(frozen=True, slots=True)
class Context:
    """The time in seconds, and the only source of chance."""

    now: float
    random: Random


@dataclass(frozen=True, slots=True)
class Resolution:
    phase: Phase
    effects: list[Effect] = field(default_factory=list)


Outcome: TypeAlias = Resolution | Refusal
