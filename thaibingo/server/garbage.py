"""When to collect garbage. With thousands of connections, Python's own choice pauses every room."""

import gc

_FEWEST_CLOSED = 200


def keep_pauses_short() -> None:
    # What is loaded by now lives for good, and later collections need not walk it.
    gc.freeze()
    # Each connection's tasks and timers are replaced every few seconds. Young collections stay
    # short only if they are frequent, and a full one, which finds nothing in those, must be rare.
    gc.set_threshold(300, 1, 20_000)


def skip_the_last_collection() -> None:
    gc.disable()
    gc.freeze()


class FullCollections:
    """Closed connections leave cycles. This waits until they are as many as the open ones."""

    def __init__(self) -> None:
        self._closed_before = 0

    def run_if_due(self, still_open: int, closed: int) -> None:
        if closed - self._closed_before >= max(_FEWEST_CLOSED, still_open):
            self._closed_before = closed
            gc.collect()
