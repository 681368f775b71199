"""The time by which rooms play, in seconds since 1970. Tests put their own in its place."""

import asyncio
import time
from collections.abc import Callable


def now() -> float:
    return time.time()


def call_at(when: float, callback: Callable[[], None]) -> asyncio.TimerHandle:
    # A little late, since loops round to milliseconds and an early alarm finds nothing due.
    return asyncio.get_running_loop().call_later(max(0, when - now() + 0.002), callback)
