"""What the host can change while it runs."""

from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import web

from thaibingo.server.sharing.tunnel import Tunnel


@dataclass
class Hosting:
    secret: str = field(repr=False)
    # The command sets these. An embedded server has neither, and only the app can be quit.
    tunnel: Tunnel | None = None
    quit: Callable[[], None] | None = None
    chosen_host: str | None = None

    @property
    def shared_url(self) -> str | None:
        return self.tunnel.url if self.tunnel else None

    def host_among(self, hosts: list[str]) -> str | None:
        """The choice lapses while the computer is off that network."""
        return self.chosen_host if self.chosen_host in hosts else next(iter(hosts), None)


HOSTING = web.AppKey("hosting", Hosting)
# Only on a request that came through the tunnel: the address that it came from.
VISITOR = web.RequestKey("visitor", str)
