"""Runs the server until it is told to stop."""

import asyncio
import ctypes
import errno
import logging
import os
import signal
import ssl
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import segno
from aiohttp import web
from yarl import URL

from thaibingo import __version__
from thaibingo.server.app import create_app
from thaibingo.server.config import Config
from thaibingo.server.runtime import garbage
from thaibingo.server.runtime.event_loop import new_loop
from thaibingo.server.runtime.logs import log, log_to_stderr
from thaibingo.server.sharing.addresses import is_local, lan_hosts
from thaibingo.server.sharing.host_secret import host_link
from thaibingo.server.sharing.hosting import HOSTING
from thaibingo.server.sharing.tunnel import HOW_TO_INSTALL, Tunnel, is_installed
from thaibingo.server.sharing.tunnel_port import TunnelPort

_EXIT_SECONDS = 1
_M_ARENA_MAX = -8
_HTTP_OPTIONS: dict[str, Any] = {"access_log": None, "keepalive_timeout": 75}
# While a thread works, the loop waits this long after each system call. Python's default is 5 ms.
_SWITCH_SECONDS = 0.0002


class StartError(Exception):
    """The text is one line, fit for an operator."""


def serve(config: Config, as_app: Callable[[str, str], None] | None = None) -> None:
    """`as_app` is told this computer's address and the host's secret. The page then offers Quit."""
    if config.share and not is_installed():
        raise StartError(f"--share needs cloudflared, which is not on PATH. {HOW_TO_INSTALL}")
    log_to_stderr(config.log_level)
    allow_many_sockets()
    share_one_heap()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_run(config, as_app))


async def _run(config: Config, as_app: Callable[[str, str], None] | None) -> None:
    stop = asyncio.Event()
    # Windows has no signal handlers on the loop; there Ctrl-C cancels this task instead.
    if sys.platform != "win32":
        # A closed terminal stops it too, unless it runs under nohup.
        hang_up = [signal.SIGHUP] if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL else []
        for number in (signal.SIGINT, signal.SIGTERM, *hang_up):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    tls = _tls(config)
    runner = web.AppRunner(await create_app(config), **_HTTP_OPTIONS)
    await runner.setup()
    assert runner.server is not None
    hosting = runner.app[HOSTING]
    tunnel = Tunnel(TunnelPort(runner.server, **_HTTP_OPTIONS).open, _print_shared_address)
    hosting.tunnel, hosting.quit = tunnel, stop.set if as_app else None
    try:
        await _listen(runner, config, tls)
        port = runner.addresses[0][1]
        garbage.tune_collector()
        sys.setswitchinterval(_SWITCH_SECONDS)
        _print_addresses(config, port, hosting.secret)
        log(logging.INFO, "started", version=__version__, port=port)
        if config.share:
            await tunnel.start()
        if as_app:
            as_app(own_url(config, port), hosting.secret)
        await stop.wait()
        await tunnel.stop()
        # Everything is stored already, and taking thousands of connections apart is slow.
        deadline = threading.Timer(_EXIT_SECONDS, _exit_now)
        deadline.daemon = True
        deadline.start()
    finally:
        await tunnel.stop()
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


def _url(config: Config, host: str, port: int) -> str:
    return str(URL.build(scheme="https" if config.tls_cert else "http", host=host, port=port))


def own_url(config: Config, port: int) -> str:
    return _url(config, "localhost" if config.host in ("0.0.0.0", "::", "") else config.host, port)


def _print_addresses(config: Config, port: int, secret: str) -> None:
    nearby = [_url(config, host, port) for host in lan_hosts(config)]
    shared = [config.public_url] if config.public_url else nearby
    print(f"\nThai Bingo {__version__}\n")
    print(f"  On this computer:  {host_link(own_url(config, port), secret)}")
    print("                     Whoever opens that link is the host, so keep it to yourself.")
    for address in shared:
        print(f"  On other devices:  {address}")
    if config.share:
        print("  Asking Cloudflare for a public address...")
    elif shared:
        _print_qr(shared[0])
    elif is_local(config.host) and config.host != "0.0.0.0":
        print(f"  Other devices can't connect, because --host is {config.host}.")
    else:
        print("  Other devices can't connect, because this computer is on no network.")
    print("\nCtrl-C stops the server. Games are saved.\n", flush=True)


def _print_shared_address(url: str) -> None:
    # By now the terminal may be gone, and the tunnel must outlast it.
    with suppress(OSError):
        print(f"  From anywhere:     {url}")
        _print_qr(url)
        print(flush=True)


def _print_qr(url: str) -> None:
    # A console that can't draw blocks still has the addresses.
    with suppress(UnicodeEncodeError):
        "▀▄█".encode(sys.stdout.encoding or "utf-8")
        print()
        segno.make_qr(url).terminal(compact=True, border=2)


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


def share_one_heap() -> None:
    """glibc reserves 64 MB for each thread, which fills a 1 GB cap on address space with nothing.
    Python runs one thread at a time, and gains no speed from it."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
