"""Keeps a Cloudflare quick tunnel running: `cloudflared`, and the address that it was given."""

import asyncio
import ctypes
import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from asyncio.subprocess import Process
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import aiohttp
from yarl import URL

from thaibingo.server.runtime.logs import log
from thaibingo.shared.host_view import ShareState

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
_INSTALLERS = {
    "darwin": "Run `brew install cloudflared`, or get its .pkg",
    "win32": "Run `winget install Cloudflare.cloudflared`, or get its .msi",
}
HOW_TO_INSTALL = (
    f"{_INSTALLERS.get(sys.platform, 'Install its .deb or .rpm')} from {_DOWNLOADS} and try again."
)

_ADDRESS_SECONDS = 60
_ASKING_SECONDS = 0.1
# Cloudflare limits how often one address may ask for a tunnel.
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.5, 60
# Left alone, cloudflared gives open connections 30 s.
_GOODBYE_SECONDS = 0.5
_PR_SET_PDEATHSIG = 1


def is_installed() -> bool:
    return shutil.which("cloudflared") is not None


class Tunnel:
    def __init__(
        self, target: Callable[[], Awaitable[str]], announce: Callable[[str], None]
    ) -> None:
        """`target` gives the local address to lead to. `announce` is told each public one."""
        self.state: ShareState = "off"
        self.url: str | None = None
        self._target = target
        self._announce = announce
        self._task: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()

    async def start(self) -> None:
        async with self._switching:
            if self._task is None and not is_installed():
                self.state = "missing"
            elif self._task is None:
                self._task = asyncio.create_task(self._keep_running(await self._target()))
                self.state = "starting"

    async def stop(self) -> None:
        async with self._switching:
            if self._task:
                self._task.cancel()
                await asyncio.wait([self._task])
            self._task, self.state = None, "off"

    async def _keep_running(self, target: str) -> None:
        pause = _FIRST_PAUSE_SECONDS
        while True:
            began = time.monotonic()
            try:
                cause = await self._run_once(target)
            except OSError as error:
                self.state, cause = "failing", str(error)
            log(logging.WARNING, "tunnel_stopped", cause=cause)
            if self.state == "starting" and time.monotonic() - began > _LONGEST_PAUSE_SECONDS:
                pause = _FIRST_PAUSE_SECONDS
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    async def _run_once(self, target: str) -> str:
        """Returns why it ended."""
        metrics = f"127.0.0.1:{_free_port()}"
        process = await asyncio.create_subprocess_exec(
            shutil.which("cloudflared") or "cloudflared",
            # The rules in a user's own config.yml would win over --url, and publish other things.
            *("tunnel", "--config", os.devnull, "--no-autoupdate"),
            *("--metrics", metrics, "--url", target),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            **_child_options(),
        )
        ended = asyncio.create_task(_last_words(process))
        try:
            async with asyncio.timeout(_ADDRESS_SECONDS):
                self.url = await _address_from(f"http://{metrics}", process)
            if self.url is None:
                self.state = "failing"
                return await ended
            self.state = "on"
            log(logging.INFO, "tunnel_started")
            self._announce(self.url)
            await process.wait()
            self.state = "starting"
            # Its last words now might quote a visitor's request.
            return f"cloudflared exited with {process.returncode}"
        except TimeoutError:
            self.state = "failing"
            return "cloudflared did not reach Cloudflare. The network may block port 7844."
        finally:
            self.url = None
            await _end(process)
            ended.cancel()


async def _address_from(metrics: str, process: Process) -> str | None:
    async with aiohttp.ClientSession(metrics, timeout=aiohttp.ClientTimeout(2)) as http:
        while process.returncode is None:
            with suppress(aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError):
                async with http.get("/quicktunnel") as answer:
                    hostname = (await answer.json(content_type=None))["hostname"]
                if hostname:
                    # It has its name before it has a connection, which a firewall may never allow.
                    async with http.get("/ready") as answer:
                        if answer.status != 503:
                            return str(URL("https://" + hostname.removeprefix("https://")).origin())
            await asyncio.sleep(_ASKING_SECONDS)
    return None


async def _last_words(process: Process) -> str:
    """Also keeps its output flowing: a full pipe would stall it."""
    assert process.stdout is not None
    tail: deque[bytes] = deque(maxlen=2)
    while chunk := await process.stdout.read(4096):
        tail.append(chunk)
    lines = b"".join(tail).decode(errors="replace").strip().splitlines()
    return lines[-1][:300] if lines else "cloudflared exited"


async def _end(process: Process) -> None:
    try:
        _send(process, gently=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), _GOODBYE_SECONDS)
    finally:
        _send(process, gently=False)


def _send(process: Process, *, gently: bool) -> None:
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            # Its whole group, since what is on PATH may be a script that starts the real one.
            os.killpg(process.pid, signal.SIGTERM if gently else signal.SIGKILL)


def _child_options() -> dict[str, Any]:
    if sys.platform == "win32":
        # The app has no console, and Windows would open one for cloudflared.
        return {"creationflags": 0 if os.isatty(0) else subprocess.CREATE_NO_WINDOW}
    options: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "linux":
        # So that it ends even with a server that is killed outright.
        prctl = ctypes.CDLL(None).prctl
        options["preexec_fn"] = lambda: prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    return options


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
