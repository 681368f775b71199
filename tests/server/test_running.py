"""The command, as an operator meets it."""

import asyncio
import io
import json
import logging
import os
import signal
import socket
import subprocess
import sys

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.server.games import lasting, play_turn
from tests.server.programs import ROOT, Certificate
from tests.server.raw import RawPolling, RawSocket
from tests.support.client import code_of
from tests.support.process import wait_until_up
from thaibingo import __version__
from thaibingo.cli import main
from thaibingo.commands.options import flag
from thaibingo.server.config import Config
from thaibingo.server.runtime.logs import JsonLines
from thaibingo.server.storage.sqlite_file import FILE_NAME


def complaint(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(list(map(str, arguments)))
    assert stopped.value.code
    (line,) = (capsys.readouterr().err or stopped.value.code).splitlines()
    return line


def secure_session(certificate):
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=certificate.trust))


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"thaibingo {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "http"], "--port (THAIBINGO_PORT) can't be 'http'"),
        (["--port", "70000"], "65535"),
        (["--code-length", "3"], "--code-length"),
        (["--public-url", "bingo.example"], "a scheme and a host"),
        (["--trusted-proxies", "nginx"], "--trusted-proxies"),
        (["--tls-cert", "missing.pem"], "--tls-cert"),
        (["--tls-key", __file__], "--tls-key needs --tls-cert"),
        (["--colour"], "--colour"),
        (["bakup"], "COMMAND: invalid choice: 'bakup'"),
        (["--redis", "http://:hunter2@cache"], "can't be that: it starts with redis://"),
    ],
)
def test_a_bad_setting_is_explained_in_one_line(capsys, arguments, cause):
    assert cause in complaint(capsys, *arguments)


@pytest.mark.parametrize("command", [[], ["voices"], ["voices", "add"], ["voices", "render"]])
def test_help_is_written_in_a_code_page_without_thai(monkeypatch, command):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    sys.stdout.seek(0)
    assert "options:" in sys.stdout.read()


def test_a_bad_variable_is_explained_in_one_line(capsys, monkeypatch):
    monkeypatch.setenv("THAIBINGO_MAX_ROOMS", "0")
    assert "THAIBINGO_MAX_ROOMS" in complaint(capsys)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "is in use"),
        (["--tls-cert", __file__], "is not a PEM certificate"),
        (["--data-dir", __file__], "Can't use"),
    ],
)
def test_a_failed_start_is_explained_in_one_line(process, arguments, cause):
    server = process(*arguments)
    with socket.create_server(("127.0.0.1", server.port)):
        server.launch()
        assert server.process.wait(60) == 1
    (line,) = server.err.read_text().splitlines()
    assert cause in line


def test_every_setting_is_documented():
    manual = (ROOT / "docs" / "hosting.md").read_text()
    assert [name for name in Config.model_fields if f"`{flag(name)}`" not in manual] == []


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder follows XDG only on Linux")
def test_rooms_are_kept_in_the_users_data_folder(tmp_path):
    show = "from thaibingo.server.config import Config; print(Config().data_dir)"
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", show], env=environment, text=True)
    assert printed.strip() == str(tmp_path / "thaibingo")


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.posix
async def test_a_clean_exit_waits_for_no_client(process, room, raw, http, how):
    server = await process().start()
    await room(server.url)
    deaf = await raw(server.url)
    deaf.transport.pause_reading()
    waiting_poll = asyncio.ensure_future((await RawPolling(http, server.url).open()).poll())
    _, half_a_request = await asyncio.open_connection("127.0.0.1", server.port)
    half_a_request.write(b"GET / HTTP/1.1\r\n")
    # Answered after the server has taken in the two before it.
    await RawPolling(http, server.url).open()

    server.process.send_signal(how)
    # Any wait for a client would last a ping, which is 7 s. `make bench` times the exit.
    assert server.process.wait(4) == 0
    assert [line["event"] for line in server.logs()] == ["started", "stopped"]
    await asyncio.gather(waiting_poll, return_exceptions=True)
    half_a_request.close()
    deaf.transport.abort()


async def test_health_and_no_metrics_unless_asked_for(url, http, status):
    async with http.get(f"{url}/healthz") as response:
        assert (response.status, (await response.json())["status"]) == (200, "ok")
    assert await status(f"{url}/metrics") == 404


async def test_metrics(serve, room, http):
    url = (await serve(metrics=True)).url
    _, guest = await room(url)
    await guest.ask("game:end")
    await guest.ask("made:up")
    async with http.get(f"{url}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    values = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
    assert values["thaibingo_connections",] == 2
    assert values["thaibingo_rooms_loaded",] == values["thaibingo_storage_healthy",] == 1
    assert values["thaibingo_events_total", "game:start", "ok"] == 1
    assert values["thaibingo_events_total", "game:end", "not_host"] == 1
    assert values["thaibingo_events_total", "unknown", "unknown_event"] == 1


@pytest.mark.posix
async def test_https_from_a_given_certificate(process, tmp_path):
    certificate = Certificate(tmp_path)
    server = process("--tls-cert", certificate.chain, "--tls-key", certificate.key)
    server.launch()
    url = server.url.replace("http", "https")
    await wait_until_up(f"{url}/healthz", server.process, ssl=certificate.trust)
    async with secure_session(certificate) as http:
        client = await RawSocket(http, url).open(origin=url)
        assert code_of(await client.ask("room:create", name="Host")) == "ok"
    assert url in server.out.read_text()
    assert server.stop(signal.SIGTERM) == 0


async def test_behind_the_documented_nginx(serve, nginx):
    server = await serve(trusted_proxies="127.0.0.1", metrics=True, rooms_per_minute=0.2)
    url = (await nginx.start("nginx.conf", [server.port])).url
    async with secure_session(nginx.certificate) as http:
        host = await RawSocket(http, url).open(origin=url)
        code = (await host.ask("room:create", name="Host"))["code"]
        http.headers["Origin"] = url
        guest = await RawPolling(http, url).open()
        await guest.post(f'421["room:join",{{"code":"{code}","name":"Guest"}}]')
        assert len((await guest.acks(1))[0]["view"]["players"]) == 2

        posing = await RawSocket(http, url).open(headers={"X-Forwarded-For": "192.0.2.1"})
        assert code_of(await posing.ask("room:create", name="X")) == "too_many_rooms"
        forged = {"Origin": "https://other.example", "X-Forwarded-Host": "other.example"}
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await RawSocket(http, url).open(headers=forged)
        assert (await http.get(f"{url}/metrics")).status == 404


async def test_a_backup_of_a_running_server_restores(serve, room, tmp_path, capsys):
    players = await room((await serve()).url)
    await play_turn(players)
    (tmp_path / "restored").mkdir()
    command = [
        "backup",
        str(tmp_path / "restored" / FILE_NAME),
        "--data-dir",
        str(tmp_path / "data"),
    ]
    main(command)
    assert f"a backup of {tmp_path / 'data'}" in capsys.readouterr().out
    assert "exists" in complaint(capsys, *command)
    before = lasting(await players[0].sync())
    url = (await serve(data_dir=tmp_path / "restored")).url
    assert lasting((await players[0].rejoin(url))["view"]) == before


def test_a_failed_backup_leaves_no_file(tmp_path, capsys):
    (tmp_path / FILE_NAME).write_text("A shopping list. " * 100)
    assert "not a database" in complaint(
        capsys, "backup", tmp_path / "copy", "--data-dir", tmp_path
    )
    assert not (tmp_path / "copy").exists()


@pytest.mark.parametrize(
    ("chosen", "origin", "link", "reachable"),
    [
        ({}, "http://localhost:3000", "http://localhost:3000/r/ABCDEF", False),
        ({}, "http://192.0.2.7:3000", "http://192.0.2.7:3000/r/ABCDEF", True),
        ({"host": "192.0.2.7"}, "http://localhost:3000", "http://192.0.2.7:3000/r/ABCDEF", True),
        (
            {"public_url": "https://a.example"},
            "http://localhost",
            "https://a.example/r/ABCDEF",
            True,
        ),
    ],
)
async def test_an_invitation_holds_an_address_that_phones_can_reach(
    serve, http, chosen, origin, link, reachable
):
    url = (await serve(**chosen)).url
    async with http.get(f"{url}/api/invite/ABCDEF", params={"origin": origin}) as response:
        invite = await response.json()
    assert (invite["url"], invite["reachable"]) == (f"{link}?openExternalBrowser=1", reachable)


@pytest.mark.parametrize(
    "origin",
    [
        "",
        "null",
        "http://xn--a.localhost",
        "http://[",
        "http://a:b",
        "ftp://a",
        "http://a b",
        "//a",
    ],
)
async def test_an_invitation_needs_a_web_origin(url, status, origin):
    assert await status(f"{url}/api/invite/ABCDEF", params={"origin": origin}) == 400


@pytest.mark.parametrize("address", ["192.0.2.7", "2001:db8::7", "::ffff:192.0.2.7", "::1"])
@pytest.mark.parametrize("logger", ["asyncio", "aiohttp.server", "thaibingo"])
def test_no_unhandled_error_logs_an_address(logger, address):
    error = OSError(f"No answer from {address}.")
    message = f"Fatal error\ntransport: <socket raddr=('{address}', 50000)>"
    record = logging.LogRecord(logger, logging.ERROR, "", 0, message, (), (OSError, error, None))
    line = json.loads(JsonLines().format(record))
    assert line["traceback"] == "OSError: No answer from [address]."
    assert address not in line["event"]
