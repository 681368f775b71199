"""The port that the tunnel leads to.

cloudflared connects from loopback, as the host's own browser does. With a port of its own, all that
comes through it is known to be a visitor's, and Cloudflare's headers are believed nowhere else.
"""

from typing import Any

from aiohttp import web

from thaibingo.server.sharing.hosting import VISITOR


class TunnelPort:
    def __init__(self, server: web.Server, **options: Any) -> None:
        self._server = server
        self._runner = web.ServerRunner(
            web.Server(self._handle, request_factory=self._make_request, **options)
        )

    async def open(self) -> str:
        if not self._runner.sites:
            await self._runner.setup()
            await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    def _make_request(self, message: Any, *rest: Any) -> web.BaseRequest:
        request = self._server.request_factory(message, *rest)
        # Cloudflare sets this header itself, but passes on whatever a visitor says was forwarded.
        request[VISITOR] = message.headers.get("CF-Connecting-IP", "")
        return request

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path == "/metrics":
            raise web.HTTPNotFound
        return await self._server.request_handler(request)
