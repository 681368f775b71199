"""The public address, against a stand-in for cloudflared, and who may switch it."""

import asyncio
import os
import signal
import time

import psutil
import pytest

from tests.server.games import play_turn
from tests.server.picture_api import Pictures, jpeg
from tests.server.programs import Certificate
from tests.server.test_homework import SECRET, SHEET, Api
from tests.support.client import code_of
from tests.support.cloudflared import without_the_hold
from tests.support.process import eventually, wait_until_up
from tests.voices.test_routes import GOOD, VoiceApi
from thaibingo.server.sharing.hosting import HOSTING
from thaibingo.server.sharing.tunnel import Tunnel

HANDSHAKE = "/socket.io/?EIO=4&transport=polling"


@pytest.fixture
def start(process, cloudflared):
    options = {"command": without_the_hold("thaibingo"), "env": cloudflared.environment}
    return lambda *flags: process(*flags, **options).start()


@pytest.fixture
def get(http):
    async def as_json(url, **options):
        async with http.get(url, **options) as response:
            return await response.json()

    return as_json


@pytest.fixture
def wish(http):
    async def post(url, headers, **body):
        async with http.post(f"{url}/api/host", json=body, headers=headers) as response:
            return await response.json() if response.ok else response.status

    return post


async def announced(server, cloudflared, number=0):
    def run():
        runs = cloudflared.runs()[number:]
        return runs and runs[0]["url"] in server.out.read_text() and runs[0]

    return await eventually(run)


async def ended(run):
    def is_gone():
        try:
            return psutil.Process(run["pid"]).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    await eventually(is_gone)


async def test_friends_play_at_the_shared_address_which_outlives_cloudflared(
    start, cloudflared, connect, get, status
):
    server = await start("--share")
    first = await announced(server, cloudflared)
    host = await connect(server.url)
    await host.do("room:create", name="Host")
    invite = f"{server.url}/api/invite/{host.code}?origin=http://localhost"
    assert (await get(invite))["url"] == f"{first['url']}/r/{host.code}?openExternalBrowser=1"
    guest = await connect(first["edge"], headers={"Origin": first["url"]})
    await guest.do("room:join", code=host.code, name="Guest")
    await host.do("game:start")
    await play_turn([host, guest])
    assert await status(first["edge"] + HANDSHAKE, headers={"Origin": "https://a.example"}) == 403
    assert await status(server.url + HANDSHAKE, headers={"Origin": first["url"]}) == 200

    os.kill(first["pid"], signal.SIGKILL)
    second = await announced(server, cloudflared, 1)
    assert (await get(invite))["url"].startswith(second["url"])
    assert await status(server.url + HANDSHAKE, headers={"Origin": first["url"]}) == 403
    assert (await guest.rejoin(second["edge"]))["view"]["called"]
    assert "198.51.100.1" not in server.err.read_text()


@pytest.mark.parametrize("proxies", ["", "0.0.0.0/0"])
async def test_limits_see_the_real_visitor(start, cloudflared, connect, proxies):
    server = await start("--share", "--rooms-per-minute", 0.2, "--trusted-proxies", proxies)
    edge = (await announced(server, cloudflared))["edge"]

    async def create(url, headers, transport="websocket"):
        client = await connect(url, transport, headers)
        return code_of(await client.ask("room:create", name="Host"))

    assert await create(edge, {"X-Visitor": "192.0.2.1"}) == "ok"
    assert await create(edge, {"X-Visitor": "192.0.2.2"}, "polling") == "ok"
    posing = {"X-Visitor": "192.0.2.2", "X-Forwarded-For": "192.0.2.3"}
    assert await create(edge, posing) == "too_many_rooms"
    assert await create(server.url, {}) == "ok"
    assert await create(server.url, {"CF-Connecting-IP": "192.0.2.4"}) == "too_many_rooms"


async def test_only_the_secret_switches_sharing(start, cloudflared, wish, get, status, http):
    server = await start("--metrics")
    url, as_host = server.url, server.as_host
    strangers = [
        # As a proxy with no settings passes a visitor on.
        {"Origin": url, "Sec-Fetch-Site": "same-origin"},
        *({"Authorization": given} for given in ("", "Bearer ", "Bearer ก", "Bearer " + "0" * 32)),
        {"Authorization": as_host["Authorization"][:-1]},
    ]
    for headers in strangers:
        assert await wish(url, headers, share=True) == 403, headers
        assert await get(f"{url}/api/host", headers=headers) is None
    for body in ({"share": "yes"}, {"colour": 1}, {"address": "192.0.2.1"}, {"quit": True}):
        assert await wish(url, as_host, **body) == 400
    assert (await get(f"{url}/api/host", headers=as_host))["share"] == "off"

    await asyncio.gather(wish(url, as_host, share=True), wish(url, as_host, share=True))
    run = await announced(server, cloudflared)
    assert (await get(f"{url}/api/host", headers=as_host))["sharedUrl"] == run["url"]
    # A secret that has leaked is still of no use from afar.
    as_local = {**as_host, "X-Visitor": "127.0.0.1"}
    assert await wish(run["edge"], as_local, share=False) == 403
    assert await get(f"{run['edge']}/api/host", headers=as_local) is None
    assert await status(f"{run['edge']}/metrics") == 404
    async with http.get(f"{run['edge']}/about.json") as response:
        assert "Content-Security-Policy" in response.headers
    # Even if the edge let a visitor choose every header.
    arguments = psutil.Process(run["pid"]).cmdline()
    assert await wish(arguments[arguments.index("--url") + 1], as_host, share=False) == 403

    assert (await wish(url, as_host, share=False))["sharedUrl"] is None
    await ended(run)
    assert len(cloudflared.runs()) == 1


async def test_the_secret_works_behind_a_proxy_and_lasts_until_its_file_is_deleted(start, get):
    server = await start("--trusted-proxies", "127.0.0.1", "--public-url", "http://a.example")
    file, first = server.data_dir / "host-secret", server.as_host
    assert file.stat().st_mode & 0o077 == 0
    assert file.read_text() not in server.err.read_text()
    assert await get(f"{server.url}/api/host") is None
    server.stop()
    await server.start()
    assert await get(f"{server.url}/api/host", headers=first | {"X-Forwarded-For": "192.0.2.1"})
    server.stop()
    file.unlink()
    await server.start()
    assert await get(f"{server.url}/api/host", headers=first) is None


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
async def test_the_tunnel_ends_with_the_server(start, cloudflared, name):
    how = signal.Signals[name]
    cloudflared.behave("stubborn")
    cloudflared.install(wrapped=how != signal.SIGKILL)
    # Under nohup the server would inherit a deaf ear to SIGHUP.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    server = await start("--share")
    signal.signal(signal.SIGHUP, inherited)
    run = await announced(server, cloudflared)
    assert server.stop(how) == (-how if how == signal.SIGKILL else 0)
    await ended(run)


async def test_a_server_with_its_own_certificate_can_share(process, cloudflared, tmp_path, status):
    certificate = Certificate(tmp_path)
    flags = ("--share", "--tls-cert", certificate.chain, "--tls-key", certificate.key)
    server = process(*flags, command=without_the_hold("thaibingo"), env=cloudflared.environment)
    server.launch()
    await wait_until_up(f"{(await announced(server, cloudflared))['edge']}/healthz", server.process)


async def test_a_missing_cloudflared_is_explained(process, start, cloudflared, wish):
    cloudflared.uninstall()
    server = process("--share", env=cloudflared.environment)
    server.launch()
    assert server.process.wait(60) == 1
    (line,) = server.err.read_text().splitlines()
    assert "https://github.com/cloudflare/cloudflared" in line

    server = await start()
    assert (await wish(server.url, server.as_host, share=True))["share"] == "missing"
    cloudflared.install()
    assert (await wish(server.url, server.as_host, share=True))["share"] == "starting"


async def test_a_visitor_plays_but_stores_no_recording(start, cloudflared, room, http):
    server = await start("--share")
    edge = (await announced(server, cloudflared))["edge"]
    host, _ = players = await room(edge)
    await play_turn(players)
    assert await VoiceApi(http, edge, host).refusal(GOOD) == (403, "shared_link")
    key = await VoiceApi(http, server.url, host).put(GOOD)
    assert await VoiceApi(http, edge, host).clips(key)

    here, there = (Pictures.of(http, url, host) for url in (server.url, edge))
    assert (await there.put(jpeg(1)), await here.put(jpeg(2))) == ("shared_link", "ok")
    assert await there.status_of(jpeg(2)) == 200

    visitor = Api(http, edge)
    assert await visitor.outcome("POST", "", SECRET, json=SHEET) == "shared_link"
    assert await visitor.hand_in(await Api(http, server.url).set(), 1) == "ok"


@pytest.fixture
async def tunnel(cloudflared, monkeypatch):
    """Not yet started. It notes what it `announced`, and `waits` sets its times."""

    def waits(**seconds):
        for name, value in seconds.items():
            monkeypatch.setattr(f"{Tunnel.__module__}._{name.upper()}_SECONDS", value)

    monkeypatch.setenv("PATH", cloudflared.environment["PATH"])
    waits(hold=0, watching=0.02)
    urls = []
    made = Tunnel(lambda: asyncio.sleep(0, "http://127.0.0.1:1"), urls.append)
    made.announced, made.waits = urls, waits
    yield made
    await made.stop()


@pytest.mark.parametrize(("how", "cause"), [("offline", "no such host"), ("blocked", "7844")])
async def test_no_address_is_given_out_until_it_works(tunnel, cloudflared, caplog, how, cause):
    tunnel.waits(address=2 if how == "blocked" else 60)
    cloudflared.behave(how)
    await tunnel.start()
    told = await eventually(lambda: [r for r in caplog.records if r.msg == "tunnel_stopped"])
    assert cause in told[0].fields["cause"]
    assert (tunnel.state, tunnel.announced) == ("failing", [])
    tunnel.waits(address=60)
    cloudflared.behave("well")
    await eventually(lambda: tunnel.state == "on")
    assert tunnel.announced == [cloudflared.runs()[-1]["url"]]


async def test_a_new_address_is_held_back(tunnel):
    tunnel.waits(hold=1.5)
    began = time.monotonic()
    await tunnel.start()
    await eventually(lambda: tunnel.url or tunnel.announced)
    assert time.monotonic() - began >= 1.5


@pytest.mark.parametrize("how", ["blocked", "hung"])
async def test_a_dead_address_is_withdrawn_and_comes_back_or_is_replaced(
    tunnel, cloudflared, serve, get, how
):
    server = await serve()
    server.app[HOSTING].tunnel = tunnel

    async def invites_to(site):
        invite = f"{server.url}/api/invite/BCFG?origin=http://192.0.2.7:3000"
        return (await get(invite))["url"].startswith(f"{site}/r/")

    await tunnel.start()
    first = await eventually(lambda: tunnel.url)
    cloudflared.behave(how)
    await eventually(lambda: invites_to("http://192.0.2.7:3000"))
    assert tunnel.state == "failing"
    cloudflared.behave("well")
    await eventually(lambda: invites_to(first))
    assert (tunnel.state, tunnel.announced) == ("on", [first])

    cloudflared.behave(how)
    await eventually(lambda: tunnel.url is None)
    tunnel.waits(reconnect=0)
    await ended(cloudflared.runs()[0])
    tunnel.waits(reconnect=20)
    cloudflared.behave("well")
    second = await eventually(lambda: tunnel.url)
    assert tunnel.announced == [first, second] != [first, first]
    assert await invites_to(second)
