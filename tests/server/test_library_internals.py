"""What `sockets.library_internals` assumes of python-engineio and python-socketio.

To raise a cap: read the library's changes to the parts named here, mend that module, and run
tests/server. Then change pyproject.toml and constraints.txt.
"""

import asyncio
import re
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
import socketio
from aiohttp import web
from engineio.payload import Payload

from tests.server.raw import RawPolling, RawSocket
from tests.support.client import until
from thaibingo.server.sockets import library_internals as internals

ROOT = Path(__file__).parents[2]
CHANGED = "The library has changed: see the top of this file."


@pytest.mark.parametrize("library", ["python-engineio", "python-socketio"])
def test_the_library_is_capped_at_the_minor_that_is_tested(library):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    major, minor = map(int, version(library).split(".")[:2])
    wanted = rf"{library}>={major}\.{minor}\.\d+,<{major}\.{minor + 1}"
    assert any(re.fullmatch(wanted, need) for need in needs), f"{version(library)}. {CHANGED}"


def test_no_other_module_reaches_into_the_libraries():
    inside = re.compile(r"\.eio\b|io\.manager\b|\._socket\b|(from|import) engineio")
    files = (ROOT / "thaibingo").rglob("*.py")
    found = [path.name for path in files if inside.search(path.read_text("utf-8"))]
    assert found == ["library_internals.py"]


@pytest.fixture
async def bare(aiohttp_server):
    """The libraries and that module, with none of the rest of the server."""
    io = socketio.AsyncServer(
        async_mode="aiohttp", client_manager=internals.QuickDisconnects(), monitor_clients=False
    )
    io.opened, io.closed = {}, []

    def on_open(sid, session, request):
        assert isinstance(request, web.Request), CHANGED
        io.opened[sid] = session

    internals.watch_sessions(io, on_open, io.closed.append)
    io.attach(app := web.Application())
    server = await aiohttp_server(app)
    io.url = str(server.make_url("")).rstrip("/")
    return io


async def test_a_session_ends_at_once_though_closing_waits_for_its_client(bare, http):
    client = await RawPolling(http, bare.url).open()
    session = bare.opened[client.sid]
    assert not session.is_websocket, CHANGED
    assert bare.eio.sockets[client.sid].upgrading is False, CHANGED
    closing = asyncio.create_task(session.close())
    assert await until(lambda: bare.closed) == [client.sid], CHANGED
    assert await client.post("3") == 400, CHANGED
    assert not closing.done(), CHANGED


async def test_what_is_left_unread_is_weighed(bare, http):
    client, overflows = await RawPolling(http, bare.url).open(), []
    bare.opened[client.sid].limit_unread(1000, lambda: overflows.append(True))
    for _ in range(5):
        await bare.emit("read", "x" * 900)
        await client.poll()
    assert not overflows, CHANGED
    for _ in range(5):
        await bare.emit("unread", "x" * 900)
    assert (overflows, len(await client.poll())) == ([True], 1), CHANGED


async def test_a_websocket_that_leaves_is_forgotten(bare, http):
    client = await RawSocket(http, bare.url).open()
    assert bare.opened[client.sid].is_websocket, CHANGED
    await client.ws.close()
    await until(lambda: bare.closed)
    assert not bare.manager.rooms, CHANGED
    assert not any(bare.manager.pending_disconnect.values()), CHANGED


def test_a_long_backlog_is_decoded():
    assert len(Payload(encoded_payload="\x1e".join(["4x"] * 256)).packets) == 256, CHANGED
