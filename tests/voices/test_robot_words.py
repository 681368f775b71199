"""The robot's words, measured on the samples that the page's synthesiser makes."""

from itertools import product

import numpy as np
import pytest

from tests.voices.acoustics import SHAPES, contour, formants_at, last_sound, voice_onset_time
from tests.voices.sounds import levels_of, seconds_of, wav
from thaibingo.shared.reading import phonemes
from thaibingo.voices.piper_phonemes import PHONEMES
from tools.voice_synth.listen import words_of
from tools.voice_synth.robot import RATE, say

TONES = dict(zip("MLFHR", SHAPES, strict=False))
RHYMES = {"live": ["aː", "iːn", "am", "uaj"], "dead": ["aːp", "uːt", "ak", "it", "oʔ"]}
VOWELS = "ieɛɯɤauoɔ"
CLUSTERS = ["kr", "kl", "kw", "kʰr", "kʰl", "kʰw", "pr", "pl", "pʰr", "pʰl", "tr"]
ONSETS = ["b", "p", "pʰ", "d", "t", "tʰ", "k", "kʰ", "tɕ", "tɕʰ", *"sfhmnŋjwlrʔ", *CLUSTERS]
SOUNDS = [
    *(f"p{rhyme}{tone}" for rhymes in RHYMES.values() for rhyme, tone in product(rhymes, TONES)),
    *(f"t{v}{length}{coda}M" for v, length, coda in product(VOWELS, ("", "ː"), ("", *"ptk"))),
    *(f"{onset}aːM" for onset in ONSETS),
    *(f"ta{length}{coda}M" for length, coda in product(("", "ː"), "mnŋjw")),
    *("taL kaːM", "taːM kaːM", "taʔL kaːM", "tiL kaːM", "tiH kaːM", "kaːM", "taːM taːM"),
    *(f"taː{tone} kaːM" for tone in TONES),
]


@pytest.fixture(scope="module")
def clips():
    return {ipa: wav(samples, RATE) for ipa, samples in zip(SOUNDS, say(SOUNDS), strict=True)}


def length_of(clip):
    """Of its last sound, in seconds."""
    return np.ptp(last_sound(clip)) / 100


@pytest.mark.parametrize("rhyme", RHYMES["live"] + RHYMES["dead"])
def test_every_tone_is_nearest_its_own_contour_on_live_and_dead_syllables(clips, rhyme):
    models = {tone: np.array(contour(clips[f"paː{tone}"])) for tone in TONES}
    for tone, name in TONES.items():
        assert SHAPES[name](*models[tone]), (name, models[tone])
        measured = contour(clips[f"p{rhyme}{tone}"])
        distances = sorted((np.linalg.norm(measured - model), t) for t, model in models.items())
        assert distances[0][1] == tone, (name, measured)
        assert distances[0][0] < 0.6 * distances[1][0], (name, measured)


@pytest.mark.parametrize("coda", ["", "p", "t", "k"])
def test_a_long_vowel_lasts_much_longer_than_its_short_one(clips, coda):
    for vowel in VOWELS:
        short, long = (length_of(clips[f"t{vowel}{length}{coda}M"]) for length in ("", "ː"))
        assert long / short > 1.7, (vowel, short, long)


def test_no_vowel_could_pass_for_another(clips):
    places = {vowel: np.log(formants_at(clips[f"t{vowel}ːM"], 0.25)[:2]) for vowel in VOWELS}
    for one, other in product(VOWELS, repeat=2):
        assert one == other or np.linalg.norm(places[one] - places[other]) > 0.18, (one, other)


@pytest.mark.parametrize("stop", ["p", "t", "k", "tɕ"])
def test_aspiration_delays_the_voice(clips, stop):
    plain, aspirated = (voice_onset_time(clips[f"{stop}{puff}aːM"]) for puff in ("", "ʰ"))
    assert plain < (0.05 if stop == "tɕ" else 0.035)
    assert aspirated > max(0.07, plain + 0.05)


@pytest.mark.parametrize(("voiced", "plain"), ["bp", "dt"])
def test_a_voiced_stop_hums_before_it_opens(clips, voiced, plain):
    def hum(stop):
        levels = levels_of(clips[f"{stop}aːM"]) / levels_of(clips[f"{stop}aːM"]).max()
        return (np.argmax(levels > 0.5) - np.argmax(levels > 0.02)) / 100

    assert hum(voiced) > hum(plain) + 0.06


def test_a_final_stop_shows_its_place_and_cuts_the_vowel_off(clips):
    def closing(coda):
        clip = clips[f"taː{coda}M"]
        return formants_at(clip, last_sound(clip)[1] / 100 - 0.025)

    (_, p2, _), (_, t2, t3), (_, k2, k3) = map(closing, "ptk")
    assert p2 + 200 < min(t2, k2)
    assert k3 - k2 < t3 - t2 - 250
    for coda in "ptk":
        assert length_of(clips[f"taː{coda}M"]) < length_of(clips["taːM"]) - 0.1


def test_a_final_nasal_or_glide_is_heard_and_is_longer_after_a_short_vowel(clips):
    def murmur(clip):
        moments = np.arange(0.1, last_sound(clip)[1] / 100 - 0.02, 0.01)
        return sum(formants_at(clip, moment)[0] < 550 for moment in moments) / 100

    for coda in "mnŋjw":
        assert murmur(clips[f"ta{coda}M"]) > murmur(clips[f"taː{coda}M"]) + 0.05 > 0.1, coda
    assert murmur(clips["taːM"]) == 0


def test_a_cluster_adds_its_second_consonant(clips):
    for cluster in CLUSTERS:
        added = seconds_of(clips[f"{cluster}aːM"]) - seconds_of(clips[f"{cluster[:-1]}aːM"])
        assert 0.03 < added < 0.1, cluster
    assert len({clips[f"{onset}aːM"] for onset in ONSETS}) == len(ONSETS)


def test_a_word_stresses_its_last_syllable_and_weakens_a_short_a(clips):
    def first_syllable(ipa):
        samples = np.frombuffer(clips[ipa][44:], "<i2") / 32768
        return wav(samples[: (last_sound(clips[ipa])[0] - 4) * RATE // 100], RATE)

    weak, full = (length_of(first_syllable(ipa)) for ipa in ("taL kaːM", "taːM kaːM"))
    assert 2 * weak < full < 0.8 * length_of(clips["taːM taːM"])
    assert clips["taʔL kaːM"] == clips["taL kaːM"]
    assert np.abs(contour(first_syllable("taL kaːM"))).max() < 1.5
    assert contour(first_syllable("tiH kaːM"))[1] > contour(first_syllable("tiL kaːM"))[1] + 3
    joined = [np.array(contour(first_syllable(f"taː{tone} kaːM"))) for tone in TONES]
    for one, other in product(range(5), repeat=2):
        assert one == other or np.abs(joined[one] - joined[other]).max() > 2, (one, other)


def test_it_says_whatever_the_reader_is_sure_of():
    loans = ["ฟรี", "บล็อก", "ดรีม", "กอล์ฟ", "แก๊ส", "ฟุตบอล", "สตางค์", "ฤดู", "เด็กๆ", "เปรี๊ยะ"]
    readings = list(filter(None, map(phonemes, [*loans, *words_of("tune"), *words_of("report")])))
    assert len(readings) > 140
    assert all(map(PHONEMES.fullmatch, readings))
    for samples in say(readings):
        assert 0.15 < len(samples) / RATE < 2
        assert 0.5 < np.abs(samples).max() <= 0.9


def test_it_refuses_what_is_not_phonemes():
    with pytest.raises(ValueError, match="can't say 'แมว'"):
        say(["mɛːwM", "แมว"])
