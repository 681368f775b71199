"""Reads whole words and phrases."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from thaibingo.shared.reading._doubts import is_doubtful
from thaibingo.shared.reading._parse import Path, parse
from thaibingo.shared.reading._script import SPOKEN_NAMES, WORD_LETTERS
from thaibingo.shared.reading._segment import find_words
from thaibingo.shared.reading._syllable import Syllable
from thaibingo.shared.reading._tables import abbreviations
from thaibingo.shared.reading._verdict import Read, by_rule, joined, weighed
from thaibingo.shared.text import tidy_word

MAX_LENGTH = 200

_RUN = re.compile(f"[{WORD_LETTERS}]+")
# However many times ๆ is written, it repeats once.
_RUN_AND_REPEAT = re.compile(f"([{WORD_LETTERS}]+)([^{WORD_LETTERS}]*ๆ)?")
# Hyphens part the syllables of a respelling, and ฯ ends a name that is cut short.
_READABLE = re.compile(f"[{WORD_LETTERS}][{WORD_LETTERS}ๆฯ ,!?‐–-]*")
# Dictionaries put this dot under the first letter of a cluster.
PHINTHU = "\u0e3a"
_AFTER_SPACE = re.compile(r"(?<=\S)\s+(?=[^\sๆฯ])")
# No syllable goes on past these places, however the word is said.
_PLAIN_EDGE = re.compile("(?=[เแโใไ])|(?<=[ะำ])")
# At the end of a compound, ๆ repeats these alone: ดีมากๆ.
_REPEATED_ALONE = re.compile("(?:มาก|จริง|เร็ว|ช้า|บ่อย|เบา|สุด|เล็ก|อื่น|ต่าง)$")


def read(word: str, spoken: str = "") -> tuple[Syllable, ...] | None:
    """The word's syllables, or None if the reader is unsure. A Thai `spoken` form overrides it."""
    found = read_word(word, spoken)
    return found.syllables if found else None


def read_word(word: str, spoken: str = "", *, dictionary: bool = True) -> Read | None:
    """As `read`, with where the reading comes from."""
    if max(len(word), len(spoken)) > MAX_LENGTH:
        return None
    written = _read(word, dictionary, trusted=False)
    if not _RUN.search(spoken):
        return written
    said = _read(spoken, dictionary, trusted=True)
    if said is None or (written and written.ipa == said.ipa):
        return said and written
    return Read(tuple(replace(each, source="respelled") for each in said.syllables), "rule")


def phonemes(text: str) -> str | None:
    """What the synthesiser takes: "kʰɔːM kʰwaːjM"."""
    found = read_word(text)
    return found.ipa if found else None


def sound_of(word: str, spoken: str = "") -> str:
    """A key that is equal for words that sound alike, such as ข้า and ค่า."""
    found = read_word(word, spoken)
    return found.ipa if found else tidy_word((spoken or word)[:MAX_LENGTH])


def pieces(word: str, *, dictionary: bool = True) -> tuple[str, ...]:
    """The word as given, cut after spaces and between syllables whose boundary is certain."""
    if len(word) > MAX_LENGTH:
        return (word,)
    cuts = {space.end() for space in _AFTER_SPACE.finditer(word)}
    for run in _RUN.finditer(word):
        if paths := parse(run[0]):
            certain = set.intersection(*map(_cuts, paths))
            if is_doubtful(run[0], paths[0]) or (dictionary and _is_overruled(run[0])):
                certain &= {edge.start() for edge in _PLAIN_EDGE.finditer(run[0])}
            cuts.update(run.start() + cut for cut in certain if cut < len(run[0]))
    return tuple(word[start:end] for start, end in pairwise([0, *sorted(cuts), len(word)]))


def _cuts(path: Path) -> set[int]:
    """A lone consonant stays with the syllable after it, and a linking one with the one before."""
    cuts = {unit.end for unit in path if unit.kind != "bare"}
    for unit in path:
        cuts.update(unit.start + cut for cut in unit.cuts)
    return cuts


def _is_overruled(run: str) -> bool:
    ruled, found = by_rule(run), weighed(run)
    return bool(ruled and found) and _texts(ruled) != _texts(found)


def _texts(found: Read | None) -> list[str]:
    return [syllable.text for syllable in found.syllables] if found else []


@lru_cache(maxsize=1024)
def _read(typed: str, dictionary: bool, trusted: bool) -> Read | None:
    text = tidy_word(typed).replace(PHINTHU, "")
    text = SPOKEN_NAMES.get(text, text)
    if dictionary and (short := abbreviations().get(text)):
        text = short.spoken
    if not _READABLE.fullmatch(text):
        return None
    reads = []
    for run, repeat in _RUN_AND_REPEAT.findall(text):
        found = _read_run(run, dictionary, trusted)
        if found is None:
            return None
        reads.append(found)
        if repeat:
            reads.append(_last_word(run, found) if dictionary else _last_beat(found))
    return joined(reads)


def _read_run(run: str, dictionary: bool, trusted: bool) -> Read | None:
    if not trusted:
        return weighed(run) if dictionary else by_rule(run)
    as_spelled = by_rule(run, trusted=True)
    if not dictionary or (as_spelled and len(as_spelled.syllables) == 1):
        return as_spelled
    return weighed(run) or as_spelled


def _last_word(run: str, whole: Read) -> Read:
    """What ๆ repeats."""
    alone = _REPEATED_ALONE.search(run)
    return weighed(alone[0] if alone else find_words(run)[-1].text) or _last_beat(whole)


def _last_beat(whole: Read) -> Read:
    """The last syllable, with the unstressed ones that lead into it."""
    syllables, start = whole.syllables, len(whole.syllables) - 1
    while start and syllables[start - 1].vowel == "-ะ" and not syllables[start - 1].final:
        start -= 1
    return Read(syllables[start:], whole.source)
