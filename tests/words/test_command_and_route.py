import asyncio
import json
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import aiohttp
import pytest

from tests.words.samples import BARE, FULL, ROWS, lines, workbook
from thaibingo.cli import main
from thaibingo.server import word_routes
from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.refusals import MESSAGES, Cause


def test_the_command_prints_utf8_whatever_the_console():
    printed = subprocess.run(
        [sys.executable, "-m", "thaibingo", "words", "-"],
        input=lines("{w}").encode("cp874"),
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    ).stdout.decode()
    assert json.loads(printed) == BARE
    assert "แมว" in printed


def test_the_command_fails_with_the_cause(tmp_path):
    file = tmp_path / "words.csv"
    with pytest.raises(SystemExit, match=r"Can't read .*words\.csv"):
        main(["words", str(file)])
    file.write_text("word,meaning\n,cat")
    with pytest.raises(SystemExit, match="Line 2: “cat” has no word"):
        main(["words", str(file)])


@pytest.fixture
async def post(url):
    async with aiohttp.ClientSession() as http:

        async def send(data, **headers):
            async with http.post(f"{url}/api/words", data=data, headers=headers) as response:
                is_json = response.content_type == "application/json"
                return response.status, await response.json() if is_json else None

        yield send


async def test_the_route_answers_with_the_list(post, url):
    assert await post(workbook(a=ROWS), Origin=url) == (200, FULL)


async def test_the_route_answers_with_the_refusal(post):
    status, answer = await post(b"word,meaning\n,cat")
    assert status == 422
    assert answer["error"] == {
        "code": "missing_word",
        "message": "Line 2: “cat” has no word. Add the word, or delete the line.",
        "params": {"line": 2, "value": "cat"},
    }


async def test_another_site_is_refused(post):
    assert await post(b"cat", Origin="https://elsewhere.example") == (403, None)


async def test_a_large_body_is_refused_before_it_ends(post):
    async def endless(first):
        yield first
        await asyncio.Event().wait()

    declared = await post(endless(b"x"), **{"Content-Length": str(MAX_BYTES + 1)})
    streamed = await post(endless(b"x" * (MAX_BYTES + 1)))
    for status, answer in (declared, streamed):
        assert (status, answer["error"]["code"]) == (413, "too_large")


async def test_slow_lists_neither_block_the_server_nor_pile_up(post, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(word_routes, "read_words", lambda _: release.wait(20) and BARE)
    allowed = word_routes.MAX_UPLOADS_FOR_AN_ADDRESS
    posts = [asyncio.create_task(post(b"x")) for _ in range(allowed + 1)]
    status, answer = await next(asyncio.as_completed(posts))
    release.set()
    assert (status, answer["error"]["code"]) == (503, "busy")
    assert (await asyncio.gather(*posts)).count((200, BARE)) == allowed
    assert await post(b"x") == (200, BARE)


@pytest.mark.parametrize("language", ["en", "th", "vi"])
def test_the_page_translates_each_refusal_with_its_parameters(language):
    catalogue = Path(__file__).parents[2] / f"web/src/features/words/strings/{language}.ts"
    texts = dict(re.findall(r'"words\.error\.(\w+)":\s*"(.*)"', catalogue.read_text("utf-8")))
    for cause in Cause:
        slots = [set(re.findall(r"\{\w+\}", text)) for text in (texts[cause], MESSAGES[cause])]
        assert slots[0] == slots[1], cause
