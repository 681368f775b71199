"""What each column holds, going by its header, or else by what is written in it."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from statistics import fmean

from thaibingo.shared.reading import meanings_of
from thaibingo.words.cells import PART_OF_SPEECH
from thaibingo.words.headings import LANGUAGES, Label
from thaibingo.words.numbering import is_number, is_numbering
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import PICTURE, NotText, has_thai, language_of, mostly
from thaibingo.words.sounds import share_alike


class Role(StrEnum):
    WORD = "word"
    MEANING = "meaning"
    SPOKEN = "spoken"
    ROMAN = "roman"
    PICTURE = "picture"
    IGNORED = "ignored"


_NAMED = {Label[role.name]: role for role in Role if role is not Role.IGNORED}
_IPA = re.compile(r"^/.*/$|[ɐ-ʯˈː]")
# Spellings that no romanisation of Thai has.
_NOT_ROMANISED = re.compile(
    r"[qvxz]|c(?!h)|ff|ll|(?:[fls]|[^o]r|n[dkt]|[aeiou][^aeiou\W]e)\b", re.I
)
_ENGLISH_WORD = re.compile("[a-z]+")
_NOT_FOR_A_BOARD = re.compile(rf"{PART_OF_SPEECH}|https?://\S+|\S+\.(mp3|jpe?g|png)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Column:
    at: int
    # By the row's place in the table.
    cells: dict[int, str]
    label: Label | None

    @property
    def texts(self) -> list[str]:
        return list(self.cells.values())

    @property
    def is_thai(self) -> bool:
        return mostly(map(has_thai, self.texts))


def parse_roles(text: str) -> list[Role]:
    """From “word, meaning, ignored”."""
    try:
        return [Role(name) for name in text.casefold().replace(",", " ").split()]
    except ValueError:
        raise WordListError(Cause.UNKNOWN_ROLE, text[:200]) from None


def roles_of(columns: list[Column]) -> tuple[dict[int, Role], Cause | None]:
    """The likeliest roles, and why they are in doubt. Each word column begins a block."""
    variety = max((len(set(column.texts)) for column in columns), default=0)
    useful = [column for column in columns if not _is_spare(column, columns, variety)]
    roles: dict[int, Role] = {}
    doubts = [_assign(block, roles) for block in _blocks(useful)]
    return roles, next(filter(None, doubts), None)


def _is_spare(column: Column, columns: list[Column], variety: int) -> bool:
    """Numbering, dates, parts of speech, links, a copy, or a category that many rows share."""
    texts = column.texts
    if column.label or len(columns) == 1:
        return column.label is Label.UNUSED
    # Thai digits beside English are words to learn, and not numbering.
    if column.is_thai and all(map(str.isdigit, texts)) and sum(c.is_thai for c in columns) == 1:
        return False
    is_figures = all(is_number(text) or isinstance(text, NotText) for text in texts)
    is_category = len(set(texts)) * 2 <= min(len(texts), variety) and len(texts) > 2
    return (
        (column is not columns[-1] and is_numbering(texts))
        or (len(columns) > 2 and (is_figures or is_category))
        or any(other.at < column.at and other.cells == column.cells for other in columns[:9])
        or mostly(map(_NOT_FOR_A_BOARD.fullmatch, texts))
    )


def _blocks(columns: list[Column]) -> list[list[Column]]:
    """Lists side by side show as columns that repeat."""
    language = "th" if any(column.is_thai for column in columns) else "vi"
    kinds = [c.label or mostly(language_of(t) == language for t in c.texts) for c in columns]
    is_one_line = len(columns) > 2 and all(len(column.cells) == 1 for column in columns)
    for width in range(1, len(columns) // 2 + 1):
        if kinds[:width] * (len(columns) // width) == kinds:
            blocks = [columns[start : start + width] for start in range(0, len(columns), width)]
            is_spaced = all(right[0].at - left[-1].at > 1 for left, right in pairwise(blocks))
            # A respelling, or an example with its translation, repeats the pattern too.
            first, second = columns[0], columns[width]
            is_example = mostly(
                first.cells.get(at, "\0") in text for at, text in second.cells.items()
            )
            is_gloss = is_example or share_alike(first.cells, second.cells) > 0.5
            if is_one_line or first.label or ((len(set(kinds)) > 1 or is_spaced) and not is_gloss):
                return blocks
    return [columns] if columns else []


def _assign(block: list[Column], roles: dict[int, Role]) -> Cause | None:
    named = {column.at: _NAMED[column.label] for column in block if column.label in _NAMED}
    roles |= named
    roles |= {
        c.at: Role.PICTURE for c in block if block[1:] and mostly(map(PICTURE.fullmatch, c.texts))
    }
    # Thai is the word, unless it only spells out figures. Otherwise the first column is.
    free = sorted((c for c in block if c.at not in roles), key=lambda c: c.label not in LANGUAGES)
    thai = [c for c in free if c.is_thai and not all(map(is_number, free[0].texts))]
    words = next(iter([c for c in block if c.label is Label.WORD] or thai or free), None)
    if words is None:
        return Cause.NO_WORD_COLUMN
    roles[words.at] = Role.WORD
    others = [column for column in free if column is not words]
    needs_meaning = Role.MEANING not in named.values()
    for column in others:
        if role := _by_sound(column, words, is_only=needs_meaning and len(others) == 1):
            roles[column.at] = role
    left = [column for column in others if column.at not in roles]
    if needs_meaning and not left and (loanwords := _loanwords(others, words, roles)):
        roles[loanwords.at] = Role.MEANING
        return Cause.UNCLEAR_COLUMNS
    doubt = _assign_meaning(left, words, roles) if needs_meaning and left else None
    return Cause.REPEATED_COLUMN if repeated(block) else doubt


def repeated(columns: list[Column]) -> list[int]:
    """Those whose names claim the same part of an entry."""
    counts, once = Counter(c.label for c in columns), (Label.WORD, Label.MEANING, *LANGUAGES)
    return [column.at for column in columns if column.label in once and counts[column.label] > 1]


def _by_sound(column: Column, words: Column, *, is_only: bool) -> Role | None:
    share = 0 if column.label else share_alike(words.cells, column.cells)
    if not column.is_thai and mostly(map(_IPA.search, column.texts)):
        return Role.IGNORED if words.is_thai and share < 0.3 else Role.ROMAN
    # A lone column is likelier a meaning: ลาว is “Laos”, and แมว in Vietnamese is “mèo”.
    may_be_meaning = (
        not words.is_thai or len(column.cells) < 3 or mostly(map(str.istitle, column.texts))
    )
    if share <= (0.8 if is_only else 0.45) or (is_only and may_be_meaning and not column.is_thai):
        return None
    return Role.SPOKEN if column.is_thai == words.is_thai else Role.ROMAN


def _loanwords(columns: list[Column], words: Column, roles: dict[int, Role]) -> Column | None:
    """A meaning may sound like its word, as พิซซ่า does like “pizza”."""
    alike = [c for c in columns if words.is_thai and roles[c.at] is Role.ROMAN]
    foreign = {c.at: fmean(bool(_NOT_ROMANISED.search(t)) for t in c.texts) for c in alike}
    plain = [column for column in alike if mostly(map(str.isascii, column.texts))]
    column = max(reversed(plain), key=lambda column: foreign[column.at], default=None)
    if column and (len(alike) > 1 or foreign[column.at] >= 0.2 or _may_translate(column, words)):
        return column
    return None


def _may_translate(column: Column, words: Column) -> bool:
    """Spelling can't tell “soda” from a romanisation, but a word's meaning can rule it out."""
    agrees = [
        set(_ENGLISH_WORD.findall(text.casefold()))
        <= set(_ENGLISH_WORD.findall(known["en"].casefold()))
        for at, text in column.cells.items()
        if (known := meanings_of(words.cells.get(at, "")))
    ]
    return fmean(agrees) >= 0.5 if agrees else all(map(str.isalpha, column.texts))


def _assign_meaning(left: list[Column], words: Column, roles: dict[int, Role]) -> Cause | None:
    column = min(left, key=lambda c: (c.label is None, c.is_thai == words.is_thai))
    # In the word's own script it may be more of the word, more words, or an example.
    is_odd = column.is_thai == words.is_thai and (
        len(column.cells) * 2 < len(words.cells)
        or (words.is_thai and (len(words.cells) == 1 or Role.ROMAN in roles.values()))
    )
    roles[column.at] = Role.MEANING
    return Cause.UNCLEAR_COLUMNS if (len(left) > 1 or is_odd) and not column.label else None
