"""When to collect cycles. With thousands of connections, Python's own choice pauses every room.

Each connection replaces its tasks and timers every few seconds. Young collections spend a fifth of
the CPU walking those, and find nothing.
"""

import gc
import sys

_FEWEST_CLOSED = 200


def take_over_from_python() -> None:
    gc.disable()
    # What is loaded by now lives for good, and later collections need not walk it.
    gc.freeze()


class Collector:
    """Closed connections leave cycles. Waiting for many keeps the cost for each one constant."""

    def __init__(self) -> None:
        self._closed = 0
        self._blocks = sys.getallocatedblocks()

    def run_if_due(self, still_open: int, closed: int) -> None:
        has_turned_over = closed - self._closed >= max(_FEWEST_CLOSED, still_open)
        if has_turned_over or sys.getallocatedblocks() > 2 * self._blocks:
            gc.collect()
            self._closed, self._blocks = closed, sys.getallocatedblocks()
