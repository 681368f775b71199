"""How much a line lacks: the one question behind a win."""

from collections.abc import Iterable

from thaibingo.shared.types import Cell, Line


def full_lines(lines: Iterable[Line], marked: Iterable[Cell]) -> list[Line]:
    return list(filter(set(marked).issuperset, lines))
