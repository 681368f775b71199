"""Which of the computer's addresses goes into an invitation, and a listener that stays open."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace
from unittest.mock import Mock

import ifaddr
import pytest

from tests.support.process import eventually
from thaibingo.server.config import Config
from thaibingo.server.runtime.event_loop import persistent
from thaibingo.server.sharing import addresses
from thaibingo.server.sharing.hosting import HOSTING
from thaibingo.server.sharing.tunnel import Tunnel

WIFI = "10.20.3.7"


@pytest.fixture
def plug_in(monkeypatch):
    def have(adapters, default):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(addresses, "_default_route", lambda: default)

    return have


@pytest.mark.parametrize("default", [WIFI, None])
@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
        ("Hyper-V Virtual Ethernet Adapter", "172.22.0.1"),
        ("bridge100", "192.168.64.1"),
        ("docker0", "172.17.0.1"),
    ],
)
def test_the_wifi_beats_a_virtual_adapter_even_with_no_internet(plug_in, name, address, default):
    plug_in({"lo": "127.0.0.1", name: address, "Wi-Fi": WIFI, "en5": "169.254.3.3"}, default)
    assert addresses.lan_hosts(Config()) == [WIFI, address]


@pytest.mark.parametrize(
    ("name", "wins"),
    [("eth0", True), ("Hyper-V Virtual Ethernet Adapter", True), ("utun4", False), ("wg0", False)],
)
def test_the_default_route_wins_unless_it_is_a_vpn(plug_in, name, wins):
    plug_in({"Wi-Fi": "192.168.1.20", name: "10.8.0.2"}, "10.8.0.2")
    assert (addresses.lan_hosts(Config())[0] == "10.8.0.2") == wins


async def test_the_host_chooses_the_network(plug_in, serve, http):
    plug_in({"Wi-Fi": WIFI, "Ethernet": "192.168.1.20"}, WIFI)
    server = await serve(host="0.0.0.0")
    server.app[HOSTING].tunnel = Tunnel(Mock(), Mock())

    async def link():
        response = await http.get(f"{server.url}/api/invite/BCFG?origin=http://localhost:3000")
        return (await response.json())["url"]

    assert (await link()).startswith(f"http://{WIFI}:3000/")
    as_host = {"Authorization": f"Bearer {server.app[HOSTING].secret}"}
    choice = {"json": {"address": "192.168.1.20"}, "headers": as_host}
    status = await (await http.post(f"{server.url}/api/host", **choice)).json()
    assert [network["adapter"] for network in status["networks"]] == ["Wi-Fi", "Ethernet"]
    assert (await link()).startswith("http://192.168.1.20:3000/")
    plug_in({"Wi-Fi": WIFI}, WIFI)
    assert (await link()).startswith(f"http://{WIFI}:3000/")


@pytest.mark.parametrize(
    ("guard", "survives"), [(persistent, True), (lambda accept: accept, False)]
)
async def test_windows_goes_on_listening_after_a_client_resets_during_accept(guard, survives):
    """Runs the accept loop that Windows uses, over a stand-in for its AcceptEx."""
    outcomes = [OSError(22, "The specified network name is no longer available"), ("Nok", None)]

    def accept(_listener):
        future = asyncio.get_running_loop().create_future()
        if outcomes:
            outcome = outcomes.pop(0)
            (future.set_exception if isinstance(outcome, OSError) else future.set_result)(outcome)
        return future

    loop = Mock(_debug=False, _accept_futures={}, _proactor=SimpleNamespace(accept=guard(accept)))
    loop.call_soon, loop.is_closed = asyncio.get_running_loop().call_soon, lambda: False
    with socket.create_server(("127.0.0.1", 0)) as listener:
        BaseProactorEventLoop._start_serving(loop, Mock(), listener)
        await eventually(lambda: loop._make_socket_transport.called or listener.fileno() == -1)
        assert (listener.fileno() != -1) == loop._make_socket_transport.called == survives
        for waiting in loop._accept_futures.values():
            waiting.cancel()
