"""When to collect cycles. A collection walks everything, and with thousands of players takes 0.8 s.

So play and WebSockets leave no cycles, and what little else does can wait for a quiet time.
"""

import gc
import sys

# In blocks of memory, of about 80 bytes. A player with four Lô tô cards takes some 1,000.
_BLOCKS_A_PLAYER = 1500
_SPARE_BLOCKS = 300_000
# At each look. A crowd that has just dropped is likely to come straight back.
_CROWD_FADES_TO = 0.99


def take_over_from_python() -> None:
    gc.disable()
    # What is loaded by now lives for good, and later collections need not walk it.
    gc.freeze()


class Collector:
    """Collects when memory has grown by more than the players account for."""

    def __init__(self) -> None:
        self._crowd = 0.0
        self._blocks = sys.getallocatedblocks()

    def run_if_due(self, still_open: int, closed: int) -> None:
        self._crowd = max(still_open, self._crowd * _CROWD_FADES_TO)
        blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, blocks)
        if blocks > self._blocks + _SPARE_BLOCKS + self._crowd * _BLOCKS_A_PLAYER:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
