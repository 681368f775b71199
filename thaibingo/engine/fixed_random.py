"""Chance that gives one seed the same outcomes in every version of Python.

Python promises that only of `random()`, so the rest is built on it here.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

_Item = TypeVar("_Item")


class FixedRandom(Random):
    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def sample(self, population: Sequence[_Item], k: int, *, counts: Any = None) -> list[_Item]:
        # A lazy shuffle, since a population may be a range of millions.
        size, moved, chosen = len(population), dict[int, int](), []
        for step in range(k):
            at = step + self.below(size - step)
            chosen.append(population[moved.get(at, at)])
            moved[at] = moved.get(step, step)
        return chosen

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        return self.below(start) if stop is None else int(self.choice(range(start, stop, step)))
