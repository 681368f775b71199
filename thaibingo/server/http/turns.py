"""Slow answers are worked out on threads, with addresses taken in turn."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from aiohttp import web

_Answer = TypeVar("_Answer")

# An address has one at most, so one visitor keeps nobody waiting. More would only take the
# interpreter from the games more often.
_THREADS = 2


class Turns:
    def __init__(self, name: str, most_for_an_address: int, most_in_all: int) -> None:
        self._most_for_an_address, self._most_in_all = most_for_an_address, most_in_all
        self._places: Counter[str] = Counter()
        # Both are first come, first served, so an address's next request joins the end of the line.
        self._lines: dict[str, asyncio.Lock] = {}
        self._free_threads = asyncio.Semaphore(_THREADS)
        self._threads = ThreadPoolExecutor(_THREADS, thread_name_prefix=name)

    def is_full_for(self, address: str) -> bool:
        """A few greedy addresses can't shut out a newcomer, who has places kept."""
        held = self._places[address]
        most_in_all = self._most_in_all if held else 2 * self._most_in_all
        return held >= self._most_for_an_address or self._places.total() >= most_in_all

    @contextmanager
    def place_for(self, address: str) -> Iterator[None]:
        """Held from before the body is read, so that it bounds memory too."""
        self._places[address] += 1
        self._lines.setdefault(address, asyncio.Lock())
        try:
            yield
        finally:
            self._places[address] -= 1
            if not self._places[address]:
                del self._places[address], self._lines[address]

    async def run(self, address: str, request: web.Request, work: Callable[[], _Answer]) -> _Answer:
        """Within a place. `work` returns its refusals: one that it raised would keep the body."""
        async with self._lines[address], self._free_threads:
            if request.transport is None or request.transport.is_closing():
                # Its client has gone. aiohttp ends a cancelled handler with no answer and no log.
                raise asyncio.CancelledError
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def close(self, _app: web.Application) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
