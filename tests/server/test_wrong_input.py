"""A wrong file or a malformed request costs little, and leaves nothing in the log."""

import json
import logging
import tracemalloc

import pytest

from tests.server.test_homework import SECRET
from tests.support.client import code_of
from tests.voices.sounds import beep, recording, wav
from thaibingo.server.runtime.logs import JsonLines
from thaibingo.shared.json_size import has_too_many_parts
from thaibingo.voices.limits import VoiceLimits
from thaibingo.voices.pack import VoiceError
from thaibingo.voices.recording import pack_from_recording


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: b"[" + b'{"a":1},' * 300_000 + b"1]", "not_a_pack"),
        (lambda: b'{"clips":[' + b'"",[],' * 400_000 + b"1]}", "not_a_pack"),
        (lambda: b'"' + b'\\"' * 1_000_000, "not_a_pack"),
        (lambda: recording({"ก": wav(beep(seconds=60))}), "too_long"),
    ],
    ids=["small objects", "empty values", "an open string", "one long clip"],
)
def test_a_wrong_voice_file_takes_a_small_multiple_of_its_size(make, problem):
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises(VoiceError) as refused:
            pack_from_recording(data, VoiceLimits())
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert refused.value.problem == problem
    assert peak < 5 * len(data)


def test_a_clip_just_over_the_limit_is_not_said_to_equal_it():
    with pytest.raises(VoiceError, match=r"lasts 6\.01 s, and the limit is 6 s"):
        pack_from_recording(recording({"ก": wav(beep(seconds=6.001, silence=0))}), VoiceLimits())


def test_punctuation_in_a_text_is_not_counted():
    assert not has_too_many_parts(json.dumps(['",[{\\' * 100, "a"]).encode(), 4)
    assert has_too_many_parts(json.dumps(['",[{\\' * 100, "a", 1]).encode(), 4)


async def test_json_of_countless_values_is_refused_unread_on_every_route(url, http, raw):
    headers = {"Authorization": f"Bearer {SECRET}"}
    for path, count in (("deck", 1), ("read", 1), ("homework", 1), ("words/edited", 3)):
        body = b"[" + b"{}," * 100_000 * count + b"1]"
        async with http.post(f"{url}/api/{path}", data=body, headers=headers) as response:
            refusal = response.status, (await response.json())["error"]["code"]
        assert refusal == ((422, "too_many_cells") if "words" in path else (413, "too_large"))
    ack = await (await raw(url)).ask("room:create", name="A", companions=[0] * 100_000)
    assert code_of(ack) == "too_large"


@pytest.mark.parametrize("limit", [400_000, 100_000])
async def test_a_list_that_is_accepted_makes_a_room(serve, http, raw, limit):
    url, outcomes = (await serve(max_message_bytes=limit)).url, []
    for length in (5, 50, 65, 80):
        gloss = "กี" * length
        text = "word,meaning,spoken\n" + "".join(f"ข{n},{gloss},{gloss}\n" for n in range(420))
        async with http.post(f"{url}/api/words", data=text.encode()) as response:
            words = await response.json()
        if response.status == 200:
            event = ["room:create", {"name": "A", "settings": {"words": words}}]
            words = await (await raw(url)).exchange(json.dumps(event, ensure_ascii=False))
        outcomes.append("error" in words and words["error"]["code"])
    assert set(outcomes) == {False, "too_much_text"}


async def test_malformed_requests_are_refused_and_not_logged(process, http, status):
    server = await process().start()
    for path in ("/api/words", "/api/deck", "/api/homework", "/socket.io/", "/healthz"):
        headers = {
            "Content-Encoding": "gzip",
            "Authorization": f"Bearer {SECRET}",
            "Connection": "close",
        }
        async with http.post(server.url + path, data=b"plain", headers=headers) as response:
            assert 400 <= response.status < 500
    socket = f"{server.url}/socket.io/?EIO=4&transport=websocket"
    key = {"Sec-WebSocket-Key": "A" * 22 + "==", "Sec-WebSocket-Version": "13"}
    for more in ({}, {"Connection": "Upgrade"}, key, {**key, "Connection": "no upgrade"}):
        assert await status(socket, headers={"Upgrade": "websocket", **more}) == 400
    assert await status(f"{server.url}/healthz") == 200
    assert [line["event"] for line in server.logs()] == ["started"]


def test_a_failed_request_is_logged_without_its_address():
    message = {"msg": "Error handling request from %s", "args": ("192.0.2.7",)}
    line = JsonLines().format(logging.makeLogRecord({"name": "aiohttp.server", **message}))
    assert json.loads(line)["event"] == "request_failed"
    assert "192.0.2.7" not in line
