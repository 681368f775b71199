"""Reads whole words and phrases."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from thaibingo.shared.reading._doubts import is_doubtful
from thaibingo.shared.reading._parse import Path, parse, syllables_of
from thaibingo.shared.reading._script import SPOKEN_NAMES
from thaibingo.shared.reading._syllable import Syllable
from thaibingo.shared.text import tidy_word

MAX_LENGTH = 200

_LETTERS = "ก-ฮะ-\u0e39เ-ๅ\u0e47-\u0e4c"
_RUN = re.compile(f"[{_LETTERS}]+")
_RUN_OR_REPEAT = re.compile(f"[{_LETTERS}]+|ๆ")
# Hyphens part the syllables of a respelling, and ฯ ends a name that is cut short.
_READABLE = re.compile(f"[{_LETTERS}][{_LETTERS}ๆฯ ,!?‐–-]*")
# Dictionaries put this dot under the first letter of a cluster.
_PHINTHU = "\u0e3a"
_AFTER_SPACE = re.compile(r"(?<=\S)\s+(?=[^\sๆฯ])")
# No syllable goes on past these places, however the word is said.
_PLAIN_EDGE = re.compile("(?=[เแโใไ])|(?<=[ะำ])")
# Long by themselves, and short at the head of a compound.
_SHORTENED = ("น้ำ", "เจ้า", "เก้าอี้")


def read(word: str, spoken: str = "") -> tuple[Syllable, ...] | None:
    """The word's syllables, or None if the rules are unsure. A Thai `spoken` form overrides it."""
    if max(len(word), len(spoken)) > MAX_LENGTH:
        return None
    if not _RUN.search(spoken):
        return _read(word, trusted=False)
    syllables = _read(spoken, trusted=True)
    written = _read(word, trusted=False)
    if syllables is None or (written and _ipa(written) == _ipa(syllables)):
        return syllables and written
    return tuple(replace(syllable, source="respelled") for syllable in syllables)


def phonemes(text: str) -> str | None:
    """What the synthesiser takes: "kʰɔːM kʰwaːjM"."""
    syllables = read(text)
    return _ipa(syllables) if syllables else None


def sound_of(word: str, spoken: str = "") -> str:
    """A key that is equal for words that sound alike, such as ข้า and ค่า."""
    syllables = read(word, spoken)
    return _ipa(syllables) if syllables else tidy_word((spoken or word)[:MAX_LENGTH])


def pieces(word: str) -> tuple[str, ...]:
    """The word as given, cut after spaces and between syllables whose boundary is certain."""
    if len(word) > MAX_LENGTH:
        return (word,)
    cuts = {space.end() for space in _AFTER_SPACE.finditer(word)}
    for run in _RUN.finditer(word):
        if paths := parse(run[0]):
            certain = set.intersection(*map(_cuts, paths))
            if is_doubtful(run[0], paths[0]):
                certain &= {edge.start() for edge in _PLAIN_EDGE.finditer(run[0])}
            cuts.update(run.start() + cut for cut in certain if cut < len(run[0]))
    return tuple(word[start:end] for start, end in pairwise([0, *sorted(cuts), len(word)]))


def _cuts(path: Path) -> set[int]:
    """A lone consonant stays with the syllable after it, and a linking one with the one before."""
    cuts = {unit.end for unit in path if unit.kind != "bare"}
    for unit in path:
        cuts.update(unit.start + cut for cut in unit.cuts)
    return cuts


@lru_cache(maxsize=1024)
def _read(typed: str, trusted: bool) -> tuple[Syllable, ...] | None:
    text = tidy_word(typed).replace(_PHINTHU, "")
    text = SPOKEN_NAMES.get(text, text)
    if not _READABLE.fullmatch(text):
        return None
    syllables: list[Syllable] = []
    repeated: list[Syllable] = []
    for run in _RUN_OR_REPEAT.findall(text):
        if run == "ๆ":
            syllables += repeated
            continue
        path = _sure_path(run, trusted)
        if path is None:
            return None
        syllables += _in_compound(syllables_of(path))
        repeated = syllables[-_last_word_length(path) :]
    return (*(replace(syllable, last=False) for syllable in syllables[:-1]), syllables[-1])


def _in_compound(syllables: list[Syllable]) -> list[Syllable]:
    heads = [
        replace(head, said_length=None) if (head.text + after.text).startswith(_SHORTENED) else head
        for head, after in pairwise(syllables)
    ]
    return [*heads, syllables[-1]]


def _sure_path(run: str, trusted: bool) -> Path | None:
    paths = parse(run)
    if not paths or (not trusted and is_doubtful(run, paths[0])):
        return None
    if len(paths) > 1 and len({_ipa(tuple(syllables_of(path))) for path in paths}) > 1:
        return None
    return paths[0]


def _last_word_length(path: Path) -> int:
    """How many syllables ๆ repeats: the last, with the unstressed ones that lead into it."""
    count = len(path[-1].syllables)
    for unit in reversed(path[:-1]):
        if unit.syllables[-1].vowel != "-ะ" or unit.syllables[-1].final:
            break
        count += len(unit.syllables)
    return count


def _ipa(syllables: tuple[Syllable, ...]) -> str:
    return " ".join(syllable.ipa for syllable in syllables)
