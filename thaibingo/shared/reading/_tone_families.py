"""Syllables that differ only in tone."""

from typing import get_args

from thaibingo.shared.reading._editions import LATEST_EDITION, Edition
from thaibingo.shared.reading._script import CLASSES, LED_BY_HO, MARKS, Tone
from thaibingo.shared.reading._shapes import read_syllable
from thaibingo.shared.reading._spelling import compose
from thaibingo.shared.reading._syllable import Syllable
from thaibingo.shared.text import tidy_word

# Ready sets for practice: each syllable stands for its `tone_family`.
TONE_SETS = {
    "mid": ("กา", "ปา", "ตี", "ดู", "โต"),
    "paired": ("คา", "ซี", "ทอ", "พู", "ฟา"),
    "leading": ("มา", "นา", "ยา", "ลี", "วอ"),
    "words": ("ไม้", "ข้าว", "เสือ", "ป่า", "หน้า"),
}

# The usual letter for the same sound in the other class.
_TWINS = {
    letter: twin
    for twin, letters in {
        "ข": "คฅฆ",
        "ฉ": "ชฌ",
        "ถ": "ทธฑฒ",
        "ผ": "พภ",
        "ฝ": "ฟ",
        "ส": "ซ",
        "ห": "ฮ",
        "ค": "ขฃ",
        "ช": "ฉ",
        "ท": "ถฐ",
        "พ": "ผ",
        "ฟ": "ฝ",
        "ซ": "สศษ",
        "ฮ": "ห",
    }.items()
    for letter in letters
} | {"ณ": "หน", "ฬ": "หล"}


def tone_family(syllable: Syllable | str, edition: Edition = LATEST_EDITION) -> tuple[str, ...]:
    """One spelling for each tone that can be written, from mid to rising, itself among them."""
    base = read_syllable(tidy_word(syllable)) if isinstance(syllable, str) else syllable
    if base is None:
        return ()
    by_tone: dict[Tone, Syllable] = {}
    for initial in _initials(base):
        for mark in ("", *MARKS):
            if member := compose(initial, base.vowel, base.final, mark):
                by_tone.setdefault(member.tone, member)
    if by_tone and read_syllable(base.text) == base:
        by_tone[base.tone] = base
    members = (by_tone[tone] for tone in get_args(Tone) if tone in by_tone)
    return tuple(member.text for member in members if not edition.leaves_out(member))


def _initials(base: Syllable) -> list[str]:
    """The low spelling comes first, since schools write the falling tone with it: ค่า."""
    initial = base.initial
    if initial in LED_BY_HO:
        return [initial, "ห" + initial]
    if CLASSES[initial[0]] == "mid":
        return [initial]
    twin = _TWINS[initial[0]] + initial[1:]
    return [initial, twin] if CLASSES[initial[0]] == "low" else [twin, initial]
