"""Has Piper say phrases, each once, and keeps the latest.

Piper runs in a process of its own, since loading a model or TLTK would hold this interpreter for
seconds, and native code that crashed would take every room with it.
"""

import asyncio
import json
import logging
import sys
from asyncio.subprocess import PIPE, Process
from base64 import b64decode
from collections import OrderedDict
from contextlib import suppress
from typing import NamedTuple

from thaibingo.server.runtime.logs import log
from thaibingo.voices.limits import VoiceLimits

# The first phrase that needs TLTK waits for it to load.
_RENDER_SECONDS = 120
_LONGEST_ANSWER = 1 << 24
_BYTES_AN_ENTRY = 1000


class Order(NamedTuple):
    model: str
    # So that a replaced voice says its words afresh.
    changed_at: int
    text: str
    phonemes: str


class Renderer:
    def __init__(self, limits: VoiceLimits) -> None:
        self._limits = limits
        # The least recently asked for comes first. None is a phrase that Piper couldn't say.
        self._kept: OrderedDict[Order, bytes | None] = OrderedDict()
        self._kept_bytes = 0
        self._under_way: dict[Order, asyncio.Task[bytes | None]] = {}
        self._one_at_a_time = asyncio.Lock()
        self._process: Process | None = None

    def is_new(self, order: Order) -> bool:
        return order not in self._kept and order not in self._under_way

    def is_busy(self) -> bool:
        return len(self._under_way) >= self._limits.max_words_waiting

    async def say(self, order: Order) -> bytes | None:
        """An MP3. A class that asks together shares one rendering, whoever stops waiting."""
        if order in self._kept:
            self._kept.move_to_end(order)
            return self._kept[order]
        if order not in self._under_way:
            self._under_way[order] = asyncio.create_task(self._render(order))
        return await asyncio.shield(self._under_way[order])

    async def close(self) -> None:
        for task in (tasks := list(self._under_way.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._stop_process()

    async def _render(self, order: Order) -> bytes | None:
        async with self._one_at_a_time:
            try:
                async with asyncio.timeout(_RENDER_SECONDS):
                    answer = await self._ask(order)
            except (OSError, ValueError) as error:
                log(logging.WARNING, "piper_stopped", cause=type(error).__name__)
                await self._stop_process()
                return None
            finally:
                del self._under_way[order]
            if "error" in answer:
                log(logging.WARNING, "piper_failed", cause=answer["error"])
            self._keep(order, mp3 := b64decode(answer.get("mp3", "")) or None)
            return mp3

    async def _ask(self, order: Order) -> dict[str, str]:
        if self._process is None or self._process.returncode is not None:
            program = (sys.executable, "-m", "thaibingo.voices.piper_speech")
            self._process = await asyncio.create_subprocess_exec(
                *program, stdin=PIPE, stdout=PIPE, limit=_LONGEST_ANSWER
            )
        orders, answers = self._process.stdin, self._process.stdout
        assert orders is not None
        assert answers is not None
        line = [order.model, order.text, order.phonemes, self._limits.max_clip_seconds]
        orders.write(f"{json.dumps(line)}\n".encode())
        return dict(json.loads(await answers.readline()))

    def _keep(self, order: Order, mp3: bytes | None) -> None:
        self._kept[order] = mp3
        self._kept_bytes += _size_of(mp3)
        while self._kept_bytes > self._limits.max_cached_bytes:
            self._kept_bytes -= _size_of(self._kept.popitem(last=False)[1])

    async def _stop_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


def _size_of(mp3: bytes | None) -> int:
    return _BYTES_AN_ENTRY + len(mp3 or b"")
