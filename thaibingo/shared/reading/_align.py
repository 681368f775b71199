"""Fits a dictionary's sounds to a word's letters, so that each syllable can still be explained."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from thaibingo.shared.reading._script import CLASSES, FINAL_SOUNDS, INITIAL_SOUNDS, is_edge
from thaibingo.shared.reading._shapes import bare, lends_to, units_at
from thaibingo.shared.reading._sound import Sound, heard, respelled, with_length
from thaibingo.shared.reading._syllable import Syllable

_LAST_LETTER = re.compile("[ก-ฮ][\u0e34\u0e38]?$")
_LONGEST_SYLLABLE = 9
# What it costs for letters to be said otherwise than by the rules.
_UNWRITTEN, _UNUSUAL, FORCED = 1, 2, 10
_OTHER_ONSETS = {"ฤ": "r", "ฑ": "d"}
# Letters that are often silent, or said as others.
_SILENT = [
    (re.compile(letters), said)
    for letters, said in (
        ("(?<=^[เแโไ])ทร|^ทร", "ซ"),
        ("(?<=[จซศส])ร", ""),
        ("^อย", "หย"),
        ("(?<=[ก-ฮ])ฤ", "ร\u0e34"),
        ("(?<=.[ก-ฮ])[ร\u0e34\u0e38]$|[ก-ฮ]{1,2}[\u0e34\u0e38]?\u0e4c$", ""),
        ("(?<=.)[รห](?=[ก-ฮ]$)", ""),
    )
]


class Fit(NamedTuple):
    syllables: tuple[Syllable, ...]
    # FORCED or more where some letters hardly account for their sound.
    strain: int


class _Step(NamedTuple):
    end: int
    strain: int
    # Each syllable's letters, and how the rules would read them.
    pieces: tuple[tuple[str, Syllable | None], ...]


def fitted(word: str, sounds: Sequence[Sound], *, has_lengths: bool = False) -> Fit | None:
    """None if these can't be its sounds. Unless it `has_lengths`, the spelling gives those."""
    # By how many sounds they have used, and then by how many letters.
    ways: list[dict[int, _Step]] = [{0: _Step(0, 0, ())}, *({} for _ in sounds)]
    for used in range(len(sounds)):
        for way in ways[used].values():
            for step in _steps(word, way.end, sounds[used:]):
                longer = _Step(step.end, way.strain + step.strain, way.pieces + step.pieces)
                rivals = ways[len(longer.pieces)]
                if step.end not in rivals or longer.strain < rivals[step.end].strain:
                    rivals[step.end] = longer
    best = ways[-1].get(len(word))
    if best is None:
        return None
    syllables: list[Syllable] = []
    for (text, regular), sound in zip(best.pieces, sounds, strict=True):
        if regular and not has_lengths:
            sound = sound._replace(length=regular.length)
        if not (syllable := _explained(text, regular, sound, syllables[-1:])):
            return None
        syllables.append(syllable)
    return Fit(tuple(syllables), best.strain)


def _steps(word: str, at: int, sounds: Sequence[Sound]) -> Iterator[_Step]:
    sound = sounds[0]
    if before := _LAST_LETTER.search(word[:at]):
        yield from _said_again(word, at, before[0], sound)
    if at == len(word):
        return
    for unit in units_at(word, at):
        pieces = tuple((each.text, each) for each in unit.syllables)
        if [each.sounds for each in unit.syllables] == [each[:3] for each in sounds[: len(pieces)]]:
            yield _Step(unit.end, 0, pieces)
        # The next letter is also this one's final: ยุติ.
        elif (*unit.syllables[0].sounds, FINAL_SOUNDS.get(word[unit.end : unit.end + 1])) == (
            *sound[:2],
            "",
            sound.coda,
        ) and len(pieces) == 1:
            yield _Step(unit.end, _UNUSUAL, pieces)
    letter = word[at]
    if sound[:3] in ((INITIAL_SOUNDS.get(letter), vowel, "") for vowel in "aɔ"):
        yield _Step(
            at + 1, _UNWRITTEN if sound.vowel == "a" else _UNUSUAL, ((letter, bare(letter)),)
        )
    for end in range(at + 1, min(at + _LONGEST_SYLLABLE, len(word)) + 1):
        if is_edge(word, end) and (strain := _loose_fit(word[at:end], sound)):
            yield _Step(end, strain, ((word[at:end], None),))


def _said_again(word: str, at: int, letters: str, sound: Sound) -> Iterator[_Step]:
    """A final that also begins the next syllable: ผลไม้, ประวัติศาสตร์, อัตรา, จักรวาล."""
    if not sound.onset.startswith(INITIAL_SOUNDS.get(letters[0], "r")):
        return
    if not sound.coda and sound.length == "short" and sound.onset == INITIAL_SOUNDS.get(letters[0]):
        alone = next(units_at(letters, 0)).syllables[0] if letters[1:] else bare(letters)
        if alone.sounds == sound[:3]:
            yield _Step(at, _UNWRITTEN, ((letters, alone),))
    if word[at : at + 1] in ("ร", "ล") and sound[1:3] == ("a", "") and sound.onset[-1] in "rl":
        yield _Step(at + 1, _UNUSUAL, ((word[at], None),))
    for unit in units_at(word, at - 1):
        if unit.end > at and [each.sounds for each in unit.syllables] == [sound[:3]]:
            yield _Step(unit.end, _UNUSUAL, ((word[at : unit.end], None),))


def _loose_fit(text: str, sound: Sound) -> int:
    """The strain of reading these letters so, or 0 if they don't even begin with the sound."""
    for plain in _without_silent_letters(text):
        for unit in units_at(plain, 0):
            if unit.end == len(plain) and [each.sounds for each in unit.syllables] == [sound[:3]]:
                return _UNUSUAL
    onsets = "".join(_OTHER_ONSETS.get(c, "") + INITIAL_SOUNDS.get(c, "") for c in text[:3])
    return FORCED + len(text) ** 2 // 8 if sound.onset[0] in onsets else 0


def _without_silent_letters(text: str) -> Iterator[str]:
    for letters, said in _SILENT:
        if (plain := letters.sub(said, text)) not in (text, ""):
            yield (text := plain)


def _explained(
    text: str, regular: Syllable | None, sound: Sound, before: Sequence[Syllable]
) -> Syllable | None:
    """By the rules if they give this sound, and otherwise by a respelling."""
    if regular and regular.sounds == sound[:3]:
        lenders = [each.text for each in before if each.text in CLASSES]
        lenders = [letter for letter in lenders if lends_to(letter, regular.initial)]
        for lender in (regular.lender, "", *lenders):
            syllable = with_length(replace(regular, lender=lender), sound.length)
            if heard(syllable.ipa) == sound:
                return syllable
    plain = respelled(sound)
    return plain and replace(plain, text=text, said=plain.text, source="irregular")
