"""Figures as Markdown tables."""

from collections.abc import Iterable, Sequence
from math import ceil


def percentile(samples: Iterable[float], share: float) -> float:
    ordered = sorted(samples)
    return ordered[ceil(share * len(ordered)) - 1]


def delays(seconds: Sequence[float]) -> str:
    return f"{percentile(seconds, 0.5) * 1000:.1f} / {percentile(seconds, 0.99) * 1000:.1f}"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def print_table(head: Sequence[str], *rows: Sequence[str]) -> None:
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    print("", lines[0], "|---" * len(head) + "|", *lines[1:], sep="\n", flush=True)
