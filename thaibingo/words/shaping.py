"""Gives a table one word to a row, and one thing to a cell, where no separator has done it."""

import re
from dataclasses import replace
from heapq import merge
from itertools import zip_longest
from statistics import median

from thaibingo.shared.constants import MAX_WORDS
from thaibingo.words.cells import with_cells_cut, with_romanisation_cut
from thaibingo.words.headings import is_section, is_title, label_of
from thaibingo.words.limits import check_size
from thaibingo.words.numbering import is_number, without_marker
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import Row, has_thai, language_of, mostly
from thaibingo.words.sounds import share_alike

_LINES_FOR_A_WORD = (2, 3, 4)
_BETWEEN_WORDS = re.compile(r"(?:,| [^\wก-๛])? (?=[ก-ฮเ-ไ])")
# A letter's name, a quantity, or something said politely.
ONE_PHRASE = re.compile(r"([ก-ฮ]อ?|สระ|\d+) \S+|.+ (ครับ|ค่ะ|คะ|ๆ)")


def reshaped(table: list[Row]) -> list[Row]:
    rows = [row for row in table if not row.is_note]
    notes = [each for row in table if row.is_note for each in _words_in_note(row)]
    check_size(len(notes))
    if len({row.text for row in rows}) > (max(_LINES_FOR_A_WORD) + 1) * MAX_WORDS:
        raise WordListError(Cause.TOO_MANY_WORDS, limit=MAX_WORDS)
    rows = with_cells_cut(_without_names([_without_marker(row) for row in rows]))
    rows = with_romanisation_cut(_folded(_unfolded(rows)))
    return list(merge(rows, notes, key=lambda row: row.line))


def _words_in_note(note: Row) -> list[Row]:
    """A note that may be a row of Thai words is asked about word by word."""
    words = re.split("[,;] ?| ", _without_marker(note).first)
    is_words = note.flaw and all(map(has_thai, words))
    return [replace(note, cells={0: word}) for word in words] if is_words else [note]


def _without_marker(row: Row) -> Row:
    text = without_marker(row.first)
    cells = row.cells | {min(row.cells): text}
    return row if text == row.first else replace(row, cells=cells, had_marker=True)


def _without_names(rows: list[Row]) -> list[Row]:
    """Row after row may name what follows, as in “Thai: แมว”."""
    named = {at: row for at, row in enumerate(rows) if len(row.cells) > 1 and label_of(row.first)}
    if len(named) * 2 <= len(rows) or len({row.first for row in named.values()}) * 2 > len(named):
        return rows
    rest = {at: replace(row, cells=dict([*row.cells.items()][1:])) for at, row in named.items()}
    return [rest.get(at, row) for at, row in enumerate(rows)]


def _unfolded(rows: list[Row]) -> list[Row]:
    """Thai puts no space inside a word, so lines with nothing but Thai may be rows of words."""
    listed = {at: row for at, row in enumerate(rows) if not _is_lone_title(row)}
    thai = {at: row for at, row in listed.items() if has_thai(row.text)}
    runs = {at: _BETWEEN_WORDS.split(row.text) for at, row in thai.items()}
    other_words = sum(len(row.text.split()) for at, row in listed.items() if at not in thai)
    if (
        sum(map(len, runs.values())) <= max(1.5 * len(runs), 2 * other_words)
        or mostly(ONE_PHRASE.fullmatch(row.text) for row in thai.values())
        or any(map(_shows_columns, listed.values()))
    ):
        return rows
    check_size(sum(map(len, runs.values())))
    if _are_glosses([*runs.values()]):
        is_cut = any(len(row.cells) > 1 for row in thai.values())
        cut = {} if is_cut else {at: dict(enumerate(run)) for at, run in runs.items()}
        return [replace(row, cells=cut.get(at, row.cells)) for at, row in enumerate(rows)]
    has_weeks = any(sum(map(is_section, row.cells.values())) > 1 for row in rows)
    if mostly(len(row.cells) == 2 for row in thai.values()) and not has_weeks:
        # “สระอา: กา ขา ตา” is a title and its words, but “กุญชร: ช้าง” is one word.
        if not mostly(len(run) > 3 for run in runs.values()):
            return rows
        runs = {at: _BETWEEN_WORDS.split([*r.cells.values()][-1]) for at, r in thai.items()}
    # A short first line that stands apart may be a title.
    if [row.after_gap for row in rows[1:3]] == [True, False] and len(runs.get(0, ())) < 3:
        runs.pop(0, None)
    return [
        replace(row, cells={0: word}, after_gap=row.after_gap and not nth)
        for at, row in enumerate(rows)
        for nth, word in enumerate(runs.get(at, [row.text]))
    ]


def _shows_columns(row: Row) -> bool:
    """By their names, by a gap between blocks, or by anything that is not a Thai word."""
    texts, width = row.cells.values(), 1 + max(row.cells) - min(row.cells)
    is_mixed = any(is_number(text) or not has_thai(text) for text in texts)
    return width > 1 and (is_mixed or width > len(texts) or all(map(label_of, texts)))


def _is_lone_title(row: Row) -> bool:
    return all(map(is_title, row.cells.values()))


def _are_glosses(runs: list[list[str]]) -> bool:
    """Whether words are followed by their names, a respelling, or something far longer."""
    first, *others = ({at: r[n] for at, r in enumerate(runs) if n < len(r)} for n in range(3))
    usual = median(map(len, first.values()))
    return len(runs) > 1 and (
        (len(runs[0]) > 1 and all(map(label_of, runs[0])))
        or sum(share_alike(first, each) > 0.5 for each in others) == 1
        or any(median(map(len, each.values())) > 2 * usual + 3 for each in others if each)
    )


def _folded(rows: list[Row]) -> list[Row]:
    """A word on several lines shows as languages that take turns."""
    listed = [row for row in rows if not _is_lone_title(row)]
    has_gaps = sum(row.after_gap for row in listed[1:]) < len(listed) - 2
    starts = [at for at, row in enumerate(listed) if not at or (has_gaps and row.after_gap)]
    paragraphs = [listed[start:end] for start, end in zip_longest(starts, starts[1:])]
    for lines in _LINES_FOR_A_WORD:
        words = [p[at : at + lines] for p in paragraphs if p[1:] for at in range(0, len(p), lines)]
        is_even = all(len(each) % lines == 0 or len(each) < lines for each in paragraphs)
        if is_even and len(words) > 1 and _take_turns(words):
            width = 1 + max(max(row.cells) for row in listed)
            joined = {id(word[0]): _joined(word, width) for word in words}
            later = {id(row) for word in words for row in word[1:]}
            return [joined.get(id(row), row) for row in rows if id(row) not in later]
    return rows


def _take_turns(words: list[list[Row]]) -> bool:
    turns = [[row for row in turn if row] for turn in zip_longest(*words)]
    found = [{language_of(row.first) for row in turn} for turn in turns]
    if sum(any(len(row.cells) > 1 for row in turn) for turn in turns) > 1:
        return False
    if thai := [each for each in found if "th" in each]:
        return len(thai) < len(found) and all(each == {"th"} for each in thai)
    return all([each - {""} for each in found].count({language}) for language in ("vi", "other"))


def _joined(lines: list[Row], width: int) -> Row:
    cells = {at * width + c: text for at, row in enumerate(lines) for c, text in row.cells.items()}
    return replace(lines[0], cells=cells)
