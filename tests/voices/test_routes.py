import asyncio
import json
import re
from io import BytesIO

import aiohttp
import numpy as np
import pytest

from tests.voices.sounds import add_pack, beep, hertz_of, loudness_of, recording, seconds_of, wav

KAI, KHAI = "กอ ไก่", "ขอ ไข่"
BEEP = wav(beep())
GOOD = recording({KAI: BEEP})


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


class VoiceApi:
    def __init__(self, http, url, host, headers=()):
        self.http, self.host, self.headers = http, host, dict(headers)
        self.url = f"{url}/api/rooms/{host.code}/voice"

    async def send(self, body, token=None, method="PUT"):
        headers = {"Authorization": f"Bearer {self.host.token if token is None else token}"}
        headers |= self.headers
        data = BytesIO(body) if isinstance(body, bytes) else body
        async with self.http.request(method, self.url, data=data, headers=headers) as response:
            return response.status, await response.json()

    async def put(self, body):
        status, answer = await self.send(body)
        assert status == 200, answer
        return answer["pack"].removeprefix("room:")

    async def refusal(self, body, **options):
        status, answer = await self.send(body, **options)
        return status, answer["error"]["code"]

    async def clips(self, key):
        return await read_pack(self.http, f"{self.url}/{key}")


async def read_pack(http, url):
    async with http.get(f"{url}/manifest.json") as response:
        if response.status == 404:
            return None
        manifest = await response.json()
    clips = {}
    for phrase, name in manifest["clips"].items():
        assert re.fullmatch(r"[0-9a-f]{16}\.mp3", name)
        async with http.get(f"{url}/{name}") as response:
            assert response.content_type == "audio/mpeg"
            clips[phrase] = await response.read()
    return clips


@pytest.fixture
def api(serve, room, http, monkeypatch):
    async def start(**limits):
        for name, value in limits.items():
            monkeypatch.setenv(f"THAIBINGO_VOICE_{name.upper()}", str(value))
        server = await serve()
        host, guest = await room(server.url, start=False)
        made = VoiceApi(http, server.url, host)
        made.server, made.guest = server, guest
        return made

    return start


async def test_an_upload_is_served_trimmed_and_level_and_outlives_a_restart(api, serve, http):
    voice = await api()
    quiet = wav(beep(300, level=0.02, silence=1))
    stereo = wav(np.column_stack([beep(600, level=0.9, rate=48000)] * 2), 48000)
    key = await voice.put(recording({KAI: quiet, KHAI: stereo}))
    await voice.server.close()

    clips = await VoiceApi(http, (await serve()).url, voice.host).clips(key)
    assert [hertz_of(clip) for clip in clips.values()] == pytest.approx([300, 600], abs=5)
    assert seconds_of(clips[KAI]) < 0.75
    assert loudness_of(clips[KAI]) == pytest.approx(loudness_of(clips[KHAI]), rel=0.1)


async def test_only_the_host_may_upload_or_delete(api):
    voice = await api()
    key = await voice.put(GOOD)
    for token in (voice.guest.token, "", "wrong", "ไม่ใช่", voice.host.id):
        for method in ("PUT", "DELETE"):
            assert await voice.refusal(GOOD, token=token, method=method) == (403, "not_host")
    assert await voice.clips(key)
    assert await voice.send(b"", method="DELETE") == (200, {"ok": True})
    assert await voice.clips(key) is None


@pytest.mark.parametrize(("chosen", "left"), [("room:{}", ""), ("installed", "installed")])
async def test_a_room_stops_using_a_deleted_recording_with_its_host_away(api, chosen, left):
    voice = await api()
    await voice.host.do("room:voice", pack=chosen.format(await voice.put(GOOD)))
    await voice.host.close()
    assert await voice.send(b"", method="DELETE") == (200, {"ok": True})
    assert (await voice.guest.sync())["voice"] == left


async def test_a_code_that_is_no_room_gets_the_same_answer(api):
    voice = await api()
    real = await voice.send(GOOD, token="wrong")
    voice.url = voice.url.replace(voice.host.code, "ZZZZ")
    assert await voice.send(GOOD, token="wrong") == real


async def test_bad_uploads_are_named_and_the_old_recording_stays(api):
    voice = await api(max_clips=2, max_clip_seconds=1, max_upload_bytes=200_000)
    key = await voice.put(GOOD)
    cases = [
        (b"\xff\x00 not json", 400, "not_a_pack"),
        (b"[" * 5000, 400, "not_a_pack"),
        (b"[]", 400, "not_a_pack"),
        (recording({}), 400, "not_a_pack"),
        (recording({KAI: BEEP}, name=" \u200b"), 400, "not_a_pack"),
        (recording({KAI: BEEP}, language="en"), 400, "not_a_pack"),
        (recording({KAI: BEEP}, version=2), 400, "newer_version"),
        (recording({KAI: b"<script>alert(1)</script>"}), 400, "not_audio"),
        (recording({KAI: BEEP[:30]}), 400, "not_audio"),
        (recording({KAI: BEEP[:44]}), 400, "not_audio"),
        (recording({KAI: wav(beep(), subtype="FLOAT")}), 400, "not_audio"),
        (recording({KAI: wav(beep(level=0))}), 400, "not_audio"),
        (json.dumps({**json.loads(GOOD), "clips": {KAI: "ก!"}}).encode(), 400, "not_audio"),
        (recording({KAI: wav(beep(seconds=1.5))}), 400, "too_long"),
        (recording(dict.fromkeys("abc", BEEP)), 400, "too_many"),
        (b" " * 200_001, 413, "too_large"),
    ]
    assert [await voice.refusal(body) for body, *_ in cases] == [case[1:] for case in cases]
    _, answer = await voice.send(recording({KAI: BEEP, KHAI: b"text"}))
    assert answer["error"]["clip"] == KHAI
    assert list(await voice.clips(key)) == [KAI]


async def test_an_upload_of_no_stated_length_is_limited_too(api):
    async def blocks():
        for _ in range(20):
            yield b" " * 1000

    voice = await api(max_upload_bytes=10_000)
    assert await voice.refusal(blocks()) == (413, "too_large")


async def test_a_stalled_upload_blocks_its_room_only_until_it_times_out(api):
    async def stalling():
        yield b"{"
        await asyncio.Event().wait()

    voice = await api(upload_timeout=1)
    answers = await asyncio.gather(voice.refusal(stalling()), voice.refusal(stalling()))
    assert sorted(answers) == [(408, "cut_short"), (429, "busy")]
    assert await voice.put(GOOD)


async def test_one_address_leaves_a_place_to_upload_for_another(serve, room, http):
    url, go_on = (await serve(trusted_proxies="127.0.0.1")).url, asyncio.Event()

    async def slowly():
        yield GOOD[:1]
        await go_on.wait()
        yield GOOD[1:]

    async def voice_at(address):
        (host,) = await room(url, 1, start=False)
        return VoiceApi(http, url, host, {"X-Forwarded-For": address})

    greedy = [await voice_at("192.0.2.1") for _ in range(4)]
    uploads = [asyncio.create_task(voice.send(slowly())) for voice in greedy]
    await asyncio.wait(uploads, timeout=30, return_when=asyncio.FIRST_COMPLETED)
    assert await (await voice_at("192.0.2.2")).put(GOOD)
    go_on.set()
    assert sorted(status for status, _ in await asyncio.gather(*uploads)) == [200, 200, 200, 429]


async def test_a_new_upload_replaces_the_old_and_both_go_with_the_room(api):
    voice = await api()
    old, new = await voice.put(GOOD), await voice.put(recording({KHAI: BEEP}))
    assert await voice.clips(old) is None
    assert list(await voice.clips(new)) == [KHAI]
    await voice.host.do("room:close")
    assert await voice.clips(new) is None


async def test_the_server_stores_no_more_than_its_limit(api, room, http):
    voice = await api(max_stored_bytes=4000)
    await voice.put(GOOD)
    other, _ = await room(voice.server.url)
    assert await VoiceApi(http, voice.server.url, other).refusal(GOOD) == (507, "full")


async def test_packs_are_listed_fullest_first_with_no_restart(url, http, tmp_path):
    async def listed():
        async with http.get(f"{url}/api/voices") as response:
            return (await response.json())["packs"]

    assert await listed() == []
    data = tmp_path / "data"
    add_pack(data, "a-few", {KAI: 300})
    add_pack(data, "more", {KAI: 400, KHAI: 500}, credit="Class 2", licence="CC0")
    add_pack(data, "broken", {KAI: 300})
    (data / "voices/broken/manifest.json").write_text("{")
    (data / "voices/more/notes.txt").write_text("private")

    more, few = await listed()
    assert (more["id"], more["credit"], more["licence"]) == ("server:more", "Class 2", "CC0")
    assert few["id"] == "server:a-few"
    clips = await read_pack(http, f"{url}/api/voices/more")
    assert hertz_of(clips[KHAI]) == pytest.approx(500, abs=5)
    for path in ("more/notes.txt", "none/manifest.json", "..%2Fvoices%2Fmore/manifest.json"):
        async with http.get(f"{url}/api/voices/{path}") as response:
            assert response.status == 404
