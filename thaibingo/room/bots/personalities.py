"""What makes one bot differ from another."""

from dataclasses import dataclass
from typing import Literal

from thaibingo.shared.types import PersonalityName, Reaction


@dataclass(frozen=True, slots=True)
class Personality:
    # The chances of taking a letter for its look-alike or its other length, and of a plain slip.
    mixes_up: float
    slips: float
    # The chance, at each pause, of noticing a letter that it missed.
    catches_up: float
    # The shortest and longest time that it thinks, in seconds.
    pace: tuple[float, float]
    calls: Literal["at_random", "what_it_needs", "look_alikes"]
    # The chance of reacting to a result, and how.
    talks: float
    pleased: tuple[Reaction, ...]
    sorry: tuple[Reaction, ...]


# "random" is never played as such: it becomes one of these when the bot is seated.
PERSONALITIES: dict[PersonalityName, Personality] = {
    "beginner": Personality(
        0.55, 0.15, 0.05, (3.0, 6.0), "at_random", 0.3, ("🎉", "😮"), ("😢", "🤔")
    ),
    "steady": Personality(0.1, 0.05, 0.2, (2.0, 3.5), "at_random", 0.1, ("👍",), ("🤔",)),
    "expert": Personality(0.01, 0.0, 0.9, (1.0, 2.0), "at_random", 0.05, ("🙏",), ("😮",)),
    "hasty": Personality(0.15, 0.25, 0.1, (0.4, 1.0), "at_random", 0.35, ("🔥", "😂"), ("😅",)),
    "rival": Personality(0.06, 0.03, 0.4, (1.2, 2.5), "what_it_needs", 0.25, ("🔥", "🍀"), ("😮",)),
    "teacher": Personality(0.0, 0.0, 0.9, (2.5, 4.0), "look_alikes", 0.15, ("👏", "❤️"), ("🤔",)),
}
