"""The program that `make app` builds. It has no terminal, so it speaks through the browser."""

import html
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
import webbrowser
from contextlib import suppress
from errno import EACCES, EADDRINUSE
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError

from filelock import FileLock, Timeout

from thaibingo import cli
from thaibingo.server.config import Config
from thaibingo.server.serve import StartError, own_url, serve
from thaibingo.server.sharing.host_secret import host_link, host_secret
from thaibingo.server.storage.store import StoreError

_FORMAT = 1
_FIRST_START_SECONDS = 30
_PORTS_TO_TRY = 20
_DETACHED = "THAIBINGO_APP_DETACHED"


def main() -> None:
    if getattr(sys, "frozen", False):
        _mend_environment()
        if sys.platform == "darwin" and len(sys.argv) == 1 and _DETACHED not in os.environ:
            # Finder doesn't start a program that is running, so that a second double click would
            # do nothing. The one that Finder knows leaves at once.
            subprocess.Popen([sys.executable], env=os.environ | {_DETACHED: "1"}, process_group=0)
            return
    cli.main(start=_start)


def _mend_environment() -> None:
    # PyInstaller points this at the bundle's libraries, which the browser must not load.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = original
    if sys.platform == "darwin":
        # Finder's PATH lacks the places where cloudflared is installed.
        os.environ["PATH"] = os.environ.get("PATH", "") + ":/opt/homebrew/bin:/usr/local/bin"


def _start(config: Config) -> None:
    try:
        config.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        _serve_or_find(config)
    except (StartError, StoreError, OSError) as error:
        # The command may be running on the same folder.
        if isinstance(error, StoreError) and _is_ours(url := own_url(config, config.port)):
            webbrowser.open(host_link(url, host_secret(config.data_dir)))
            return
        _show_failure(str(error))
        raise StartError(str(error)) from error


def _serve_or_find(config: Config) -> None:
    """The lock says whether another start is alive. It may be just starting, or just quitting."""
    lock = FileLock(config.data_dir / "app.lock", timeout=0.2)
    deadline = time.monotonic() + _FIRST_START_SECONDS
    while time.monotonic() < deadline:
        with suppress(Timeout), lock:
            return _be_the_server(config)
        if (url := _notes(config).get("url")) and _is_ours(url):
            webbrowser.open(host_link(url, host_secret(config.data_dir)))
            return None
    raise StartError("Thai Bingo is running, but doesn't answer. End it, or restart the computer.")


def _be_the_server(config: Config) -> None:
    # A browser keeps the class book and progress by port, so the first one is used ever after.
    home = _notes(config).get("port")
    port = config.port if "port" in config.model_fields_set else _free_from(home or config.port)
    if sys.stderr is None:
        sys.stdout = sys.stderr = (config.data_dir / "app.log").open("w", 1, encoding="utf-8")

    def on_ready(url: str, secret: str) -> None:
        notes = {"version": _FORMAT, "port": home or port, "url": url}
        with suppress(OSError):
            (config.data_dir / "app.json").write_text(json.dumps(notes), encoding="utf-8")
        # Some browsers' commands return only when their window closes.
        threading.Thread(target=webbrowser.open, args=[host_link(url, secret)], daemon=True).start()

    serve(config.model_copy(update={"port": port}), as_app=on_ready)


def _notes(config: Config) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        match json.loads((config.data_dir / "app.json").read_bytes()):
            case {"version": version, "port": int(port), "url": str(url)} if version == _FORMAT:
                return {"port": port, "url": url}
    return {}


def _free_from(first: int) -> int:
    """Else the system's choice."""
    return next(filter(_is_free, range(first, min(first + _PORTS_TO_TRY, 65536))), 0)


def _is_free(port: int) -> bool:
    # Another program on a loopback address alone would still get the browser's "localhost".
    for host in ("0.0.0.0", "127.0.0.1", "::1"):
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            if error.errno in (EADDRINUSE, EACCES):
                return False
    return True


def _is_ours(url: str) -> bool:
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with without_proxy.open(f"{url}/healthz", timeout=5) as response:
            headers = response.headers
    except HTTPError as unhealthy:
        headers = unhealthy.headers
    except (OSError, ValueError, HTTPException):
        return False
    return bool(headers["Server"] == "thaibingo")


def _show_failure(reason: str) -> None:
    page = (
        '<!doctype html><meta charset="utf-8"><title>Thai Bingo</title>'
        '<body style="font: 1.25rem system-ui; max-width: 40rem; margin: 3rem auto">'
        "<h1>Thai Bingo can't start</h1>"
        '<p><span lang="th">เปิดโปรแกรมไม่ได้</span> · '
        '<span lang="vi">Không mở được chương trình</span>'
        f"<p>{html.escape(reason)}"
    )
    with suppress(OSError):
        with tempfile.NamedTemporaryFile(prefix="thaibingo-", suffix=".html", delete=False) as file:
            file.write(page.encode(errors="replace"))
        webbrowser.open(Path(file.name).as_uri())


if __name__ == "__main__":
    main()
