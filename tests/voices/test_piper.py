"""The real Piper. The first run downloads a public-domain English voice, 64 MB, to the cache."""

import asyncio
import io
import sys

import pytest
from aiohttp import web

from tests.voices.sounds import loudness_of, seconds_of

VOICE = "en_US-ljspeech-medium"
THAI = "th_TH-tsync2-medium"


@pytest.mark.slow
def test_a_named_voice_shows_its_licence_and_renders(voices, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    said = voices("render", VOICE, "--language", "vi", "--only", "3,88,Kinh")
    assert said.out.index("Licence: public domain") < said.out.index("on those terms?")
    assert "Rendering: 100%" in said.err

    pack = voices.packs()["en-us-ljspeech-medium"]
    assert (pack.language, pack.licence) == ("vi", "public domain")
    assert VOICE in pack.credit
    clips = voices.clips("en-us-ljspeech-medium")
    assert list(clips) == ["ba", "tám mươi tám", "Kinh"]
    assert 0.2 < seconds_of(clips["ba"]) < seconds_of(clips["tám mươi tám"])
    assert min(map(loudness_of, clips.values())) > 0.08


@pytest.fixture
async def hub(aiohttp_server, monkeypatch, tmp_path):
    """Has one voice, whose model is damaged. Lists the files that it was asked for."""
    asked = []

    async def answer(request):
        asked.append(name := request.match_info["name"])
        return web.Response(text="* License: CC BY-NC 3.0" if name == "MODEL_CARD" else "damaged")

    app = web.Application()
    app.router.add_get("/rhasspy/piper-voices/resolve/main/th/th_TH/tsync2/medium/{name}", answer)
    monkeypatch.setenv("HF_ENDPOINT", str((await aiohttp_server(app)).make_url("")))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("thaibingo.voices.piper_voice.user_cache_path", lambda *_, **__: tmp_path)
    return asked


@pytest.mark.parametrize("answer", ["n\n", ""])
async def test_no_model_is_downloaded_until_its_licence_is_accepted(
    voices, hub, monkeypatch, answer
):
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    assert "not accepted" in await asyncio.to_thread(voices.failure, "render", THAI)
    assert "Licence: CC BY-NC 3.0" in voices.capsys.readouterr().out
    assert hub == ["MODEL_CARD"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([THAI], "Piper can't load"),
        (["vi_VN-nobody-medium"], "no Piper voice vi_VN-nobody-medium"),
        (["thai"], "neither a name like"),
        (["missing.onnx"], "no file missing.onnx"),
        ([VOICE], "give --language"),
        ([THAI, "--only", "ก,42"], "'42' is not a symbol"),
    ],
)
async def test_mistakes_are_explained(voices, hub, arguments, cause):
    assert cause in await asyncio.to_thread(voices.failure, "render", *arguments, "--yes")
    assert not voices.packs()


def test_without_the_extra_it_says_what_to_install(voices, monkeypatch):
    for module in ("piper_voice", "piper_speech"):
        monkeypatch.delitem(sys.modules, f"thaibingo.voices.{module}", raising=False)
    monkeypatch.setitem(sys.modules, "piper", None)
    assert 'pip install ".[piper]"' in voices.failure("render", THAI)
