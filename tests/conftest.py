import asyncio
import logging
import os
import subprocess
import sys
from random import Random

import pytest
from aiohttp import web
from hypothesis import settings
from playwright.async_api import async_playwright

from tests.browser.pages import Browser, launch_chromium
from tests.support.client import Client
from tests.support.clock import Clock
from tests.support.cloudflared import StandIn
from tests.support.process import ServerProcess
from tests.support.proxy import FaultyProxy
from thaibingo.server.app import create_app
from thaibingo.server.config import Config

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# Without bytecode, each of the many servers that the tests start would compile the package anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

pytest_plugins = ["tests.support.parts"]


@pytest.fixture(autouse=True)
async def no_task_outlives_its_test():
    """A worker's tests share one event loop, because its Chromium is tied to one."""
    before = asyncio.all_tasks()
    yield
    left = asyncio.all_tasks() - before - {asyncio.current_task()}
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)


@pytest.fixture
def luck(request):
    """A test's own randomness, so that a failure repeats. TEST_SEED gives other deals."""
    return Random(f"{os.environ.get('TEST_SEED', '1')} {request.node.name}")


@pytest.fixture
async def serve(aiohttp_server, tmp_path, caplog, monkeypatch, luck):
    """Starts a server in this process, and fails the test if the server logs a traceback."""
    monkeypatch.setattr("thaibingo.server.rooms.manager.ReadAheadRandom", lambda: luck)

    async def start(*, page=(), port=None, **chosen):
        config = Config(**{"host": "127.0.0.1", "data_dir": tmp_path / "data", **chosen})
        server = await aiohttp_server(await create_app(config, *page), port=port)
        server.url = str(server.make_url("")).rstrip("/")
        return server

    yield start
    ours = ("thaibingo", "aiohttp.server")
    records = [
        r for r in caplog.get_records("call") if r.name in ours and r.levelno >= logging.ERROR
    ]
    assert not [record for record in records if record.exc_info]


@pytest.fixture
def clock(monkeypatch):
    """For servers from `serve`. `clock.advance(5)` takes the place of sleeping for 5 s."""
    own = Clock()
    monkeypatch.setattr("thaibingo.server.runtime.clock.now", own.now)
    monkeypatch.setattr("thaibingo.server.runtime.clock.call_at", own.call_at)
    return own


@pytest.fixture
async def url(serve):
    return (await serve()).url


@pytest.fixture
async def static_site(aiohttp_server, tmp_path):
    """Exports the site, and serves it as plain files at `path`."""

    async def start(*arguments, path="/"):
        folder = tmp_path / "site"
        export = [sys.executable, "-m", "thaibingo", "export", folder, *arguments]
        await asyncio.to_thread(subprocess.run, export, check=True)

        async def index(request):
            return web.FileResponse(folder / request.path.removeprefix(path) / "index.html")

        app = web.Application()
        app.add_routes([web.get(path + "{folder:(loto/)?}", index), web.static(path, folder)])
        server = await aiohttp_server(app)
        server.url = str(server.make_url(path))
        return server

    return start


@pytest.fixture
async def connect():
    clients = []

    async def start(url, transport="websocket", headers=None):
        clients.append(client := Client(transport))
        return await client.connect(url, headers)

    yield start
    for client in clients:
        await client.close()


@pytest.fixture
def room(connect):
    """Seats players in a new room, the host first."""

    async def fill(url, players=2, transport="websocket", start=True, **settings):
        clients = [await connect(url, transport) for _ in range(players)]
        await clients[0].do("room:create", name="Host", settings=settings)
        for number, client in enumerate(clients[1:], 2):
            await client.do("room:join", code=clients[0].code, name=f"Player {number}")
        if start:
            await clients[0].do("game:start")
        for client in clients:
            await client.sync()
        return clients

    return fill


@pytest.fixture
def process(tmp_path):
    servers = []

    def make(*arguments, **options):
        servers.append(ServerProcess(tmp_path / f"server{len(servers)}", *arguments, **options))
        return servers[-1]

    yield make
    for server in servers:
        server.stop()


@pytest.fixture
def cloudflared(tmp_path):
    """Start a server with its `environment`, whose PATH can hold no real one."""
    return StandIn(tmp_path / "bin")


@pytest.fixture
async def proxy():
    proxies = []

    async def start(url):
        proxies.append(await FaultyProxy(url).start())
        return proxies[-1]

    yield start
    for each in proxies:
        await each.close()


@pytest.fixture(scope="session")
async def playwright():
    async with async_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
async def chromium(playwright):
    """One for each worker. Tests share nothing through it, since each device is a new profile."""
    yield (program := await launch_chromium(playwright))
    await program.close()


@pytest.fixture
async def browser(chromium, luck):
    """Fails the test if any page throws, or breaks the Content-Security-Policy."""
    yield (browser := Browser(chromium, luck))
    await browser.close_devices()
    assert not browser.errors
