"""A stand-in for cloudflared and Cloudflare's edge, on loopback. As a program, it is that stand-in.

It has the real one's flags, `/quicktunnel` and `/ready`, and adds the headers that the edge adds.
A request says in `X-Visitor` which address it comes from.
"""

import argparse
import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path


def without_the_hold(module):
    """The command for a module, which gives a new address out as soon as it works."""
    change = "import runpy, thaibingo.server.sharing.tunnel as tunnel; tunnel._HOLD_SECONDS = 0"
    return [sys.executable, "-c", f"{change}; runpy.run_module({module!r}, run_name='__main__')"]


class StandIn:
    def __init__(self, folder):
        folder.mkdir()
        self._folder = folder
        self.environment = {**os.environ, "PATH": str(folder)}
        self.install()

    def install(self, *, wrapped=False):
        run = f'"{sys.executable}" -IS "{__file__}" "{self._folder}" "$@"'
        (self._folder / "cloudflared").write_text(
            f"#!/bin/sh\n{'' if wrapped else 'exec'} {run}\n:"
        )
        (self._folder / "cloudflared").chmod(0o755)

    def uninstall(self):
        (self._folder / "cloudflared").unlink()

    def behave(self, how):
        """One of "well", "offline", "blocked", "hung" and "stubborn". A running one follows."""
        (self._folder / "how").write_text(how)

    def runs(self):
        """Each start's `pid`, public `url`, and the `edge` address that stands for it."""
        file = self._folder / "runs"
        return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []


async def _main(folder, arguments):
    def how():
        return (folder / "how").read_text() if (folder / "how").exists() else "well"

    if how() == "offline":
        sys.exit("INF Requesting new quick Tunnel\nfailed to request quick Tunnel: no such host")
    if how() == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    hostname = f"stand-in-{os.getpid()}.trycloudflare.com"

    async def metrics(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        while how() == "hung":  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        # Its network lets no UDP through, as at many schools.
        is_cut_off = how() == "blocked" or arguments.protocol != "http2"
        status = 503 if path == b"/ready" and is_cut_off else 200
        body = json.dumps({"hostname": hostname} if path == b"/quicktunnel" else {"status": status})
        writer.write(f"HTTP/1.0 {status} \r\nContent-Type: text/plain\r\n\r\n{body}".encode())
        writer.close()

    async def edge(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        origin = await asyncio.open_connection(*arguments.url.removeprefix("http://").split(":"))
        origin[1].write(_as_forwarded(head, hostname).encode())
        await asyncio.gather(_pipe(reader, origin[1]), _pipe(origin[0], writer))

    port = (await asyncio.start_server(edge, "127.0.0.1", 0)).sockets[0].getsockname()[1]
    run = {"pid": os.getpid(), "url": f"https://{hostname}", "edge": f"http://127.0.0.1:{port}"}
    with (folder / "runs").open("a") as runs:
        print(json.dumps(run), file=runs)
    # More than a pipe holds, in one line.
    print("INF " * 100_000, file=sys.stderr, flush=True)
    await (await asyncio.start_server(metrics, *arguments.metrics.split(":"))).serve_forever()


def _as_forwarded(head, hostname):
    first, *lines = head.strip().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    visitor = headers.pop("x-visitor", "198.51.100.1")
    headers |= {
        "host": hostname,
        "connection": "Upgrade" if "upgrade" in headers else "close",
        "cf-connecting-ip": visitor,
        "x-forwarded-for": ",".join(filter(None, [headers.get("x-forwarded-for"), visitor])),
        "x-forwarded-proto": "https",
    }
    return "\r\n".join([first, *(f"{name}: {value}" for name, value in headers.items()), "", ""])


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"], default="quic")
    for name in ("--config", "--metrics", "--url"):
        parser.add_argument(name, required=True)
    given = parser.parse_args()
    asyncio.run(_main(given.folder, given))
