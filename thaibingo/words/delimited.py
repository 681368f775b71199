"""Text to rows: CSV, TSV, and lists as people type them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from thaibingo.shared.constants import MAX_WORDS
from thaibingo.words.headings import is_title, label_of
from thaibingo.words.limits import MAX_FILLED_CELLS
from thaibingo.words.numbering import is_number, without_marker
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import Row, has_thai, tidy_rows

_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]")
_SEPARATOR_HINT = re.compile(r'\ufeff?"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_COMMENT = re.compile(r'\s*```|"?#+ +[^\s,;|]')
_QUOTED_OR_ENTITY = re.compile(r'"[^"]*"|&#?\w+;')
_CSV_SEPARATORS = "\t,;|，、"
# Typed lists have no quoting, so these split a line once: the word, then its meaning.
_TYPED_SEPARATORS = {
    "-": re.compile(r" [-–—] |(?<=[ก-๛])[-–—] ?(?=[A-Za-z]{2})"),
    "=": re.compile(r"=>?(?<=.{2})|→|->"),
    ":": re.compile(r":(?=\s*[^\s\d/])"),
}
_ANY_SEPARATOR = re.compile(
    "|".join([f"[{_CSV_SEPARATORS}]", *(f"({p.pattern})" for p in _TYPED_SEPARATORS.values())])
)
_THAI_THEN_LATIN = re.compile(r"([^A-Za-z]*[ก-๛]) +(?:\(([A-Za-z][^()]*)\)|([A-Za-z].*))")
_NO_SEPARATOR = "\x1f"
_MAX_LINES = 2 * MAX_FILLED_CELLS
_LINES_SAMPLED = 200
_SAMPLED_LENGTH = 300
_FEWEST_WORDS_IN_A_RUN = 4


def read_text(text: str) -> list[Row]:
    lines = _LINE_END.split(text.replace("\x00", ""))
    # A spreadsheet may export every empty row that was ever formatted.
    while len(lines) > 1 and not lines[-1].strip(" \t,;"):
        lines.pop()
    if len(lines) > _MAX_LINES:
        raise WordListError(Cause.TOO_MANY_WORDS, limit=MAX_WORDS)
    hint = _SEPARATOR_HINT.fullmatch(lines[0])
    if hint:
        lines[0] = ""
    lines = ["" if _COMMENT.match(line) else line for line in lines]
    separator = hint[1] if hint and hint[1] in _CSV_SEPARATORS else _find_separator(lines)
    if separator in _TYPED_SEPARATORS:
        rows = tidy_rows(_split_typed(lines, _TYPED_SEPARATORS[separator]))
    else:
        rows = tidy_rows(_split_csv(lines, separator))
    if separator == _NO_SEPARATOR:
        return _split_at_spaces(rows)
    _require_one_separator(rows, lines, separator)
    return rows


def _find_separator(lines: list[str]) -> str:
    """Each line votes for its first separator: a meaning may hold a comma, and a word seldom."""
    written = [line[:_SAMPLED_LENGTH] for line in lines if line.strip()][:_LINES_SAMPLED]
    sample = [_QUOTED_OR_ENTITY.sub("_", line) for line in written]
    for line in written:
        for separator in _CSV_SEPARATORS:
            labels = {label_of(cell) for cell in line.split(separator)} - {None}
            if len(labels) > 1:
                return separator
    sample = [line for line in sample if not is_title(line) or "\t" in line]
    votes = Counter(filter(None, map(_first_separator, sample)))
    tabbed = sum("\t" in line.strip() for line in sample)
    if not votes:
        return next(
            (each for each in "\t,;" if all(each in line for line in written)), _NO_SEPARATOR
        )
    separator, count = votes.most_common(1)[0]
    if tabbed >= count:
        return "\t"
    if separator in _TYPED_SEPARATORS and count * 2 <= len(sample):
        return next((each for each in _CSV_SEPARATORS if each in votes), _NO_SEPARATOR)
    return separator if count > _count_thai_then_latin(sample) else _NO_SEPARATOR


def _first_separator(line: str) -> str | None:
    found = _ANY_SEPARATOR.search(without_marker(line.strip()))
    if found is None:
        return line[-1] if line[-1] == "\t" else None
    return list(_TYPED_SEPARATORS)[found.lastindex - 1] if found.lastindex else found[0]


def _count_thai_then_latin(lines: list[str]) -> int:
    starts = (_ANY_SEPARATOR.split(without_marker(line.strip()), 1)[0] for line in lines)
    return sum(_THAI_THEN_LATIN.match(start) is not None for start in starts)


def _split_csv(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    padding = re.compile(f'" +(?={re.escape(separator)}|$)')
    reader = csv.reader(
        (padding.sub('"', line) + "\n" for line in lines),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        if '"' in lines[line - 1]:
            raise WordListError(Cause.BAD_QUOTES, line=line) from None
        # The cell is past the csv module's size limit. Passed on whole, it is refused as too long.
        yield line, [lines[line - 1]]
        yield from ((line + after, cells) for after, cells in _split_csv(lines[line:], separator))


def _split_typed(lines: list[str], separator: re.Pattern[str]) -> Iterator[tuple[int, list[str]]]:
    most_splits = 1
    for line, text in enumerate(lines, 1):
        cells = separator.split(without_marker(text.strip()))
        if is_number(cells[0].strip()) or all(map(label_of, cells)):
            most_splits = max(most_splits, len(cells) - 1)
        yield line, separator.split(without_marker(text.strip()), most_splits)


def _split_at_spaces(rows: list[Row]) -> list[Row]:
    """Thai puts no space inside a word, so one may separate words, or a word and its meaning."""
    if len(rows) == 1:
        words = rows[0].first.split()
        if len(words) >= _FEWEST_WORDS_IN_A_RUN and all(map(has_thai, words)):
            return tidy_rows((rows[0].line, [word]) for word in words)
    pairs = [_THAI_THEN_LATIN.fullmatch(row.first) for row in rows]
    if sum(map(bool, pairs)) * 2 <= len(rows):
        return rows
    split = []
    for row, pair in zip(rows, pairs, strict=True):
        cells = [pair[1], pair[2] or pair[3]] if pair else [row.first]
        if all(map(label_of, row.first.split())):
            cells = row.first.split()
        split.append(Row(row.line, dict(enumerate(cells)), row.after_gap))
    return split


def _require_one_separator(rows: list[Row], lines: list[str], separator: str) -> None:
    """Otherwise a line that uses another separator would become one long word."""
    split = [row for row in rows if len(row.cells) > 1]
    for row in rows:
        text = lines[row.line - 1].strip()
        if not split or row.line < split[0].line or len(row.cells) > 1 or '"' in text:
            continue
        # A spreadsheet's cells are copied with tabs and no quotes, commas and all.
        if separator == "\t" and not (has_thai(text) and re.search("[A-Za-z]", text)):
            continue
        if _first_separator(text) not in (None, separator) and not is_title(text):
            raise WordListError(Cause.MIXED_SEPARATORS, row.first, line=row.line)
