"""What `/api/host` tells the host."""

from typing import Literal, TypedDict

# "failing" is still being retried. "missing" means that cloudflared is not installed.
ShareState = Literal["off", "starting", "on", "failing", "missing"]


class Network(TypedDict):
    address: str
    adapter: str


class HostStatus(TypedDict):
    share: ShareState
    sharedUrl: str | None
    networks: list[Network]
    address: str | None
    canQuit: bool
    system: str
