"""Measured on the committed MP3 files, which are what players hear."""

import numpy as np
import pytest

from tests.voices.acoustics import SHAPES, contour, last_sound
from tests.voices.sounds import levels_of, robot_clips, seconds_of
from thaibingo.shared.letters import LETTERS
from thaibingo.voices.audio import encode_mp3
from thaibingo.voices.phrases import PHRASES
from tools.voice_synth.__main__ import BUNDLED
from tools.voice_synth.lexicon import LEXICON
from tools.voice_synth.robot import RATE, say

CLIPS = {**robot_clips("th"), **robot_clips("vi")}
VOWELS = [glyph for glyph, letter in LETTERS.items() if letter.kind == "vowel"]
# The table lists each short vowel just before its long one.
PAIRS = [(VOWELS[at - 1], v) for at, v in enumerate(VOWELS) if LETTERS[v].group == "long"]


@pytest.mark.parametrize(("language", "count"), [("th", 90), ("vi", 92)])
def test_every_call_has_a_small_clip_of_its_own(language, count):
    clips = robot_clips(language)
    assert list(clips) == list(PHRASES[language].values())
    assert len(set(clips.values())) == len(list((BUNDLED / language).glob("*.mp3"))) == count
    for clip in clips.values():
        assert len(clip) < 10_000
        assert 0.3 < seconds_of(clip) < 2.5
        assert levels_of(clip).max() > 0.1


def test_a_long_vowel_is_clearly_longer_than_its_short_one():
    assert len(PAIRS) == 14
    for pair in PAIRS:
        short, long = (np.ptp(last_sound(CLIPS[LETTERS[glyph].spoken])) for glyph in pair)
        # ฤ and ฦ run on from the สระ before them, which is then measured too.
        assert long - short >= 25, pair
        assert long / short > (1.5 if pair[0] in "ฤฦ" else 1.8), pair


EXAMPLES = {
    "mid": ["สะระ อา", "ปอ ปลา", "จอ จาน"],
    "low": ["สี่", "แปด", "กอ ไก่"],
    "falling": ["ห้า", "เก้า"],
    "high": ["ชอ ช้าง"],
    "rising": ["สอง", "สาม", "ฝอ ฝา"],
    "ngang": ["hai", "ba", "Kinh"],
    "huyền": ["Chờ", "mười"],
    "sắc": ["tám", "chín", "sáu"],
    "hỏi": ["bảy"],
    "nặng": ["một"],
}


@pytest.mark.parametrize("tone", SHAPES)
def test_each_tone_has_its_contour(tone):
    for phrase in EXAMPLES[tone]:
        measured = contour(CLIPS[phrase])
        assert SHAPES[tone](*measured), (phrase, measured)


@pytest.mark.parametrize("tone", ["mid", "low", "falling", "high", "rising"])
def test_no_thai_tone_could_pass_for_another(tone):
    measured = contour(CLIPS[EXAMPLES[tone][0]])
    assert [name for name in list(SHAPES)[:5] if SHAPES[name](*measured)] == [tone]


def test_the_synthesiser_makes_the_committed_clips():
    """Compared as sound, since encoders differ in their bytes."""
    phrases = {**LEXICON["th"], **LEXICON["vi"]}
    for phrase, samples in zip(phrases, say(list(phrases.values())), strict=True):
        fresh = encode_mp3(samples, RATE, kilobits=32)
        assert levels_of(fresh) == pytest.approx(levels_of(CLIPS[phrase]), abs=0.02), phrase
