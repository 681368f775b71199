"""A small room that answers every 5 ms and notes its longest wait.

It has a process of its own, so that a crowd of clients doesn't hold it up.
"""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from subprocess import PIPE
from time import perf_counter

import psutil
import uvloop
from aiohttp import ClientSession

from bench.players import ThaiBingoPlayer
from bench.servers import ROOT, Server, stopwatch

HEAD = (
    "Takes, ms",
    "Server's CPU, ms",
    "Another room's longest wait, ms",
    "Most CPU in a wait, ms",
)

_GAP_SECONDS = 0.005
# Longer than a room puts anything off.
_SETTLING_SECONDS = 0.25


@dataclass(frozen=True)
class Cost:
    """In seconds. On a busy machine, the server's CPU time in a wait says more than the wait."""

    time: float
    cpu: float
    wait: float
    cpu_in_a_wait: float

    def cells(self) -> list[str]:
        return [f"{seconds * 1000:.0f}" for seconds in vars(self).values()]


class Neighbour:
    def __init__(self, server: Server, process: asyncio.subprocess.Process) -> None:
        self._server, self._process = server, process

    async def during(self, work: Awaitable[object]) -> Cost:
        await self._longest()
        wall, cpu = stopwatch(perf_counter), stopwatch(self._server.cpu_seconds)
        await work
        time = wall()
        await asyncio.sleep(_SETTLING_SECONDS)
        return Cost(time, cpu(), *await self._longest())

    async def _longest(self) -> list[float]:
        """Since it was last asked."""
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(b"\n")
        return list(map(float, (await self._process.stdout.readline()).split()))


@asynccontextmanager
async def neighbour_on(server: Server) -> AsyncIterator[Neighbour]:
    command = (sys.executable, "-m", "bench.neighbour", str(server.port), str(server.process.pid))
    process = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdin=PIPE, stdout=PIPE)
    try:
        yield Neighbour(server, process)
    finally:
        process.kill()
        await process.wait()


async def _keep_answering(port: int, server: psutil.Process) -> None:
    async with ClientSession() as http:
        player = await ThaiBingoPlayer(http, port).connect()
        await player.sit({}, 0)
        await player.start()
        turn = (await player.do("game:call", {"turn": player.view["turn"]}))["turn"]
        asked = asyncio.create_task(asyncio.to_thread(sys.stdin.readline))
        wait = work = 0.0
        while not asked.done() or asked.result():
            cpu, wall = stopwatch(lambda: sum(server.cpu_times()[:2])), stopwatch(perf_counter)
            await player.do("game:select", {"turn": turn, "row": 0, "col": 0})
            wait, work = max(wait, wall()), max(work, cpu())
            if asked.done() and asked.result():
                print(wait, work, flush=True)
                asked = asyncio.create_task(asyncio.to_thread(sys.stdin.readline))
                wait = work = 0.0
            await asyncio.sleep(_GAP_SECONDS)


if __name__ == "__main__":
    gc.disable()
    uvloop.run(_keep_answering(int(sys.argv[1]), psutil.Process(int(sys.argv[2]))))
