"""Who is asking, from which site, and where others can reach this server."""

import hmac
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr
from aiohttp import web
from yarl import URL

from thaibingo.server.config import Config
from thaibingo.server.sharing.hosting import HOSTING, VISITOR

# Adapters by name, which on Windows is a description.
_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|wireguard|wintun|tailscale|zerotier|anyconnect|warp|nordlynx",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]br|podman|cni)|virtual|vmware",
    re.IGNORECASE,
)
_VIRTUALBOX = ip_network("192.168.56.0/24")


def client_address(request: web.Request, config: Config) -> str:
    """The key for limits. One IPv6 household or school holds a whole /64."""
    address = _parse(request.remote)
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    if VISITOR in request:
        address, hops = _parse(request[VISITOR]), []
    # Each proxy appends its peer, so only the right-hand end can be believed.
    while hops and _is_proxy(address, config) and (hop := _parse(hops.pop())):
        address = hop
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False)) if int(address) > 1 else "::1"
    return str(address)


def address_alias(request: web.Request, config: Config, secret: bytes, purpose: str) -> str:
    """Stands for the address in the store, whose caps must only tell addresses apart."""
    address = client_address(request, config)
    return hmac.digest(secret, f"{purpose}{address}".encode(), "sha256")[:8].hex()


def is_own_origin(request: web.Request, config: Config) -> bool:
    """No Origin passes: only a browser can be led here by another site, and it sends one."""
    origin = request.headers.get("Origin")
    if origin is None or origin == config.public_url:
        return True
    if (hosting := request.app.get(HOSTING)) and origin == hosting.shared_url:
        return True
    hosts = [request.headers.get("Host", "")]
    if VISITOR not in request and _is_proxy(_parse(request.remote), config):
        hosts.append(request.headers.get("X-Forwarded-Host", ""))
    try:
        url = URL(origin)
        return url.scheme in ("http", "https") and any(
            URL(f"{url.scheme}://{host}").host_port_subcomponent == url.host_port_subcomponent
            for host in hosts
            if host
        )
    except ValueError:
        return False


def is_local(host: str) -> bool:
    address = _parse(host)
    if address is None:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def lan_hosts(config: Config) -> list[str]:
    """Where other devices may reach this server, likeliest first."""
    return list(lan_networks(config))


def lan_networks(config: Config) -> dict[str, str]:
    """Those addresses, each with its adapter's name."""
    if config.host not in ("0.0.0.0", ""):
        return {} if is_local(config.host) else {config.host: ""}
    names = {
        IPv4Address(ip.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    default = _default_route()

    def rank(ip: IPv4Address) -> tuple[bool, ...]:
        # A VPN takes the default route, but the phones in the room aren't on it.
        is_vpn = bool(_VPN.search(names[ip]))
        is_virtual = bool(_VIRTUAL.search(names[ip])) or ip in _VIRTUALBOX
        is_default = str(ip) == default and not is_vpn
        return not is_default, is_vpn or is_virtual, not str(ip).startswith("192.168.")

    usable = (ip for ip in names if not (ip.is_loopback or ip.is_link_local))
    return {str(ip): names[ip] for ip in sorted(usable, key=rank)}


def _default_route() -> str | None:
    """This computer's address on it. Connecting a UDP socket only looks up the route."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(("203.0.113.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _is_proxy(address: IPv4Address | IPv6Address | None, config: Config) -> bool:
    return address is not None and any(address in network for network in config.proxy_networks)


def _parse(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address((text or "").strip())
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
