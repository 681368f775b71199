"""The rows of a table that are not words: its header, and titles, headings and notes.

Their texts may also be words (คำ, ไทย, “back”), so it takes two signs to leave one out.
"""

from itertools import islice
from statistics import median_high

from thaibingo.words.headings import (
    Label,
    hinted_label,
    is_banner,
    is_everyday_word,
    is_section,
    is_title,
    label_of,
)
from thaibingo.words.numbering import is_numbered
from thaibingo.words.rows import Row, has_thai, mostly

_MOST_ROWS_ABOVE_A_HEADER = 20


def asides(rows: list[Row]) -> set[int]:
    """Notes, banners, and lines such as “Unit 2: Food”, unless every word names its unit."""
    sections = [is_section(" ".join(row.cells.values())) for row in rows]
    most_cells = 1 if mostly(sections) else 2
    return {
        at
        for at, row in enumerate(rows)
        if row.is_note
        or all(map(is_banner, row.cells.values()))
        or (sections[at] and len(row.cells) <= most_cells)
    }


def header_of(rows: dict[int, Row]) -> tuple[int | None, list[int]]:
    """The header, and the rows down to it that may be words all the same."""
    table, header, like_words = list(rows.values()), None, list[int]()
    for nth, (at, row) in enumerate(islice(rows.items(), _MOST_ROWS_ABOVE_A_HEADER)):
        fits = _fits(row, table[nth + 1 : nth + 11])
        if _is_header(row, is_top=not nth, fits=fits) and (row.after_gap or len(like_words) < 2):
            header = at
            if len(row.cells) > 1:
                return at, [n for n in like_words if len(rows[n].cells) > 1 and not row.after_gap]
        elif len(like_words) > 2 or (fits and header is not None):
            break
        elif fits and not is_title(row.first):
            like_words.append(at)
    # Alone at the top, ไทย may name the column or be its first word.
    is_unsure = header is None and table and label_of(table[0].text) is Label.THAI
    return header, [min(rows)] if is_unsure else []


def _is_header(row: Row, *, is_top: bool, fits: bool) -> bool:
    cells = list(row.cells.values())
    labels = [*filter(None, map(label_of, cells))]
    # “ความหมาย, meaning” is a word and its translation.
    is_pair = len(labels) == 2 and len(set(labels)) == 1 == sum(map(has_thai, cells))
    if is_top and len(cells) > 1:
        labels += filter(None, map(hinted_label, cells))
    is_lone_name = len(cells) == 1 and Label.WORD in labels and (is_top or row.after_gap)
    is_only_a_name = not is_pair and any(label_of(c) and not is_everyday_word(c) for c in cells)
    signs = len(set(labels)) + (not fits) + is_only_a_name + is_lone_name
    return bool(labels) and signs > 1 and not is_numbered(row)


def _fits(row: Row, below: list[Row]) -> bool:
    """Whether it has Thai where the rows below have it, and is not alone in its capitals."""
    columns = [(t, [r.cells[c] for r in below if c in r.cells]) for c, t in row.cells.items()]
    if any(mostly(has_thai(each) != has_thai(top) for each in rest) for top, rest in columns):
        return False
    return len(columns) == 1 or not all(
        top[0].isupper() and mostly(map(str.islower, rest)) for top, rest in columns
    )


def headings(rows: dict[int, Row], *, has_header: bool) -> dict[int, bool]:
    """Those at the top or after a gap. Each is sure with two signs, and in doubt with one."""
    table = list(rows.values())
    is_thai = mostly(has_thai(row.text) for row in table)
    width = median_high([len(row.cells) for row in table] or [0])
    has_numbers = sum(map(is_numbered, table)) >= max(2, len(table) * 0.6)
    starts = [] if mostly(r.after_gap for r in table[1:]) else [r for r in table[1:] if r.after_gap]
    has_sections = starts == table[1:2] or (starts and all(len(r.cells) < width for r in starts))

    def count_signs(row: Row) -> int:
        is_narrow, is_foreign = len(row.cells) * 2 <= width, is_thai and not has_thai(row.text)
        if not (is_narrow or is_foreign or width == 1):
            # It may be a header whose names are unknown.
            is_odd = row is table[0] and not _fits(row, table[1:11])
            return is_odd * (1 + (is_thai and all(map(has_thai, row.cells.values()))))
        is_prose = width > 1 and row.text.count(" ") > 3
        return (
            2 * (is_title(row.first) or has_numbers or is_prose)
            + is_narrow
            # “TV” and “Việt” may well begin a Thai list.
            + (is_foreign and (width > 1 or row.text.isascii()))
            + (is_foreign and width > 1 and not row.first.isupper())
            + bool(has_sections and (row is table[0] or is_narrow))
        )

    found, is_apart = dict[int, bool](), not has_header
    for at, row in rows.items():
        signs = count_signs(row) if (is_apart or row in starts) and not is_numbered(row) else 0
        if signs > 1 or (signs and len(table) > 2):
            found[at] = signs > 1
        is_apart = signs > 1
    return found
