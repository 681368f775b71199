"""Measured on the committed MP3 files, which are what players hear."""

import numpy as np
import pytest

from tests.voices.sounds import decoded, levels_of, robot_clips, seconds_of
from thaibingo.shared.letters import LETTERS
from thaibingo.voices.audio import encode_mp3
from thaibingo.voices.phrases import PHRASES
from tools.voice_synth.__main__ import BUNDLED
from tools.voice_synth.articulation import articulate
from tools.voice_synth.lexicon import LEXICON
from tools.voice_synth.vocal_tract import RATE, sound

CLIPS = {**robot_clips("th"), **robot_clips("vi")}
VOWELS = [glyph for glyph, letter in LETTERS.items() if letter.kind == "vowel"]
# The table lists each short vowel just before its long one.
PAIRS = [(VOWELS[at - 1], v) for at, v in enumerate(VOWELS) if LETTERS[v].group == "long"]


def last_sound(clip):
    """The start and end, in hundredths of a second, of the sound after the last silence."""
    levels = levels_of(clip)
    loud = np.flatnonzero(levels > 0.06 * levels.max())
    starts = loud[np.diff(loud, prepend=-99) > 4]
    return starts[-1], loud[-1] + 1


def contour(clip):
    """The last sound's pitch at its start, middle and end, in semitones from 205 Hz."""
    samples, rate = decoded(clip)
    start, end = last_sound(clip)
    lags = np.arange(rate // 340, rate // 125)
    track = []
    for at in range(start * rate // 100, (end - 3) * rate // 100, rate // 100):
        frame = samples[at : at + rate * 3 // 100]
        match = np.correlate(frame, frame, "full")[len(frame) - 1 :]
        if match[lags].max() > 0.45 * match[0]:
            track.append(12 * np.log2(rate / lags[match[lags].argmax()] / 205))
    fifths = [np.median(part) for part in np.array_split(track, 5)]
    return fifths[0], fifths[2], fifths[4]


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


SHAPES = {
    "mid": lambda start, middle, end: abs(start) < 1 and abs(middle) < 1 and -2.5 < end < 0,
    "low": lambda start, middle, end: start > middle > end and middle < -2.5 and end < -4.5,
    "falling": lambda start, middle, end: min(start, middle) > 2.5 and end < middle - 4,
    "high": lambda start, middle, end: min(start, middle) > 0 and end > start + 2.5,
    "rising": lambda start, middle, end: middle < min(start, -2.5) and end > middle + 3.5,
    "ngang": lambda start, middle, end: start > 1 and np.ptp([start, middle, end]) < 1,
    "huyền": lambda start, middle, end: -1 > start > middle > end > -4.7,
    "sắc": lambda start, middle, end: abs(start) < 1 and end > start + 4,
    "hỏi": lambda start, middle, end: middle < -5 and middle + 1.5 < min(start, end),
    "nặng": lambda start, middle, end: start > middle > end and end < start - 2.5,
}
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


@pytest.mark.parametrize("phrase", ["คอ ระฆัง", "สะระ เอือะ", "ไม้ ตรี", "bảy mươi lăm"])
def test_the_tool_makes_the_committed_clips(phrase):
    """Compared as sound, since encoders differ in their bytes."""
    syllables = {**LEXICON["th"], **LEXICON["vi"]}[phrase]
    fresh = encode_mp3(sound(articulate(syllables)), RATE, kilobits=32)
    assert levels_of(fresh) == pytest.approx(levels_of(CLIPS[phrase]), abs=0.02)
