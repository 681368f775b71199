"""The system's randomness, read ahead."""

import os
from array import array
from random import SystemRandom

_BYTES_AT_ONCE = 32_768


class ReadAheadRandom(SystemRandom):
    """A thread that makes a system call for each card starves the event loop: each call hands
    Python's lock over and takes it straight back, and the loop's wait for its turn starts again.
    """

    def __init__(self) -> None:
        super().__init__()
        self._ahead = array("Q")

    def random(self) -> float:
        # Another thread may take the last number between a look and a `pop`.
        while True:
            try:
                return (self._ahead.pop() >> 11) / 2**53
            except IndexError:
                self._ahead = array("Q", os.urandom(_BYTES_AT_ONCE))
