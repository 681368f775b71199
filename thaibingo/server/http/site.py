"""The built page, its security headers, and invitations."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import segno
from aiohttp import web
from yarl import URL

from thaibingo.server.config import Config
from thaibingo.server.sharing.addresses import client_address, is_local, lan_hosts
from thaibingo.server.sharing.hosting import HOSTING, VISITOR
from thaibingo.shared.room_codes import is_code
from thaibingo.shared.views import About, Invite

PAGE_DIR = Path(__file__).parents[1] / "page"
LOTO_PAGE = "loto/index.html"

# A room's game, from its code and the address of whoever asks.
VariantAt = Callable[[str, str], Awaitable[str | None]]

# An invitation's page waits no longer for a room, and then learns the game over its socket.
_ROOM_PATIENCE_SECONDS = 0.5
_SAFE_HOST = re.compile(r"[\w.\-:\[\]]+", re.ASCII)
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; media-src 'self' blob:; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
    "Server": "thaibingo",
}
# Not left to the system's table, which on Windows may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".png": "image/png",
    ".mp3": "audio/mpeg",
}


class Site:
    def __init__(self, config: Config, page_dir: Path, variant_at: VariantAt) -> None:
        self._variant_at = variant_at
        self._config = config
        self._page_dir = page_dir.resolve()

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/api/invite/{code}", self._invite)
        app.router.add_get("/about.json", self._about)
        app.router.add_get("/", self._index)
        for path in ("/r/{code}", "/r/{code}/"):
            app.router.add_get(path, self._invitation)
        for path in ("/loto", "/loto/"):
            app.router.add_get(path, self._loto_door)
        app.router.add_get("/{name:.+}", self._file)
        app.on_response_prepare.append(self._add_headers)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        if isinstance(response, web.WebSocketResponse):
            return
        # Older Safari doesn't count a WebSocket to the same host as 'self'.
        host = request.headers.get("Host", "")
        sockets = f" ws://{host} wss://{host}" if _SAFE_HOST.fullmatch(host) else ""
        response.headers.update({**_HEADERS, "Content-Security-Policy": POLICY + sockets})
        response.headers.setdefault("Cache-Control", "no-store")

    async def _index(self, _request: web.Request) -> web.StreamResponse:
        if not (self._page_dir / "index.html").exists():
            raise web.HTTPServiceUnavailable(text="The page is not built. Run `make run`.")
        return self._serve("index.html")

    async def _invitation(self, request: web.Request) -> web.StreamResponse:
        """Either game's own page, so a link's preview names the game and nothing of the room."""
        code, variant = request.match_info["code"].upper(), None
        if is_code(code):
            asking = self._variant_at(code, client_address(request, self._config))
            with suppress(TimeoutError):
                variant = await asyncio.wait_for(asyncio.shield(asking), _ROOM_PATIENCE_SECONDS)
        return await (self._loto_door if variant == "loto" else self._index)(request)

    async def _loto_door(self, _request: web.Request) -> web.StreamResponse:
        return self._serve(LOTO_PAGE)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        return self._serve(request.match_info["name"])

    def _serve(self, name: str) -> web.StreamResponse:
        if not re.fullmatch(r"([\w-]{1,80}/){0,4}\w[\w.-]{0,120}", name, re.ASCII):
            raise web.HTTPNotFound
        path = self._page_dir / name
        if not path.is_file():
            raise web.HTTPNotFound
        # An asset's name holds its hash, so two releases never share a name with other content.
        keep = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
        headers = {"Cache-Control": keep, "Vary": "Accept-Encoding"}
        if path.suffix in _TYPES:
            headers["Content-Type"] = _TYPES[path.suffix]
        return web.FileResponse(path, headers=headers)

    async def _about(self, _request: web.Request) -> web.Response:
        about: About = {"feedbackUrl": self._config.feedback_url}
        return web.json_response(about)

    async def _invite(self, request: web.Request) -> web.Response:
        """The link for a code, whether or not it is a room's: this must not help a guesser."""
        code = request.match_info["code"]
        origin = _page_origin(request.query.get("origin", ""))
        if origin is None or not is_code(code):
            raise web.HTTPBadRequest(text="Give a room code and the page's origin.")
        hosting = request.app[HOSTING]
        if public := hosting.shared_url or self._config.public_url:
            origin = URL(public)
        elif is_local(origin.raw_host or "") and VISITOR not in request:
            host = hosting.host_among(lan_hosts(self._config))
            origin = origin.with_host(host) if host else origin
        # LINE opens a link with this in the phone's browser, and not in its own.
        url = f"{origin}/r/{code}?openExternalBrowser=1"
        invite: Invite = {
            "url": url,
            "reachable": not is_local(origin.raw_host or ""),
            "qr": _qr_rows(url),
        }
        return web.json_response(invite)


def _page_origin(text: str) -> URL | None:
    try:
        origin = URL(text).origin()
        # Reading `host` decodes it, which fails for a name like xn--a.
        is_sound = origin.host and origin.scheme in ("http", "https") and len(str(origin)) <= 300
    except ValueError:
        return None
    return origin if is_sound and _SAFE_HOST.fullmatch(origin.raw_host or "") else None


# A room's guests all ask for the same one, and drawing it takes milliseconds.
@lru_cache(maxsize=256)
def _qr_rows(url: str) -> list[str]:
    # A screen has no smudges, and less error correction makes larger squares.
    return ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix]
