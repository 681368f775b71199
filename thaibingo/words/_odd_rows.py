"""The rows of a table that are not words: its header, and titles, headings and notes.

Their texts may also be words (คำ, ไทย, “back”), so it takes two signs to leave one out.
"""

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
    table, header, like_words = list(rows.items()), None, list[int]()
    for nth, (at, row) in enumerate(table[:_MOST_ROWS_ABOVE_A_HEADER]):
        fits = _fits(row, [each for _, each in table[nth + 1 : nth + 11]])
        cells = list(row.cells.values())
        is_top = not nth and len(cells) > 1
        labels = {label_of(cell) or (is_top and hinted_label(cell)) or None for cell in cells} - {
            None
        }
        is_lone_name = len(cells) == 1 and Label.WORD in labels and (not nth or row.after_gap)
        is_only_a_name = any(label_of(cell) and not is_everyday_word(cell) for cell in cells)
        signs = len(labels) + (not fits) + is_only_a_name + is_lone_name
        if labels and signs > 1 and not is_numbered(row) and (row.after_gap or len(like_words) < 2):
            header = at
            if len(cells) > 1:
                return at, [] if row.after_gap else [
                    n for n in like_words if len(rows[n].cells) > 1
                ]
        elif len(like_words) > 2 or (fits and header is not None):
            break
        elif fits and not is_title(row.first):
            like_words.append(at)
    # Alone at the top, ไทย may name the column or be its first word.
    is_thai = header is None and table and label_of(table[0][1].text) is Label.THAI
    return header, [table[0][0]] if is_thai else []


def _fits(row: Row, below: list[Row]) -> bool:
    """Whether it has Thai where the rows below have it."""
    scripts = (
        [has_thai(r.cells[c]) == has_thai(t) for r in below if c in r.cells]
        for c, t in row.cells.items()
    )
    return all(sum(same) * 2 >= len(same) for same in scripts)


def headings(rows: dict[int, Row], *, has_header: bool) -> tuple[list[int], list[int]]:
    """Those with two signs, and those with one, which are in doubt."""
    table = list(rows.values())
    is_thai = mostly(has_thai(row.text) for row in table)
    width = sorted(len(row.cells) for row in table)[len(table) // 2] if table else 0
    has_numbers = sum(map(is_numbered, table)) >= max(2, len(table) * 0.6)
    starts = [] if mostly(r.after_gap for r in table[1:]) else [r for r in table[1:] if r.after_gap]
    has_sections = starts == table[1:2] or (starts and all(len(r.cells) < width for r in starts))
    found: tuple[list[int], list[int]] = [], []
    is_apart = not has_header
    for at, row in rows.items():
        is_narrow, is_foreign = len(row.cells) * 2 <= width, is_thai and not has_thai(row.text)
        is_candidate = (is_narrow or is_foreign or width == 1) and not is_numbered(row)
        is_prose = width > 1 and row.text.count(" ") > 3
        is_apart = is_apart or row in starts
        signs = (
            is_apart
            and is_candidate
            and (
                2 * (is_title(row.first) or has_numbers or is_prose)
                + is_narrow
                # “TV” and “Việt” may well begin a Thai list.
                + (is_foreign and row.text.isascii())
                * (1 + (width > 1 and not row.first.isupper()))
                + bool(has_sections and (row is table[0] or is_narrow))
            )
        )
        if signs > 1 or (signs and len(table) > 2):
            found[signs == 1].append(at)
        is_apart = signs > 1
    return found
