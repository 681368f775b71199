"""Brings a stored room up to today's format, as plain JSON data, before the codec reads it.

A snapshot names its format, and the entries after it are in the same one. Adding an effect, a
choice, or a field with a default needs no step. Renaming, removing or reshaping one does: add a
`Step` to the end of `STEPS`, and never change one that has been released.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

Fields: TypeAlias = dict[str, Any]
# An effect's class name, and its fields.
StoredEffect: TypeAlias = tuple[str, Fields]

FORMAT_KEY = "format"


@dataclass(frozen=True, slots=True)
class Step:
    """From one format to the next. It may change the data that it is given."""

    state: Callable[[Fields], Fields] = lambda state: state
    # Gives the effects that take this one's place, which may be none.
    effect: Callable[[str, Fields], list[StoredEffect]] = lambda name, fields: [(name, fields)]


# The first takes format 1 to format 2, and so on.
STEPS: tuple[Step, ...] = ()


def current_format() -> int:
    return 1 + len(STEPS)


def format_of(snapshot: Any) -> int:
    """The first release wrote no number."""
    number = snapshot.get(FORMAT_KEY, 1)
    if type(number) is not int or number < 1:
        raise ValueError("not a format")
    return number


def migrate(snapshot: Any, effects: Iterable[StoredEffect]) -> tuple[Fields, list[StoredEffect]]:
    """The state's fields and the effects that follow it, in today's format."""
    state = {name: value for name, value in snapshot.items() if name != FORMAT_KEY}
    migrated = list(effects)
    for step in STEPS[format_of(snapshot) - 1 :]:
        state = step.state(state)
        migrated = [new for name, fields in migrated for new in step.effect(name, fields)]
    return state, migrated
