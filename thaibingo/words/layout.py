"""Where a table's words begin, and what each column holds."""

from dataclasses import dataclass

from thaibingo.words.headings import (
    LANGUAGES,
    Label,
    is_everyday_word,
    is_section,
    is_title,
    label_of,
)
from thaibingo.words.numbering import MARKER, is_number, is_numbering
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import Row, has_thai

_FIELDS = (Label.WORD, Label.MEANING, Label.SPOKEN)
_GLOSSES = {Label.MEANING, Label.SPOKEN}
_MOST_ROWS_ABOVE_A_HEADER = 20
_MOST_TITLE_ROWS = 3
# Fewer rows than this show no pattern for a first row to differ from.
_FEWEST_ROWS_FOR_A_PATTERN = 3


@dataclass(frozen=True, slots=True)
class Layout:
    rows: list[Row]
    columns: dict[Label, int]


def find_layout(rows: list[Row]) -> Layout:
    rows = [row for row in rows if len(row.cells) > 1 or not is_section(row.first)]
    at = find_header(rows)
    if at is None:
        return _by_position(_below_title(rows))
    header, body = rows[at], rows[at + 1 :]
    if len(header.cells) == 1 and _mostly_have_several_cells(body):
        return _by_position(body)
    # Two lists joined end to end repeat their header.
    if len(header.cells) > 1 or not is_everyday_word(header.first):
        body = [row for row in body if row.cells != header.cells]
    _require_named_columns(header, body)
    return Layout(body, _by_name(header))


def find_header(rows: list[Row]) -> int | None:
    top = rows[:_MOST_ROWS_ABOVE_A_HEADER]
    for at, row in enumerate(top):
        if _is_header_with_labels(row, top[:at], rows[at + 1 :]):
            return at
    for at, row in enumerate(top):
        if _is_header_with_one_label(row, top[:at], rows[at + 1 :]):
            return at
    return None


def _labels(row: Row) -> set[Label]:
    return {label for cell in row.cells.values() if (label := label_of(cell))}


def _thai_columns(row: Row) -> dict[int, bool]:
    return {column: has_thai(cell) for column, cell in row.cells.items()}


def _is_header_with_labels(row: Row, above: list[Row], below: list[Row]) -> bool:
    labels = _labels(row)
    if not above and (labels >= _GLOSSES or _repeats_a_label(row)):
        return True
    if len(labels) < 2 or not labels & {Label.WORD, Label.THAI, Label.VIETNAMESE}:
        return False
    # What is above a header is dropped, so it must not look like the words below.
    shape = _thai_columns(below[0] if below else row)
    alike = [each for each in above if _thai_columns(each) == shape and len(each.cells) > 1]
    alike = [each for each in alike if not is_title(each.first) and not is_title(each.text)]
    if alike and Label.WORD in labels and not row.after_gap:
        raise WordListError(Cause.TITLE_OR_WORD, alike[0].text, line=alike[0].line)
    return not alike or row.after_gap


def _repeats_a_label(row: Row) -> bool:
    return sum(cell == row.first for cell in row.cells.values()) > 1 and Label.WORD in _labels(row)


def _is_header_with_one_label(row: Row, above: list[Row], below: list[Row]) -> bool:
    """One label proves little: คำ and ไทย are also words."""
    names = [cell for cell in row.cells.values() if label_of(cell) in (Label.WORD, *LANGUAGES)]
    if len(names) != 1 or is_number(row.first):
        return False
    name = names[0]
    if below and is_title(name) and not has_thai(name) and _labels(below[0]) == {Label.WORD}:
        return False
    if _is_latin_above_thai(name, below) and name == row.first:
        return len(above) <= _MOST_TITLE_ROWS or not _is_among_words(above, below)
    if len(row.cells) > 1 and name != row.first and label_of(name) is not Label.WORD:
        return False
    is_below_title = all(is_title(each.text) for each in above) or (
        _is_set_apart([row, *below[:1]]) and len(above) <= _MOST_TITLE_ROWS
    )
    if not is_everyday_word(name):
        return is_below_title or len(above) <= 1
    if is_below_title and label_of(name) is Label.WORD and (len(row.cells) == 1 or name.isascii()):
        return name == row.first or not has_thai(row.first)
    if len(above) <= 1 and name == row.first:
        raise WordListError(Cause.TITLE_OR_WORD, name, line=row.line)
    return False


def _is_among_words(above: list[Row], below: list[Row]) -> bool:
    return any(
        not _is_latin_above_thai(row.first, below) and not is_title(row.text) for row in above
    )


def _is_latin_above_thai(text: str, below: list[Row]) -> bool:
    """Such a line is more likely a heading than a word."""
    is_thai_list = bool(below) and all(has_thai(row.text) for row in below)
    starts_in_thai = all(has_thai(row.first) or is_number(row.first) for row in below)
    return is_thai_list and starts_in_thai and not has_thai(text) and not is_number(text)


def _mostly_have_several_cells(rows: list[Row]) -> bool:
    return sum(len(row.cells) > 1 for row in rows) * 2 > len(rows)


def _by_name(header: Row) -> dict[Label, int]:
    named: dict[Label, int] = {}
    for column, cell in header.cells.items():
        label = label_of(cell)
        if label in _FIELDS and label in named:
            raise WordListError(Cause.REPEATED_COLUMN, cell, line=header.line)
        if label:
            named.setdefault(label, column)
    languages = [named[language] for language in LANGUAGES if language in named]
    for field in (Label.WORD, Label.MEANING):
        if field not in named and languages:
            named[field] = languages.pop(0)
    if Label.WORD not in named:
        raise WordListError(Cause.NO_WORD_COLUMN, header.text, line=header.line)
    return {field: named[field] for field in _FIELDS if field in named}


def _require_named_columns(header: Row, body: list[Row]) -> None:
    """A cell past the header's end most often means that a comma has shifted its row."""
    last = max(header.cells)
    for row in body:
        if max(row.cells) > last:
            raise WordListError(Cause.EXTRA_CELL, row.cells[max(row.cells)], line=row.line)


def _below_title(rows: list[Row]) -> list[Row]:
    for _ in range(_MOST_TITLE_ROWS):
        if len(rows) < 2 or not _is_title_row(rows[0], rows[1:]):
            break
        rows = rows[1:]
    if len(rows) > _FEWEST_ROWS_FOR_A_PATTERN and _may_be_title(rows[0], rows[1:]):
        raise WordListError(Cause.TITLE_OR_WORD, rows[0].text, line=rows[0].line)
    return rows


def _is_title_row(row: Row, below: list[Row]) -> bool:
    if len(row.cells) > 1 or _is_numbered(row):
        return False
    if is_title(row.first) or (len(below) > 1 and all(map(_is_numbered, below))):
        return True
    is_narrower = all(len(each.cells) > 1 for each in below)
    is_latin = _is_latin_above_thai(row.first, below)
    return _is_set_apart(below) + is_narrower + is_latin > 1


def _may_be_title(row: Row, below: list[Row]) -> bool:
    if _is_numbered(row):
        return False
    is_one_foreign_word = not row.text.isascii() and " " not in row.text
    if (_is_latin_above_thai(row.first, below) and not is_one_foreign_word) or all(
        map(_is_numbered, below)
    ):
        return True
    if len(row.cells) > 1:
        return bool(_labels(row) & _GLOSSES) and _thai_columns(row) != _thai_columns(below[0])
    if _labels(row) & _GLOSSES:
        return True
    return _is_set_apart(below) or all(len(each.cells) > 1 for each in below)


def _is_set_apart(rows: list[Row]) -> bool:
    """A blank line before the first of them, and none between them."""
    return rows[0].after_gap and not any(row.after_gap for row in rows[1:])


def _is_numbered(row: Row) -> bool:
    is_counter = is_number(row.first) and (len(row.cells) > 1 or not row.first.isdigit())
    return is_counter or MARKER.match(row.first) is not None


def _by_position(rows: list[Row]) -> Layout:
    """With no header the order is word, meaning, spoken, and a doubtful table is refused."""
    if len(rows) == 1 and _is_run_of_words(list(rows[0].cells.values())):
        words = [Row(rows[0].line, {0: cell}, False) for cell in rows[0].cells.values()]
        return Layout(words, {Label.WORD: 0})
    used = sorted({column for row in rows for column in row.cells})
    if len(used) > 1 and _is_numbering_column(rows, used[0], used[1]):
        used = used[1:]
    if len(used) > 1 and not _is_in_usual_order(rows, used):
        widest = max(rows, key=lambda row: len(row.cells))
        raise WordListError(Cause.UNCLEAR_COLUMNS, widest.text, line=widest.line)
    columns = {Label.WORD: used[0]} if used else {}
    if len(used) == 2 and used[1] - used[0] == 2 and all(map(has_thai, _column(rows, used[1]))):
        return Layout(rows, {**columns, Label.SPOKEN: used[1]})
    return Layout(rows, dict(zip(_FIELDS, used, strict=False)))


def _column(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column in row.cells]


def _is_run_of_words(cells: list[str]) -> bool:
    is_one_script = len(set(map(has_thai, cells))) == 1
    return is_one_script and len(cells) > 2


def _is_numbering_column(rows: list[Row], column: int, following: int) -> bool:
    cells = _column(rows, column)
    # Thai digits beside English are words to learn, and not numbering.
    is_lesson = all(map(has_thai, cells)) and not any(map(has_thai, _column(rows, following)))
    return is_numbering(cells) and not (is_lesson and all(map(str.isdigit, cells)))


def _is_in_usual_order(rows: list[Row], used: list[int]) -> bool:
    if len(used) > len(_FIELDS):
        return False
    words, *others = (_column(rows, column) for column in used)
    is_thai = [sum(map(has_thai, cells)) * 2 > len(cells) for cells in (words, *others)]
    if all(map(str.isascii, words)) and any(is_thai) and not all(map(is_number, words)):
        return False
    if len(others) == 2:
        # A spoken form is in its word's script, and three Thai columns may be a grid of words.
        is_grid = all(is_thai)
        return not is_grid and all(has_thai(cell) == is_thai[0] for cell in others[1])
    # A second cell on a few lines, in the same script, may be more of the word, or another.
    is_rare = len(others[0]) * 2 < len(words) and used[1] - used[0] == 1
    is_thai_pair = len(rows) == 1 and all(is_thai)
    return not (is_thai_pair or (is_rare and is_thai[0] == is_thai[1]))
