"""Real nginx and Redis, on loopback."""

import asyncio
import re
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import redis
import trustme

from tests.support.process import free_port, stop_process
from tools import programs

ROOT = Path(__file__).parents[2]


class Program:
    process = None

    async def run(self, name, *arguments):
        path = programs.find(name)
        assert path, f"{name} is missing: `make test-rest` installs it"
        self.process = subprocess.Popen([path, *map(str, arguments)], stdout=subprocess.DEVNULL)  # noqa: ASYNC220
        async with asyncio.timeout(30):
            while not await self.is_up():
                assert self.process.poll() is None, f"{name} exited"
                await asyncio.sleep(0.02)
        return self

    async def is_up(self):
        with suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", self.port))[1].close()
            return True

    def stop(self, how=None):
        stop_process(self.process, how)


class Redis(Program):
    def __init__(self, folder):
        self._folder = folder
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis(port=self.port, host="127.0.0.1", retry=None)

    async def start(self):
        where = ("--bind", "127.0.0.1", "--port", self.port, "--dir", self._folder)
        return await self.run("redis", ROOT / "deploy" / "redis.conf", *where)

    async def is_up(self):
        with suppress(redis.RedisError):
            return self.client.ping()


class Certificate:
    def __init__(self, folder):
        authority = trustme.CA()
        issued = authority.issue_cert("127.0.0.1")
        self.chain, self.key = folder / "fullchain.pem", folder / "privkey.pem"
        issued.cert_chain_pems[0].write_to_path(self.chain)
        issued.private_key_pem.write_to_path(self.key)
        self.trust = ssl.create_default_context()
        authority.configure_trust(self.trust)


class Nginx(Program):
    """Runs a file from deploy/, with only its addresses and its certificate changed."""

    def __init__(self, folder):
        self._folder = folder
        self.certificate = Certificate(folder)
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"

    async def start(self, name, upstream_ports):
        ports = iter(upstream_ports)
        site = (ROOT / "deploy" / name).read_text()
        site = re.sub(r"server [\w.]+:3000", lambda _: f"server 127.0.0.1:{next(ports)}", site)
        site = site.replace("listen 80;", f"listen 127.0.0.1:{free_port()};")
        site = site.replace("listen 443 ", f"listen 127.0.0.1:{self.port} ")
        site = site.replace("/etc/letsencrypt/live/bingo.example", str(self._folder))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self._folder}/{kind};" for kind in kinds)
        path = self._folder / "nginx.conf"
        path.write_text(
            f"daemon off; master_process off; pid {self._folder}/nginx.pid; events {{}}\n"
            f"http {{ access_log off; {folders}\n{site}}}"
        )
        return await self.run("nginx", "-e", self._folder / "nginx.log", "-c", path)
