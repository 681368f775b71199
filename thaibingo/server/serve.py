"""Runs the server until it is told to stop."""

import asyncio
import errno
import logging
import os
import signal
import ssl
import sys
import threading
from contextlib import suppress

import segno
from aiohttp import web
from yarl import URL

from thaibingo import __version__
from thaibingo.server import garbage
from thaibingo.server.addresses import is_local, lan_hosts
from thaibingo.server.app import create_app
from thaibingo.server.config import Config
from thaibingo.server.logs import log, log_to_stderr

_EXIT_SECONDS = 1
_IDLE_HTTP_SECONDS = 75


class StartError(Exception):
    """The text is one line, fit for an operator."""


def serve(config: Config) -> None:
    log_to_stderr(config.log_level)
    allow_many_sockets()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_run(config))


async def _run(config: Config) -> None:
    stop = asyncio.Event()
    # Windows has no signal handlers on the loop; there Ctrl-C cancels this task instead.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    tls = _tls(config)
    runner = web.AppRunner(
        await create_app(config),
        access_log=None,
        keepalive_timeout=_IDLE_HTTP_SECONDS,
    )
    await runner.setup()
    try:
        await _listen(runner, config, tls)
        port = runner.addresses[0][1]
        garbage.take_over_from_python()
        _print_addresses(config, port)
        log(logging.INFO, "started", version=__version__, port=port)
        await stop.wait()
        # Everything is stored already, and taking thousands of connections apart is slow.
        deadline = threading.Timer(_EXIT_SECONDS, _exit_now)
        deadline.daemon = True
        deadline.start()
    finally:
        await runner.cleanup()
    _exit_now()


def _exit_now() -> None:
    log(logging.INFO, "stopped")
    os._exit(0)


async def _listen(runner: web.AppRunner, config: Config, tls: ssl.SSLContext | None) -> None:
    try:
        await web.TCPSite(runner, config.host, config.port, ssl_context=tls, backlog=2048).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartError(
                f"Port {config.port} is in use. Choose another with --port."
            ) from error
        raise StartError(f"Can't listen on {config.host}:{config.port}: {error}.") from error


def _tls(config: Config) -> ssl.SSLContext | None:
    if config.tls_cert is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(config.tls_cert, config.tls_key, password="")
    except OSError as error:
        raise StartError(
            f"{config.tls_cert} is not a PEM certificate with a matching, unencrypted key: {error}."
        ) from error
    return context


def _print_addresses(config: Config, port: int) -> None:
    def url(host: str) -> str:
        return str(URL.build(scheme="https" if config.tls_cert else "http", host=host, port=port))

    here = "localhost" if config.host in ("0.0.0.0", "::", "") else config.host
    shared = [config.public_url] if config.public_url else list(map(url, lan_hosts(config)))
    print(f"\nThai Bingo {__version__}\n\n  On this computer:  {url(here)}")
    for address in shared:
        print(f"  On other devices:  {address}")
    if shared:
        print()
        # A console that can't draw blocks still has the addresses.
        with suppress(UnicodeEncodeError):
            "▀▄█".encode(sys.stdout.encoding)
            segno.make_qr(shared[0]).terminal(compact=True, border=2)
    elif is_local(config.host) and config.host != "0.0.0.0":
        print(f"  Other devices can't connect, because --host is {config.host}.")
    else:
        print("  Other devices can't connect, because this computer is on no network.")
    print("\nCtrl-C stops the server. Games are saved.\n", flush=True)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def allow_many_sockets() -> None:
    """macOS allows 256 open files by default, and a polling player takes two."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65536, 10240, hard):
            if wanted > soft:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    return
