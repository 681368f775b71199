"""The real command, in a process of its own."""

import asyncio
import inspect
import json
import re
import socket
import subprocess
import sys
from contextlib import suppress

import aiohttp
import psutil


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def wait_until_up(url, process, **options):
    async with asyncio.timeout(60), aiohttp.ClientSession() as http:
        while True:
            assert process.poll() is None, "the process exited"
            with suppress(aiohttp.ClientError):
                async with http.get(url, **options) as response:
                    if response.status == 200:
                        return
            await asyncio.sleep(0.05)


def stop_process(process, how=None):
    """Kills it, or sends it the signal `how`. Returns its exit code if it was running."""
    if process is None or process.poll() is not None:
        return None
    if how:
        process.send_signal(how)
    else:
        # On Windows, a virtual environment's Python is a launcher with the real one as its child.
        children = psutil.Process(process.pid).children() if sys.platform == "win32" else []
        for each in (*children, process):
            each.kill()
    return process.wait(20)


class ServerProcess:
    """The system chooses its port, which it keeps through restarts."""

    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "thaibingo"), **options):
        folder.mkdir(exist_ok=True)
        self.data_dir = folder / "data"
        self.out, self.err = folder / "stdout", folder / "stderr"
        self.options = options
        self.process = None
        self._command, self._arguments, self._port = command, arguments, 0

    @property
    def port(self):
        """Asked for before the server has one, it is a port that is free now."""
        self._port = self._port or self._printed_port() or free_port()
        return self._port

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def launch(self):
        self._launch(self.port)

    async def start(self):
        self._launch(self._port)
        await eventually(lambda: self._printed_port() or self.process.poll() is not None, 60)
        await wait_until_up(f"{self.url}/healthz", self.process)
        return self

    def stop(self, how=None):
        return stop_process(self.process, how)

    def _launch(self, port):
        command = [*self._command, "--host", "127.0.0.1", "--port", str(port)]
        command += ["--data-dir", str(self.data_dir), *map(str, self._arguments)]
        with self.out.open("a") as out, self.err.open("a") as err:
            self.process = subprocess.Popen(command, stdout=out, stderr=err, **self.options)

    def _printed_port(self):
        printed = self.out.read_bytes() if self.process else b""
        found = re.search(rb"On this computer: +\S+:(\d+)\D", printed)
        return int(found[1]) if found else 0

    @property
    def as_host(self):
        """The header that proves the secret which it printed."""
        secret = re.findall(r"/#host=(\w+)", self.out.read_text())[-1]
        return {"Authorization": f"Bearer {secret}"}

    def logs(self):
        return [json.loads(line) for line in self.err.read_text().splitlines()]


async def eventually(find, seconds=30):
    """The first true result of a function, which may be async."""
    async with asyncio.timeout(seconds):
        while True:
            found = find()
            if found := (await found if inspect.isawaitable(found) else found):
                return found
            await asyncio.sleep(0.03)
