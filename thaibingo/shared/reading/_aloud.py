"""Spelling a syllable aloud, as Thai schools do: กอ อา กา ไม้โท ก้า."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import TypedDict

from thaibingo.shared.reading._editions import is_obscene
from thaibingo.shared.reading._script import NAMES
from thaibingo.shared.reading._spelling import compose
from thaibingo.shared.reading._syllable import Syllable


class Step(TypedDict):
    text: str
    ipa: str


@lru_cache(maxsize=2048)
def spelled_aloud(syllable: Syllable) -> tuple[Step, ...]:
    """Consonants, vowel, final and the syllable they make; then the mark, and the whole."""
    steps = [_consonant(letter) for letter in syllable.leader + syllable.initial]
    steps.append(_vowel(syllable.vowel))
    if syllable.final:
        steps.append(_consonant(syllable.final))
    if syllable.mark:
        # On the way to an innocent word, such as ห้ำหั่น, the half-made one may not be.
        unmarked = _unmarked(syllable)
        steps += [] if is_obscene(unmarked["text"]) else [unmarked]
        steps.append(_mark(syllable.mark))
    whole: Step = {"text": syllable.said or syllable.text, "ipa": replace(syllable, last=True).ipa}
    # ฤ is its own name.
    return (whole,) if syllable.text == syllable.vowel else (*steps, whole)


def _consonant(letter: str) -> Step:
    return {"text": letter + "อ", "ipa": NAMES[letter][1].split()[0]}


@cache
def _vowel(vowel: str) -> Step:
    # The name without สระ before it, or ไม้ม้วน after it.
    text, ipa = NAMES[vowel]
    alone = compose("อ", vowel)
    return {"text": alone.text if alone else text.split()[1], "ipa": ipa.split()[2]}


def _unmarked(syllable: Syllable) -> Step:
    text = (syllable.said or syllable.text).replace(syllable.mark[1], "")
    return {"text": text, "ipa": replace(syllable, mark="", said_length=None, last=True).ipa}


def _mark(mark: str) -> Step:
    text, ipa = NAMES[mark]
    return {"text": text.replace(" ", ""), "ipa": ipa}
