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
_PATIENCE = aiohttp.ClientTimeout(2)
# A name that is looked up before it exists can stay cached as missing for half an hour. So nobody
# is given a new one at once, and we don't look it up either.
_HOLD_SECONDS = 9.0
_WATCHING_SECONDS = 1.0
# cloudflared reconnects by itself and keeps its address. A restart gets another.
_RECONNECT_SECONDS = 20.0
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
        self._ready_at = 0.0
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
            if self._ready_at - began > _LONGEST_PAUSE_SECONDS:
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
            # Left to choose, it may take QUIC alone, and many schools block UDP.
            *("--protocol", "http2"),
            *("--metrics", metrics, "--url", target),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            **_child_options(),
        )
        ended = asyncio.create_task(_last_words(process))
        try:
            async with aiohttp.ClientSession(f"http://{metrics}", timeout=_PATIENCE) as http:
                async with asyncio.timeout(_ADDRESS_SECONDS):
                    url = await _working_address(http, process)
                if url is None:
                    self.state = "failing"
                    return await ended
                return await self._offer_while_it_works(url, http, process)
        except TimeoutError:
            self.state = "failing"
            return "cloudflared did not reach Cloudflare. The network may block port 7844."
        finally:
            self.url = None
            await _end(process)
            ended.cancel()

    async def _offer_while_it_works(
        self, url: str, http: aiohttp.ClientSession, process: Process
    ) -> str:
        """Without `self.url`, invitations go back to the local link."""
        self.state, self.url, self._ready_at = "on", url, time.monotonic()
        log(logging.INFO, "tunnel_started")
        self._announce(url)
        while time.monotonic() - self._ready_at < _RECONNECT_SECONDS:
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), _WATCHING_SECONDS)
            if process.returncode is not None:
                self.state = "starting"
                # Its last words now might quote a visitor's request.
                return f"cloudflared exited with {process.returncode}"
            if await _is_ready(http):
                self.state, self.url, self._ready_at = "on", url, time.monotonic()
            else:
                self.state, self.url = "failing", None
        return "cloudflared lost its connection to Cloudflare"


async def _working_address(http: aiohttp.ClientSession, process: Process) -> str | None:
    url, named_at = None, 0.0
    while process.returncode is None:
        if url is None:
            url, named_at = await _address(http), time.monotonic()
        # It has its name before it has a connection, which a firewall may never allow.
        if url and time.monotonic() - named_at >= _HOLD_SECONDS and await _is_ready(http):
            return url
        await asyncio.sleep(_ASKING_SECONDS)
    return None


async def _address(http: aiohttp.ClientSession) -> str | None:
    with suppress(aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError):
        async with http.get("/quicktunnel") as answer:
            if hostname := (await answer.json(content_type=None))["hostname"]:
                return str(URL("https://" + hostname.removeprefix("https://")).origin())
    return None


async def _is_ready(http: aiohttp.ClientSession) -> bool:
    with suppress(aiohttp.ClientError, TimeoutError):
        async with http.get("/ready") as answer:
            return answer.ok
    return False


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
