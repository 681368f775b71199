"""Headers, origins and secrets."""

import json

import pytest
from yarl import URL

from tests.server.games import play_turn
from tests.support.client import code_of
from thaibingo.shared.constants import CODE_ALPHABET

HANDSHAKE = "/socket.io/?EIO=4&transport=polling"
TYPES = {
    "index.html": "text/html",
    "app.js": "text/javascript",
    "engine.mjs": "text/javascript",
    "app.css": "text/css",
    "app.webmanifest": "application/manifest+json",
    "engine.wasm": "application/wasm",
    "lock.json": "application/json",
    "stdlib.zip": "application/zip",
    "icon.png": "image/png",
    "clip.mp3": "audio/mpeg",
    "assets/font-abc123.woff2": "font/woff2",
}


@pytest.fixture
async def site(serve, tmp_path):
    (tmp_path / "page" / "assets").mkdir(parents=True)
    for name in TYPES:
        (tmp_path / "page" / name).write_text(name)
    (tmp_path / "secret.txt").write_text("secret")
    return (await serve(page=[tmp_path / "page"])).url


@pytest.mark.parametrize("path", ["/", "/r/ABCDEF", "/app.js", "/missing", "/healthz", HANDSHAKE])
async def test_every_response_has_the_security_headers(site, http, path):
    async with http.get(site + path) as response:
        headers = response.headers
    directives = map(str.split, headers["Content-Security-Policy"].split(";"))
    policy = {name: sources for name, *sources in directives}
    assert policy["default-src"] == policy["frame-ancestors"] == ["'none'"]
    assert policy["script-src"] == ["'self'", "'wasm-unsafe-eval'"]
    assert "blob:" in policy["media-src"]
    assert not {"*", "'unsafe-inline'", "'unsafe-eval'"} & {s for v in policy.values() for s in v}
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "Access-Control-Allow-Origin" not in headers


async def test_files_have_their_types_and_only_hashed_names_are_kept(site, http):
    for name, content_type in TYPES.items():
        async with http.get(f"{site}/{name}") as response:
            assert (await response.text(), response.content_type) == (name, content_type)
            assert ("immutable" in response.headers["Cache-Control"]) == name.startswith("assets/")


@pytest.mark.parametrize(
    "path", ["/../secret.txt", "/assets/..%2f..%2fsecret.txt", "/assets", "/%00"]
)
async def test_nothing_outside_the_page_is_served(site, status, path):
    assert await status(URL(site + path, encoded=True)) == 404


@pytest.mark.parametrize(
    "origin", ["https://other.example", "null", "http://127.0.0.1:1", "http://["]
)
async def test_another_origin_is_refused(url, status, raw, origin):
    forged = {"Origin": origin, "X-Forwarded-Host": origin.split("/")[-1]}
    assert await status(url + HANDSHAKE, headers=forged) == 403
    with pytest.raises(Exception, match="403"):
        await raw(url, headers=forged)


async def test_the_sites_own_origins_are_accepted_but_not_jsonp(serve, status):
    url = (await serve(public_url="https://bingo.example/")).url
    for origin in (url, "https://bingo.example"):
        assert await status(url + HANDSHAKE, headers={"Origin": origin}) == 200
    assert await status(url + HANDSHAKE + "&j=0") == 403


async def test_no_token_name_or_chat_reaches_a_log_or_another_player(process, connect, http, raw):
    server = await process("--log-level", "debug", "--metrics").start()
    host, guest = await connect(server.url), await connect(server.url, "polling")
    await host.do("room:create", name="Secret-name")
    await guest.do("room:join", code=host.code, name="Secret-name")
    await host.do("game:start")
    await play_turn([host, guest])
    await guest.do("chat:send", text="Secret-chat")
    await guest.ask("Secret-event", token=guest.token)
    await guest.rejoin(server.url)
    await (await raw(server.url)).ws.send_str(f"x{host.token}")
    async with http.get(f"{server.url}/metrics") as response:
        public = await response.text()
    server.stop(15)

    public += server.out.read_text() + server.err.read_text()
    assert not [word for word in (host.token, guest.token, "Secret") if word in public]
    assert all({"time", "level", "event"} <= line.keys() for line in server.logs())
    assert host.token not in json.dumps(guest.received)
    assert guest.token not in json.dumps(host.received)


async def test_the_same_requests_give_other_codes_tokens_and_draws(serve, connect, tmp_path):
    seen = []
    for folder in ("one", "two"):
        host = await connect((await serve(data_dir=tmp_path / folder, code_length=8)).url)
        await host.do("room:create", name="Host", requestId="r" * 32)
        await host.do("game:start")
        for _ in range(8):
            await host.move("game:call")
            await host.move("game:reveal")
        seen.append((host.code, host.token, host.id, (await host.sync())["called"]))
        assert len(host.code) == 8
        assert set(host.code) <= set(CODE_ALPHABET)
    assert all(one != two for one, two in zip(*seen, strict=True))


async def test_a_guessable_request_id_gives_nobody_elses_seat(url, connect):
    one, two = await connect(url), await connect(url)
    for client in (one, two):
        await client.do("room:create", name="Host", requestId=1)
    assert (one.code, one.token) != (two.code, two.token)


async def test_a_guest_can_do_nothing_of_the_hosts_or_the_callers(url, room):
    host, guest = await room(url, start=False)
    assert code_of(await guest.ask("game:start")) == "not_host"
    turn = (await host.do("game:start"))["turn"]
    assert code_of(await guest.ask("game:call", turn=turn)) == "not_caller"
    turn = (await host.do("game:call", turn=turn))["turn"]
    assert code_of(await guest.ask("game:reveal", turn=turn, playerId=host.id)) == "not_caller"
    for event in ("game:end", "room:close", "room:lock"):
        assert code_of(await guest.ask(event, locked=True, playerId=host.id)) == "not_host"
