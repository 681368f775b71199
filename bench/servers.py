"""The servers under test, each in a process of its own on loopback."""

import asyncio
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from os import environ
from pathlib import Path
from typing import Self

import psutil
from aiohttp import ClientSession

from bench import players
from bench.table import Table
from tools import page_build, programs

ROOT = Path(__file__).resolve().parent.parent


class Server:
    def __init__(self, name: str, command: list[str], player: type[players.Player]) -> None:
        """PORT in the command stands for a free port."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.name, self.player = name, player
        self._command = [str(self.port) if word == "PORT" else word for word in command]

    async def start(self) -> Self:
        environment = {k: v for k, v in environ.items() if not k.startswith("THAIBINGO_")}
        environment["NODE_ENV"] = "production"
        self.process = psutil.Popen(
            self._command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL
        )
        while self.process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            await asyncio.sleep(0.01)
        raise RuntimeError(f"{self.name} did not start")

    def stop(self, how: signal.Signals = signal.SIGKILL) -> None:
        if self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait()

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        return int(self.process.memory_info().rss)


class Lab(ExitStack):
    """Starts servers and seats players, and stops the servers on the way out."""

    def __init__(self, http: ClientSession) -> None:
        super().__init__()
        self.http = http

    async def thai_bingo(self, *arguments: str) -> Server:
        command = [sys.executable, "-m", "thaibingo", "--host", "127.0.0.1", "--port", "PORT"]
        command += ["--data-dir", self._folder(), "--rate-limits", "off", "--log-level", "error"]
        return await self._run("Thai Bingo", [*command, *arguments], players.ThaiBingoPlayer)

    async def rivals(self) -> list[Server]:
        node = shutil.which("node", path=page_build.npm_command()[1]["PATH"]) or "node"
        boardgame = [node, "bench/rivals/boardgame.cjs", "PORT"]
        full_views = [sys.executable, "-m", "bench.rivals.full_views", "PORT"]
        floor = [sys.executable, "-m", "bench.rivals.floor", "PORT"]
        return [
            await self._run("boardgame.io", boardgame, players.BoardgameIoPlayer),
            await self._run("Full views", full_views, players.FullViewsPlayer),
            await self._run("Bare aiohttp", floor, players.FloorPlayer),
        ]

    async def redis(self) -> Server:
        command = [programs.find("redis") or "redis-server", "deploy/redis.conf", "--port", "PORT"]
        command += ["--bind", "127.0.0.1", "--dir", self._folder()]
        return await self._run("Redis", command, players.Player)  # type: ignore[type-abstract]

    def table(self, nodes: list[Server], seats: int, first: int = 0) -> Table:
        """Its players take turns to land on each node."""
        landing = (nodes[(first + seat) % len(nodes)] for seat in range(seats))
        return Table([node.player(self.http, node.port) for node in landing])

    async def tables(self, nodes: list[Server], rooms: int, seats: int = 8) -> list[Table]:
        tables = [self.table(nodes, seats, first) for first in range(rooms)]
        for table in tables:
            await table.seat()
            await table.start()
        return tables

    async def _run(self, name: str, command: list[str], player: type[players.Player]) -> Server:
        server = Server(name, command, player)
        self.callback(server.stop)
        return await server.start()

    def _folder(self) -> str:
        # Not the system's temporary folder, which may be in memory.
        return self.enter_context(tempfile.TemporaryDirectory(dir=ROOT / "bench", prefix=".run-"))


def stopwatch(read: Callable[[], float]) -> Callable[[], float]:
    """Gives how much a reading has grown since now."""
    first = read()
    return lambda: read() - first
