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
from thaibingo.server.http import words
from thaibingo.words.editor import answer_on_device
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
    file.write_text("word,meaning\n#NAME?,cat")
    with pytest.raises(SystemExit, match="Line 2: “#NAME\\?” is a spreadsheet"):
        main(["words", str(file)])


@pytest.fixture
async def post(url):
    async with aiohttp.ClientSession() as http:

        async def send(data, more="", **headers):
            async with http.post(f"{url}/api/words{more}", data=data, headers=headers) as response:
                is_json = response.content_type == "application/json"
                return response.status, await response.json() if is_json else None

        yield send


async def test_the_route_answers_with_the_list(post, url):
    assert await post(workbook(a=ROWS), Origin=url) == (200, FULL)


async def test_the_route_answers_with_the_refusal(post):
    status, answer = await post(b"word,meaning\ncat,a pet, small")
    assert status == 422
    assert answer["error"] == {
        "code": "extra_cell",
        "message": MESSAGES[Cause.EXTRA_CELL].format(line=2, value="small"),
        "params": {"line": 2, "value": "small"},
    }


async def test_the_command_and_the_route_take_roles_and_a_sheet(post, tmp_path, capfd):
    book = workbook(one=[("cat",)], two=[(f"x{meaning}", word) for word, meaning, _ in ROWS])
    assert await post(book, "?sheet=two&roles=ignored,word") == (200, BARE)
    assert (await post(book, "?sheet=two&roles=verb,word"))[1]["error"]["code"] == "unknown_role"
    (file := tmp_path / "weeks.xlsx").write_bytes(book)
    main(["words", str(file), "--sheet", "two", "--roles", "Ignored, word"])
    assert json.loads(capfd.readouterr().out) == BARE


async def test_the_editor_gets_doubts_as_questions_and_a_bad_row_refuses_nothing(post):
    text = f"# Week 3\nสัตว์\nแมว,cat,mèo\nหมา,dog,chó\nนก,{'x' * 81},chim"
    _, table = await post(text.encode(), "/table")
    assert table["roles"] == ["word", "meaning", "ignored"]
    assert [doubt["code"] for doubt in table["doubts"]] == ["unclear_columns"]
    assert [row["isKept"] for row in table["rows"]] == [False, False, True, True, True]
    assert table["rows"][1]["doubt"]["code"] == "title_or_word"
    table["roles"] = ["word", "ignored", "meaning"]
    table["rows"][3]["cells"][2] = "x" * 81
    _, found = await post(question := json.dumps(table), "/edited")
    assert found["words"] == [{"word": "แมว", "meaning": "mèo"}, {"word": "นก", "meaning": "chim"}]
    assert [(at, why["params"]["line"]) for at, why in found["problems"]] == [(3, 4)]
    assert json.loads(answer_on_device("edited", question)) == found
    assert (await post("[1]", "/edited"))[0] == 422


async def test_a_stated_charset_is_believed_and_the_device_answers_alike(post):
    stated = {"Content-Type": "text/plain; charset=UTF-8"}
    for question in ("table", "roster"):
        _, answer = await post("Zoë".encode(), f"/{question}", **stated)
        assert answer["rows"][0]["cells"] == ["Zoë"]
        assert json.loads(answer_on_device(question, "Zoë")) == answer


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
    monkeypatch.setattr(words, "read_words", lambda *_: release.wait(20) and BARE)
    allowed = words.MAX_UPLOADS_FOR_AN_ADDRESS
    posts = [asyncio.create_task(post(b"x")) for _ in range(allowed + 1)]
    status, answer = await next(asyncio.as_completed(posts))
    release.set()
    assert (status, answer["error"]["code"]) == (503, "busy")
    assert (await asyncio.gather(*posts)).count((200, BARE)) == allowed
    assert await post(b"x") == (200, BARE)


@pytest.mark.parametrize("language", ["en", "th", "vi"])
def test_the_page_words_each_cause_with_only_the_parameters_that_it_has(language):
    catalogue = Path(__file__).parents[2] / f"web/src/teach/words/strings/{language}.ts"
    texts = dict(re.findall(r'"words\.error\.(\w+)":\s*"(.*)"', catalogue.read_text("utf-8")))
    # The page gives no roles by name, and offers only the sheets that there are.
    for cause in set(Cause) - {Cause.WRONG_ROLES, Cause.UNKNOWN_ROLE, Cause.NO_SUCH_SHEET}:
        slots = [set(re.findall(r"\{\w+\}", text)) for text in (texts[cause], MESSAGES[cause])]
        assert slots[0] <= slots[1], cause
