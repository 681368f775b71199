"""`/api/host`: sharing, the choice of a network, and Quit, for the host alone."""

import sys

from aiohttp import web
from pydantic import BaseModel, ConfigDict, ValidationError

from thaibingo.server.config import Config
from thaibingo.server.sharing.addresses import lan_networks
from thaibingo.server.sharing.host_secret import host_secret, is_host, require_host
from thaibingo.server.sharing.hosting import HOSTING, Hosting
from thaibingo.shared.host_view import HostStatus


class _Wish(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    share: bool | None = None
    address: str | None = None
    quit: bool = False


class HostRoutes:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._hosting = Hosting(host_secret(config.data_dir))

    def add_to(self, app: web.Application) -> None:
        app[HOSTING] = self._hosting
        app.router.add_get("/api/host", self._read)
        app.router.add_post("/api/host", self._change)

    async def _read(self, request: web.Request) -> web.Response:
        return web.json_response(self._status() if is_host(request) else None)

    async def _change(self, request: web.Request) -> web.Response:
        require_host(request)
        hosting = self._hosting
        if hosting.tunnel is None:
            raise web.HTTPForbidden(text="An embedded server has no switches.")
        wish = self._checked(await request.read())
        hosting.chosen_host = wish.address or hosting.chosen_host
        if wish.share is not None:
            await (hosting.tunnel.start() if wish.share else hosting.tunnel.stop())
        response = web.json_response(self._status())
        if wish.quit and hosting.quit:
            await response.prepare(request)
            await response.write_eof()
            hosting.quit()
        return response

    def _checked(self, body: bytes) -> _Wish:
        try:
            wish = _Wish.model_validate_json(body)
        except ValidationError:
            raise web.HTTPBadRequest(text="Give `share`, `address` or `quit`.") from None
        if wish.address is not None and wish.address not in lan_networks(self._config):
            raise web.HTTPBadRequest(text="This computer has no such address.")
        if wish.quit and self._hosting.quit is None:
            raise web.HTTPBadRequest(text="This server is stopped where it was started.")
        return wish

    def _status(self) -> HostStatus | None:
        hosting = self._hosting
        if hosting.tunnel is None:
            return None
        networks = lan_networks(self._config)
        return {
            "share": hosting.tunnel.state,
            "sharedUrl": hosting.shared_url,
            "networks": [{"address": host, "adapter": name} for host, name in networks.items()],
            "address": hosting.host_among(list(networks)),
            "canQuit": hosting.quit is not None,
            "system": sys.platform,
        }
