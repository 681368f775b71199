"""A Piper voice on the server. The model is the real English one, given as Thai or Vietnamese."""

import asyncio
import csv
import json
from importlib.resources import files
from types import SimpleNamespace

import aiohttp
import psutil
import pytest
from piper import PhonemeType

from tests.voices.sounds import add_pack, loudness_of, seconds_of
from thaibingo.voices.piper_phonemes import PHONEMES, for_piper
from thaibingo.voices.piper_speech import sentences_of
from thaibingo.voices.piper_voice import find_voice


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # As Piper 1.8's own phonemiser writes them.
        ("ขอ ขวด", "kʰɔː5 kʰuːat2"),
        ("ดอ ชะดา", "dɔː1 cʰa4daː1"),
        ("ออ อ่าง", "ʔɔː1 ʔaːŋ2"),
        ("เพื่อน", "pʰɯːan3"),
        ("ครอบครัว", "kʰrɔːp3kʰruːa1"),
        # It has sa2ra4 for every vowel's name, ʔaw1 for อัว and a short kaw3 for nine.
        ("สะระ อัว", "sa2ra2 ʔuːa1"),
        ("สะระ อัวะ", "sa2ra2 ʔua2"),
        ("สะระ เอา", "sa2ra2 ʔaw1"),
        ("เก้า", "kaːw3"),
    ],
)
def test_a_thai_voice_is_given_our_phonemes_in_its_own_notation(text, expected):
    voice = SimpleNamespace(config=SimpleNamespace(phoneme_type=PhonemeType.THAI))
    assert sentences_of(voice, text, "") == [list(expected)]


def test_every_letter_is_said_as_the_table_has_it():
    table = (files("thaibingo.shared") / "data" / "thai-letters.tsv").read_text(encoding="utf-8")
    names = {r["spoken"]: r["name_ipa"] for r in csv.DictReader(table.splitlines(), delimiter="\t")}
    for spoken, ipa in names.items():
        assert PHONEMES.fullmatch(ipa)
        assert for_piper(spoken) == for_piper(spoken, ipa)
    assert len({for_piper(spoken) for spoken in names}) == len(set(names.values()))


@pytest.fixture
def install(voices, tmp_path):
    """Installs the English model as a pack of `language`."""

    def install(language):
        english = find_voice("en_US-ljspeech-medium")
        english.render([], 6)
        settings = json.loads(english.model.with_suffix(".onnx.json").read_bytes())
        settings["phoneme_type"] = {"th": "thai", "vi": "espeak"}[language]
        (model := tmp_path / "own.onnx").symlink_to(english.model)
        model.with_suffix(".onnx.json").write_text(json.dumps(settings))
        only = {"th": "-ัว", "vi": "3"}[language]
        voices("render", model, "--language", language, f"--only={only}", "--yes")
        model.unlink()

    return install


@pytest.fixture
async def ask():
    async with aiohttp.ClientSession() as http:

        async def ask(url, text, pack="own", headers=None, **more):
            address = f"{url}/api/voices/{pack}/say"
            async with http.get(address, params={"text": text, **more}, headers=headers) as answer:
                return await answer.read() if answer.ok else answer.status

        ask.http = http
        yield ask


def renderers():
    return [p for p in psutil.Process().children() if "piper_speech" in " ".join(p.cmdline())]


@pytest.mark.slow
async def test_an_installed_voice_says_any_word_once(voices, install, serve, ask):
    install("th")
    assert "(th, 1 of 90 clips, any word, the default)" in voices("list").out
    add_pack(voices.data_dir, "recorded", {"กอ ไก่": 300})
    server = await serve()
    listed = await (await ask.http.get(f"{server.url}/api/voices")).json()
    assert {pack["name"]: pack["anyWord"] for pack in listed["packs"]} == {
        "own": True,
        "recorded": False,
    }
    assert not renderers()

    # Piper never says a word the same way twice, so equal clips are one rendering.
    (cat,) = set(await asyncio.gather(*(ask(server.url, "แมว") for _ in range(40))))
    assert loudness_of(cat) > 0.08
    longer = await ask(server.url, "แมว", phonemes="mɛːwM mɛːwM mɛːwM mɛːwM mɛːwM mɛːwM")
    assert 0.2 < seconds_of(cat) < seconds_of(longer)

    (renderer,) = renderers()
    renderer.kill()
    assert await ask(server.url, "แมว") == cat
    # The first may still meet the dead process.
    await ask(server.url, "หมา")
    assert seconds_of(await ask(server.url, "หมา")) > 0.2

    for text, options, status in [
        ("cat", {}, 400),
        ("", {}, 400),
        ("แมว [[a]]", {}, 400),
        ("แมว" * 21, {}, 400),
        ("แมว", {"phonemes": "anything"}, 400),
        ("แมว", {"pack": "recorded"}, 404),
        ("แมว", {"pack": "none"}, 404),
        ("แมว", {"headers": {"Sec-Fetch-Site": "cross-site"}}, 403),
        ("แมว", {"headers": {"Origin": "https://example.org"}}, 403),
    ]:
        assert await ask(server.url, text, **options) == status, (text, options)
    assert (await ask.http.get(f"{server.url}/api/voices/own/piper.onnx")).status == 404
    await server.close()
    assert not renderers()


@pytest.mark.slow
async def test_the_queue_the_cache_and_an_address_are_bounded(install, serve, ask, monkeypatch):
    install("vi")
    limits = {"MAX_WORDS_WAITING": 1, "MAX_CACHED_BYTES": 0, "NEW_WORDS_PER_MINUTE": 0.6}
    for name, value in limits.items():
        monkeypatch.setenv(f"THAIBINGO_VOICE_{name}", str(value))
    url = (server := await serve()).url
    answers = await asyncio.gather(ask(url, "con mèo"), ask(url, "con chó"))
    assert answers.count(503) == 1
    first, second = await ask(url, "cá"), await ask(url, "cá")
    assert seconds_of(first) > 0.1
    assert first != second
    assert await ask(url, "chim") == 429

    await server.close()
    monkeypatch.setenv("THAIBINGO_VOICE_MAX_WORDS_WAITING", "0")
    assert await ask((await serve()).url, "cá") == 404
