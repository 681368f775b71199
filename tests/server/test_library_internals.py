"""What `sockets.library_internals` assumes of python-engineio and python-socketio.

To raise a cap: read the library's changes to the parts named here, mend that module, and run
tests/server and `make bench ARGS=internals`. Then change pyproject.toml and constraints.txt.
"""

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
    inside = re.compile(r"\.eio\b|\.manager\b|\._socket\b|(from|import) engineio")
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

    def on_open(sid, request):
        assert isinstance(request, web.Request), CHANGED
        engine = internals.engine_of(io)
        io.opened[sid] = internals.Session(engine, internals.socket_of(engine, sid))

    internals.watch_sessions(io, on_open, io.closed.append)
    io.attach(app := web.Application())
    server = await aiohttp_server(app)
    io.url = str(server.make_url("")).rstrip("/")
    yield io
    for session in io.opened.values():
        session.drop()


async def test_the_parts_that_are_used_exist(bare, http):
    engine = internals.engine_of(bare)
    socket = internals.socket_of(engine, (await RawPolling(http, bare.url).open()).sid)
    parts = {
        engine: "handlers sockets ping_timeout start_background_task",
        socket: "sid queue last_ping upgraded upgrading close",
        bare.manager: "basic_leave_room pending_disconnect eio_sid_from_sid",
    }
    missing = [
        f"{type(owner).__name__}.{name}"
        for owner, names in parts.items()
        for name in names.split()
        if not hasattr(owner, name)
    ]
    assert not missing, CHANGED


async def test_a_poller_gets_what_is_queued_and_is_dropped_at_once(bare, http):
    client = await RawPolling(http, bare.url).open()
    session = bare.opened[client.sid]
    session.queue_message("hello")
    session.queue_close()
    assert (session.is_open, session.is_websocket, session.queued_packets) == (True, False, 2)
    assert await client.poll() == ["4hello", "1"], CHANGED
    session.drop()
    assert not session.is_open, CHANGED
    assert await until(lambda: bare.closed) == [client.sid], CHANGED


async def test_a_drained_websocket_has_been_sent_everything(bare, http):
    client = await RawSocket(http, bare.url).open()
    ((sid, session),) = bare.opened.items()
    session.queue_message("hello")
    await session.drain()
    assert (session.is_websocket, session.queued_packets) == (True, 0), CHANGED
    assert await client.ws.receive_str() == "4hello", CHANGED
    assert internals.session_id_of(bare, bare.manager.sid_from_eio_sid(sid, "/")) == sid, CHANGED
    await client.ws.close()
    await until(lambda: bare.closed)
    assert not bare.manager.rooms, CHANGED
    assert not any(bare.manager.pending_disconnect.values()), CHANGED


async def test_a_pong_is_overdue_only_between_a_ping_and_its_answer(bare, http):
    internals.engine_of(bare).ping_interval = 0.05
    client = await RawSocket(http, bare.url).open()
    (session,) = bare.opened.values()
    assert await client.ws.receive_str() == "2"
    assert session.is_pong_overdue(float("inf")), CHANGED
    assert not session.is_pong_overdue(0), CHANGED
    internals.engine_of(bare).ping_interval = 60
    await client.ws.send_str("3")
    await until(lambda: not session.is_pong_overdue(float("inf")))


def test_a_long_backlog_is_decoded():
    assert len(Payload(encoded_payload="\x1e".join(["4x"] * 256)).packets) == 256, CHANGED
