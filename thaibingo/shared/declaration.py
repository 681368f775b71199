"""What a field of `Settings` says about itself, beside its type and its default."""

import re
from dataclasses import Field, dataclass, field
from functools import cache
from typing import Any


@dataclass(frozen=True, slots=True)
class Declaration:
    # Whether it may change during a game. What shapes the boards or the scoring may not.
    live: bool = False
    # The least and the most: of a number, its value; of a list, its length.
    range: tuple[int, int] | None = None
    # The one variant that has it. Others ignore it or, where that would mislead, refuse it.
    variant: str | None = None
    refused_elsewhere: bool = False
    # A list that is too long for every view is shown as its length, under this name.
    counted_as: str | None = None


def setting(default: object, **declared: Any) -> Any:
    return field(default=default, metadata={"declaration": Declaration(**declared)})


def declaration_of(declared: Field[Any]) -> Declaration:
    declaration: Declaration = declared.metadata.get("declaration", Declaration())
    return declaration


@cache
def wire_name(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)
