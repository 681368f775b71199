"""The secret that makes a browser the host. Where a request comes from proves nothing: behind a
proxy, every visitor comes from the server's own computer."""

import hmac
import re
import secrets
from contextlib import suppress
from pathlib import Path

from aiohttp import hdrs, web

from thaibingo.server.sharing.hosting import HOSTING, VISITOR

SECRET_FILE = "host-secret"


def host_secret(data_dir: Path) -> str:
    """The same at every start, so that the host's browser stays the host."""
    path = data_dir / SECRET_FILE
    with suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{32}", kept := path.read_text("ascii").strip()):
            return kept
    secret = secrets.token_hex(16)
    # A full disk, or a read-only folder beside Redis, has a secret for this run alone.
    with suppress(OSError):
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(secret, "ascii")
    return secret


def host_link(url: str, secret: str) -> str:
    """A browser sends no fragment, so the secret reaches no proxy's log."""
    return f"{url}/#host={secret}"


def is_host(request: web.Request) -> bool:
    given = request.headers.get(hdrs.AUTHORIZATION, "")
    return (
        VISITOR not in request
        and given.isascii()
        and hmac.compare_digest(given, f"Bearer {request.app[HOSTING].secret}")
    )


def require_host(request: web.Request) -> None:
    """The first line of a route that is the host's alone. The page calls it with `fetchAsHost`."""
    if not is_host(request):
        raise web.HTTPForbidden(text="This needs the host's secret, which the server prints.")
