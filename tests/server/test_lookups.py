"""A deck's preview and the reading of words: the same from the server and on the device."""

import json

import pytest

from thaibingo.room.on_device import look_up


@pytest.fixture
def ask(url, http):
    async def both(question, **payload):
        async with http.post(f"{url}/api/{question}", json=payload) as response:
            answer = await response.json()
        assert response.status == (200 if answer["ok"] else 422)
        on_device = json.loads(look_up(question, json.dumps(payload)))
        assert on_device == answer or on_device["error"]["code"] == answer["error"]["code"]
        return answer

    return both


async def test_a_preview_lists_the_symbols_and_says_why_they_make_no_game_yet(ask):
    preview = await ask("deck", settings={"syllables": {"initials": ["ม"], "vowels": ["-ื", "-า"]}})
    assert [(symbol, cue["phonemes"]) for symbol, cue in preview["symbols"]] == [
        ("มือ", "mɯːM"),
        ("มา", "maːM"),
    ]
    assert (preview["deck"], preview["problem"]["facts"]) == ("syllables", {"count": 22})
    letters = await ask("deck", settings={})
    assert (letters["count"], letters["problem"], len(letters["symbols"])) == (42, None, 42)


async def test_a_preview_gives_a_lists_language_and_the_words_that_sound_alike(ask):
    thai = await ask("deck", settings={"words": [{"word": w} for w in ("ข้า", "แมว", "ค่า")]})
    assert (thai["language"], thai["alike"]) == ("th", [["ข้า", "ค่า"]])
    assert (await ask("deck", settings={"words": [{"word": "con vịt"}]}))["language"] == "vi"


async def test_words_are_read_in_order_and_a_respelling_overrides_the_rules(ask):
    words = [{"word": "ป้า"}, {"word": "cat"}, {"word": "เพลา", "spoken": "เพ-ลา"}]
    aunt, cat, time = (await ask("read", words=words))["words"]
    assert [syllable["tone"] for syllable in aunt["reading"]["syllables"]] == ["falling"]
    (known,) = (await ask("read", words=[{"word": "แมว"}]))["words"]
    assert (known["cue"]["meaning"], known["cue"]["image"]) == ("cat", "cat-face")
    assert (cat["reading"], cat["cue"]) == (None, {"spoken": "cat"})
    assert time["cue"]["phonemes"] == "pʰeːM laːM"


async def test_a_text_travels_compressed(url, http):
    async with http.post(f"{url}/api/text", json={"text": "ฉันกินข้าวที่ตลาด " * 20}) as response:
        assert response.content_length < len(await response.read()) / 4


async def test_a_word_comes_with_its_meanings_or_with_its_parts(ask):
    coffee, soup = (await ask("read", words=[{"word": "กาแฟ"}, {"word": "น้ำแกง"}]))["words"]
    assert (coffee["cue"]["meaning"], coffee["cue"]["meanings"]) == ("coffee", {"vi": "cà phê"})
    assert "meaning" not in soup["cue"]
    assert [part["word"] for part in soup["parts"]] == ["น้ำ", "แกง"]


async def test_a_text_comes_back_whole_in_pieces(ask):
    first, blank, last = (await ask("text", text="แมว ๒๕ kg!\n\nกทม."))["lines"]
    cat, _, number, rest = first
    assert (cat["cue"]["image"], cat["reading"]["source"]) == ("cat-face", "both")
    assert (number["value"], number["cue"]["spoken"]) == ("25", "ยี่สิบห้า")
    assert (rest, blank) == ({"text": " kg!", "kind": "other"}, [])
    assert last[0]["full"] == "กรุงเทพมหานคร"


def test_a_text_that_is_too_long_is_refused_and_not_cut():
    answer = json.loads(look_up("text", json.dumps({"text": "มา" * 5001})))
    assert answer["error"]["code"] == "too_large"


@pytest.mark.parametrize(
    ("question", "payload", "code"),
    [
        ("deck", {}, "bad_payload"),
        ("deck", {"settings": {"syllables": {"initials": ["ก"]}}}, "bad_payload"),
        (
            "deck",
            {"settings": {"syllables": {"initials": ["ก"] * 101, "vowels": []}}},
            "bad_payload",
        ),
        ("deck", {"settings": {"words": [{"word": " "}]}}, "bad_word"),
        ("read", {"words": [{"word": "กา"}] * 501}, "bad_payload"),
        ("read", {"words": [{"word": "กา" * 50}]}, "bad_word"),
        ("read", {"words": [{"word": "กา", "spoken": "กะ" * 50 + "ๆ" * 99}]}, "bad_word"),
        ("text", {"text": 5}, "bad_payload"),
    ],
    ids=range(8),
)
async def test_a_bad_question_is_refused(ask, question, payload, code):
    assert (await ask(question, **payload))["error"]["code"] == code


async def test_a_lookup_takes_only_json_of_a_bounded_size_from_this_site(url, http):
    for options, status in [
        ({"data": b"\xff{"}, 422),
        ({"data": b'{"a":' * 1000 + b"1" + b"}" * 1000}, 422),
        ({"data": b" " * 400_001}, 413),
        ({"json": {"words": []}, "headers": {"Origin": "https://other.example"}}, 403),
    ]:
        async with http.post(f"{url}/api/read", **options) as response:
            assert response.status == status


async def test_a_lesson_is_dealt_for_paper_without_a_room(ask, url, http):
    payload = {"settings": {"topic": "animals", "size": 3, "fit": True}, "set": "K7", "count": 20}
    async with http.post(f"{url}/api/paper", json=payload) as response:
        served = await response.json()
    on_device = json.loads(look_up("paper", json.dumps(payload)))
    assert served == on_device
    assert served["pool"] == [word for word, _ in served["glossary"]]
    assert len({str(board["cells"]) for board in served["boards"]}) == 20
    cells = {cell for board in served["boards"] for row in board["cells"] for cell in row}
    assert cells <= {*served["pool"], None}

    too_few = await ask("paper", **payload | {"settings": {"letters": ["ก"]}})
    assert too_few["error"]["code"] == "too_few_symbols"
    assert (await ask("paper", **payload | {"count": 501}))["error"]["code"] == "bad_payload"
