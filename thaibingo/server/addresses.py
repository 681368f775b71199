"""Who is asking, from which site, and where others can reach this server."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr
from aiohttp import web
from yarl import URL

from thaibingo.server.config import Config

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")


def client_address(request: web.Request, config: Config) -> str:
    """The key for limits. One IPv6 household or school holds a whole /64."""
    address = _parse(request.remote)
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    # Each proxy appends its peer, so only the right-hand end can be believed.
    while hops and _is_proxy(address, config) and (hop := _parse(hops.pop())):
        address = hop
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False)) if int(address) > 1 else "::1"
    return str(address)


def is_own_origin(request: web.Request, config: Config) -> bool:
    """No Origin passes: only a browser can be led here by another site, and it sends one."""
    origin = request.headers.get("Origin")
    if origin is None or origin == config.public_url:
        return True
    hosts = [request.headers.get("Host", "")]
    if _is_proxy(_parse(request.remote), config):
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
    if config.host not in ("0.0.0.0", ""):
        return [] if is_local(config.host) else [config.host]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(found, key=lambda item: (item[0], not str(item[1]).startswith("192.168.")))
    return [str(ip) for _, ip in ranked if not (ip.is_loopback or ip.is_link_local)]


def _is_proxy(address: IPv4Address | IPv6Address | None, config: Config) -> bool:
    return address is not None and any(address in network for network in config.proxy_networks)


def _parse(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address((text or "").strip())
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
