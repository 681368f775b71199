"""The real command, in a process of its own."""

import asyncio
import inspect
import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import aiohttp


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


class ServerProcess:
    def __init__(self, folder, *arguments, command=(sys.executable, "-m", "thaibingo"), **options):
        folder.mkdir(exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = folder / "data"
        self.out, self.err = folder / "stdout", folder / "stderr"
        self.command = [*command, "--host", "127.0.0.1", "--port", str(self.port)]
        self.command += ["--data-dir", str(self.data_dir), *map(str, arguments)]
        self.options = options
        self.process = None

    def launch(self):
        with self.out.open("a") as out, self.err.open("a") as err:
            self.process = subprocess.Popen(self.command, stdout=out, stderr=err, **self.options)

    async def start(self):
        self.launch()
        await wait_until_up(f"{self.url}/healthz", self.process)
        return self

    def stop(self, how=signal.SIGKILL):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            return self.process.wait(20)
        return None

    @property
    def as_host(self):
        """The header that proves the secret which it printed."""
        secret = re.findall(r"/#host=(\w+)", self.out.read_text())[-1]
        return {"Authorization": f"Bearer {secret}"}

    def logs(self):
        return [json.loads(line) for line in self.err.read_text().splitlines()]


async def eventually(find):
    """The first true result of a function, which may be async."""
    async with asyncio.timeout(30):
        while True:
            found = find()
            if found := (await found if inspect.isawaitable(found) else found):
                return found
            await asyncio.sleep(0.03)
