"""What follows from a setting's declaration, and from the deck that the settings choose."""

import json
from collections import Counter
from random import Random

import pytest

from tests.engine.table import Table
from thaibingo.engine.intents import ChangeSettings, HoldCards, MakeCall
from thaibingo.room.on_device import DeviceRoom
from thaibingo.shared import protocol
from thaibingo.shared.letters import LETTERS, other_length
from thaibingo.shared.types import Word


def words(texts):
    return tuple(Word(text) for text in texts.split(","))


VIETNAMESE = words("con vịt,con mèo,con chó,con gà,con cá,con heo,con trâu,con ong")
ENGLISH = words("duck,cat,dog,hen,fish,pig,café,bee")
THAI = words("เป็ด,แมว,หมา,ไก่,ปลา,หมู,ควาย,TV")


@pytest.mark.parametrize(
    "settings",
    [
        {"interval": -5},
        {"interval": 1000},
        {"interval": "5"},
        {"size": 6},
        {"focus": ["ก"] * 501},
        {"words": [{"word": f"คำ{number}"} for number in range(501)]},
        {"words": [{"word": "ดี", "colour": "red"}]},
        {"language": "fr"},
        {"unheard": True},
    ],
    ids=lambda settings: next(iter(settings)),
)
def test_the_device_refuses_the_settings_that_the_server_does(settings):
    payload = {"name": "A", "settings": settings}
    assert protocol.parse("room:create", [payload]).code == "bad_payload"
    step = json.loads(DeviceRoom("ABCDEF").step(1, "room:create", json.dumps(payload), "token"))
    assert (step["ack"]["error"]["code"], step["snapshot"]) == ("bad_payload", None)


@pytest.mark.parametrize("count", [0, 5])
def test_the_rules_hold_the_number_of_cards(count):
    table = Table(variant="loto", start=False)
    assert table.refusal(HoldCards(table.a, count)) == "bad_payload"


def test_a_views_settings_can_be_sent_back_as_they_are():
    table = Table(letters=tuple("กจฎฏดตบปอ"), size=3, start=False)
    shown = json.loads(json.dumps(table.view(table.a)["settings"]))
    assert (shown.pop("wordCount"), shown["hostPlays"]) == (0, True)
    assert protocol.parse("room:settings", [{"settings": shown}]) == {"settings": shown}


@pytest.mark.parametrize(
    ("settings", "deck", "language"),
    [
        ({}, "letters", "th"),
        ({"language": "vi"}, "letters", "th"),
        ({"variant": "loto", "words": THAI}, "numbers", "vi"),
        ({"words": THAI}, "words", "th"),
        ({"words": VIETNAMESE}, "words", "vi"),
        ({"words": ENGLISH}, "words", "en"),
        ({"words": ENGLISH, "language": "vi"}, "words", "vi"),
        ({"words": tuple(Word(w.word, spoken="แมว") for w in ENGLISH)}, "words", "th"),
        ({"words": words("1,2,3,4,5,6,7,8")}, "words", "th"),
    ],
)
def test_the_view_carries_the_deck_and_its_language(settings, deck, language):
    table = Table(size=3, start=False, **settings)
    view = table.view(table.b)
    assert (view["deck"], view["language"]) == (deck, language)


def test_focus_cannot_bias_a_loto_draw():
    favoured = ("1", "2", "3", "4", "5")
    table = Table(1, variant="loto", focus=favoured)
    draws = Counter()
    for seed in range(1000):
        table.random = Random(seed)
        draws[table.resolve(MakeCall(table.a, table.turn)).effects[0].symbol in favoured] += 1
    assert draws[True] / 1000 == pytest.approx(5 / 90, abs=0.025)


def test_marks_on_trust_and_verified_marks_never_mix_in_one_game():
    for before, after in [("none", "host"), ("auto", "none")]:
        table = Table(variant="loto", calling=before)
        assert table.refusal(ChangeSettings(table.a, {"calling": after})) == "lobby_only"


def test_vowel_lengths_pair_up():
    pairs = {glyph: other_length(glyph)[0] for glyph in LETTERS if other_length(glyph)}
    assert (len(pairs), pairs["-ะ"], pairs["-อ"]) == (28, "-า", "เ-าะ")
    for vowel, partner in pairs.items():
        assert pairs[partner] == vowel
        assert {LETTERS[vowel].group, LETTERS[partner].group} == {"short", "long"}
