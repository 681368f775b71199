"""Weighs the rules against the dictionary, for one run of Thai letters.

The dictionary is good at where syllables part, and the rules are good at tones. Where they differ
on a tone that either could have right, there is no reading: a wrong one would be taught as fact.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from thaibingo.shared.reading._align import FORCED, fitted
from thaibingo.shared.reading._dictionary import Entry, entry
from thaibingo.shared.reading._doubts import (
    ends_without_a_vowel,
    is_doubtful,
    looks_english,
    may_be_foreign,
    may_link,
)
from thaibingo.shared.reading._parse import parse, syllables_of
from thaibingo.shared.reading._segment import find_words
from thaibingo.shared.reading._shapes import read_syllable
from thaibingo.shared.reading._sound import Sound, heard
from thaibingo.shared.reading._syllable import Syllable
from thaibingo.shared.reading._tables import known_words, meanings, unsettled_words

Source: TypeAlias = Literal["rule", "dictionary", "both"]
_WEAKEST_FIRST = ("dictionary", "rule", "both")

# Long by themselves, and short at the head of a compound.
_SHORTENED = ("น้ำ", "เจ้า", "เก้าอี้")
# A rarer word that turns up inside another is more likely there by chance.
_USES_OF_A_PART = 20
# So is one with fewer letters than this, unless it is an everyday word: บิ, กิ and นี in บิกินี.
_LONG_PART = 3


class Read(NamedTuple):
    syllables: tuple[Syllable, ...]
    source: Source

    @property
    def ipa(self) -> str:
        return " ".join(syllable.ipa for syllable in self.syllables)


def joined(reads: Iterable[Read]) -> Read:
    """One after another. The whole is as well founded as its weakest part."""
    groups, sources = zip(*reads, strict=True)
    *heads, last = (syllable for group in groups for syllable in group)
    source: Source = min(sources, key=_WEAKEST_FIRST.index)
    syllables = (replace(head, last=False) if head.last else head for head in heads)
    return Read((*syllables, last if last.last else replace(last, last=True)), source)


@lru_cache(maxsize=1024)
def by_rule(run: str, *, trusted: bool = False) -> Read | None:
    """With no dictionary. A respelling is `trusted` not to hide anything."""
    paths = parse(run)
    if not paths or (not trusted and is_doubtful(run, paths[0])):
        return None
    first, *rivals = (syllables_of(path) for path in paths)
    if any(_ipas(rival) != _ipas(first) for rival in rivals):
        return None
    return _as_one_word(first, "dictionary" if any(each.source for each in first) else "rule")


@lru_cache(maxsize=4096)
def weighed(run: str) -> Read | None:
    if run in unsettled_words():
        return None
    ruled = by_rule(run)
    if said := known_words().get(run):
        sounds = [heard(each.ipa) for each in map(read_syllable, said) if each]
        fit = fitted(run, sounds, has_lengths=True)
        return fit and joined([Read(fit.syllables, "dictionary")])
    found = entry(run)
    sounds = list(map(heard, found.sounds)) if found else []
    if ruled and ruled.source == "rule" and _are_said_as(ruled.syllables, sounds):
        return ruled._replace(source="both")
    fit = fitted(run, sounds) if sounds else None
    if fit and fit.strain < FORCED:
        listed = _as_one_word(fit.syllables, "dictionary")
        return _reconciled(run, ruled, listed) or _from_everyday_words(run)
    return _unlisted(run, ruled, found)


def _unlisted(run: str, ruled: Read | None, found: Entry | None) -> Read | None:
    """For a word that the dictionary lacks, or gives sounds that its letters can't have."""
    parts = [] if ruled and len(parse(run)[0]) == 1 else _parts(run)
    built = _built_from(parts)
    if ruled is None or (built and built.ipa != ruled.ipa):
        return built
    if run in meanings() or ruled.source != "rule":
        return ruled
    if found and _contradict(list(map(heard, found.sounds)), ruled.syllables):
        return _from_everyday_words(run)
    if built and all(part in meanings() for part in parts if len(part) < _LONG_PART):
        return ruled
    # Nothing vouches for it. If it is in use and yet in no dictionary, it is often from English.
    is_foreign = found and may_be_foreign(ruled.syllables)
    return None if is_foreign or ends_without_a_vowel(ruled.syllables) else ruled


def _contradict(sounds: Sequence[Sound], syllables: Sequence[Syllable]) -> bool:
    """Sounds that fit no letters still cast doubt, unless they are cut short or only misspelled."""
    sounds_differ = [sound[:3] for sound in sounds] != [syllable.sounds for syllable in syllables]
    tones_differ = [sound.tone for sound in sounds] != [heard(s.ipa).tone for s in syllables]
    return sounds_differ and tones_differ and len(sounds) >= len(syllables)


def _reconciled(run: str, ruled: Read | None, listed: Read) -> Read | None:
    paths = parse(run)
    if ruled is None:
        if any(
            _sounds_and_tones(syllables_of(path)) == _sounds_and_tones(listed.syllables)
            for path in paths
        ):
            # The dictionary's word from English was often only put through the same rules.
            return None if looks_english(run, paths[0]) else listed._replace(source="both")
        return None if any(map(_has_odd_tone, listed.syllables)) else listed
    if _sounds_and_tones(ruled.syllables) == _sounds_and_tones(listed.syllables):
        return ruled._replace(source="both") if ruled.source == "rule" else ruled
    if len(paths[0]) == 1 and paths[0][0].kind == "listed":
        return ruled
    if [each.sounds for each in ruled.syllables] != [each.sounds for each in listed.syllables]:
        return None if any(map(_has_odd_tone, listed.syllables)) else listed
    pairs = zip(ruled.syllables, listed.syllables, strict=True)
    disputed = [ours for ours, theirs in pairs if ours.tone != theirs.tone]
    is_plain = len(ruled.syllables) == 1 or all(each.mark or each.source for each in disputed)
    return ruled if is_plain else None


def _has_odd_tone(syllable: Syllable) -> bool:
    """Whether only the dictionary's word stands for the tone."""
    plain = read_syllable(syllable.text) if syllable.source else None
    return plain is not None and plain.sounds == syllable.sounds and plain.tone != syllable.tone


def _parts(run: str) -> list[str]:
    parts = [found.text for found in find_words(run, as_parts=True)]
    return parts if len(parts) > 1 and all(map(_is_word, parts)) else []


def _from_everyday_words(run: str) -> Read | None:
    parts = _parts(run)
    return _built_from(parts) if all(part in meanings() for part in parts) else None


def _built_from(parts: list[str]) -> Read | None:
    reads = [read for part in parts if (read := weighed(part))]
    if not parts or len(reads) < len(parts) or any(may_link(*pair) for pair in pairwise(parts)):
        return None
    whole = joined(reads)
    # Between the words of a phrase, น้ำ stays long.
    if len(parts) == 2 or parts[0] in _SHORTENED:
        return _as_one_word(whole.syllables, "dictionary")
    return whole._replace(source="dictionary")


def _is_word(text: str) -> bool:
    """Whether it is surely one, and not a letter or a fragment that the corpus counted."""
    found = entry(text)
    is_listed = found is not None and bool(found.sounds) and found.uses >= _USES_OF_A_PART
    return len(text) > 1 and (is_listed or text in meanings() or text in known_words())


def _as_one_word(syllables: Sequence[Syllable], source: Source) -> Read:
    heads = [
        replace(head, said_length=None) if (head.text + after.text).startswith(_SHORTENED) else head
        for head, after in pairwise(syllables)
    ]
    return joined([Read((*heads, syllables[-1]), source)])


def _sounds_and_tones(syllables: Sequence[Syllable]) -> list[object]:
    """All but the vowels' lengths, which the dictionary doesn't have right."""
    return [(syllable.sounds, syllable.tone) for syllable in syllables]


def _are_said_as(syllables: Sequence[Syllable], sounds: Sequence[Sound]) -> bool:
    """Again, whatever the vowels' lengths."""
    return [heard(each.ipa)[:4] for each in syllables] == [sound[:4] for sound in sounds]


def _ipas(syllables: Sequence[Syllable]) -> list[str]:
    return [syllable.ipa for syllable in syllables]
