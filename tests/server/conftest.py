import asyncio

import aiohttp
import pytest

from tests.server.programs import Nginx, Redis
from tests.server.raw import RawSocket
from tests.support.parts import programs_of


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def raw(http):
    return lambda url, **options: RawSocket(http, url).open(**options)


@pytest.fixture
def status(http):
    async def get(url, **options):
        async with http.get(url, **options) as response:
            return response.status

    return get


@pytest.fixture
def nginx(tmp_path):
    yield (program := Nginx(tmp_path))
    program.stop()


@pytest.fixture
async def redis(tmp_path, request):
    assert "redis" in programs_of(request.node), "It asks for Redis late: mark it `redis`."
    yield (program := await Redis(tmp_path).start())
    program.stop()


@pytest.fixture
async def three_nodes(redis, process):
    nodes = [process("--redis", redis.url, "--rate-limits", "off") for _ in range(3)]
    return await asyncio.gather(*(node.start() for node in nodes))
