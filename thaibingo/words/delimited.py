"""Text to a table: CSV, TSV, and lists as people type them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from heapq import merge
from itertools import pairwise, product
from typing import TypeAlias

from thaibingo.shared.constants import MAX_WORDS
from thaibingo.words.anki import Anki
from thaibingo.words.cells import SCRIPT_CHANGE
from thaibingo.words.headings import NOTES, is_banner, is_title, label_of
from thaibingo.words.limits import check_size
from thaibingo.words.numbering import without_marker
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import Row, has_thai, mostly, tidy_rows

_Line: TypeAlias = tuple[int, str]

_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]")
_OTHER_FORMAT = re.compile(
    r"\s*(%PDF-|\{\\rtf|<(!doctype|\?xml|html|table|meta)|\[\s*[{\"]|\{\s*\")", re.I
)
_SEPARATOR_HINT = re.compile(r'\ufeff?"?sep=([\t,;|])"?[,;\s]*', re.IGNORECASE)
_COMMENT = re.compile(r'\s*(```|// |> )|"?#+ +[^\s,;|]')
_EXAMPLE = re.compile(r"(?i)\W*(ex|e\.?g|vd|example|ví dụ|ตัวอย่าง)\.? ?:( \S+){3}")
_THAI_HEADING = re.compile("^#++ ++(?=[ก-๛])")
_TABLE_RULE = re.compile(r"[ |:]*+--++[ :]*\|[-|: ]*")
_QUOTING = "\t,;|，、"
_SEPARATOR = re.compile(
    rf"\|\|+|;;+|%%+|[{_QUOTING}]|(?<=\S) *(?:[-–—]*[=~:：<>→⇒↔➜…*+_#@^$/\\•·]+[-–>]*|--+|\.\.\.+"
    r"|[–—]|(?<= )-|-(?= )|(?<= )(?:[&%]|อ่านว่า|แปลว่า|หมายถึง)|(?<=  )) *(?=\S)"
)
# A separator in one of these is part of the text.
_PROTECTED = re.compile(
    r'"[^"]*"|&#?\w+;|\([^()]*\)|\[[^\[\]]*\]|(?<!\S)/[^/\s][^/]*/|\d[:/](?=\d)'
    r"|\*\*?\w[^*]*\*\*?|</?\w+>|<?[\w.+-]{1,64}@[\w-]+\.[\w.]+>?"
)
_TWO_THAI_WORDS = re.compile(" *+[ก-๎]++ ++[ก-๎]++ *")
_SEVERAL_MEANINGS = re.compile('^[^"]*[,;] ')
_ONLY_THAI = re.compile("[ก-๎ ]+")
# A paragraph of words would be too long for one cell.
_STRETCH = re.compile(".{300,}?(?= [ก-ฮเ-ไ])|.+")
_TIGHT_COMMA = re.compile(",(?! )")
_ITEM = re.compile(r"(?<!\S)(\d{1,4})[.)](?!\d)")
# How much of a line is searched for separators: more than a word and its glosses.
_SEARCHED = 300
_FILLED_CELL = re.compile(r"[^,;\t\s][^,;\t]*")


def rows_of(text: str) -> list[Row]:
    if _OTHER_FORMAT.match(text):
        raise WordListError(Cause.WRONG_FORMAT)
    # A spreadsheet may export every empty row that was ever formatted.
    typed = _LINE_END.split(text.replace("\x00", "").rstrip(" \t,;\r\n"))
    check_size(len(typed) // 2)
    check_size(len(_FILLED_CELL.findall(max(typed, key=len))), len(typed))
    anki, hint = Anki(typed), _SEPARATOR_HINT.fullmatch(typed[0])
    # Some keep each word as a heading, with its meaning below.
    if len(thai := [*filter(has_thai, typed)]) > 2 and all(map(_THAI_HEADING.match, thai)):
        typed = [_THAI_HEADING.sub("", line) for line in typed]
    notes = dict(_notes(typed))
    rules = (n for n, line in enumerate(typed, 1) if _TABLE_RULE.fullmatch(line[:999]))
    hidden = {*notes, *rules, *anki.header, *([1] if hint else [])}
    lines = [(n, "" if n in hidden else line) for n, line in enumerate(typed, 1)]
    if anki.columns:
        lines[0] = (1, anki.columns)
    if not (separator := hint[1] if hint else anki.separator):
        lines = _one_item_a_line(lines)
        sample = [line for _, line in lines if line.strip()][:200]
        separator = _find_separator(sample)
        # Quizlet quotes nothing, but its comma has no space after it: “ป่า,forest, jungle”.
        are_pairs = all(len(_TIGHT_COMMA.findall(line)) == 1 and '"' not in line for line in sample)
        if separator == "," and are_pairs and not label_of(sample[0].partition(",")[0]):
            lines, separator = [(n, _TIGHT_COMMA.sub("\t", line)) for n, line in lines], "\t"
    flaws: dict[int, Cause] = {}
    cells = ((n, anki.fields(each)) for n, each in _split(lines, separator, flaws))
    rows = [replace(row, flaw=flaws.get(row.line)) for row in tidy_rows(cells, keep_lines=True)]
    left_out = [
        replace(row, is_note=True, flaw=notes[row.line])
        for row in tidy_rows((n, [typed[n - 1]]) for n in notes)
    ]
    return list(merge(rows, left_out, key=lambda row: row.line))


def _notes(lines: list[str]) -> Iterator[tuple[int, Cause | None]]:
    """Comments, what is under “Notes”, and all round a Markdown table, where words are in doubt."""
    has_table, is_in_notes = any(map(_TABLE_RULE.fullmatch, lines)), False
    for number, line in enumerate(lines, 1):
        text = line[:_SEARCHED].strip()
        if is_heading := _COMMENT.match(text) or is_banner(text):
            is_in_notes = number > 2 and NOTES.fullmatch(text.strip("#*: ")) is not None
        if ("|" not in line) if has_table else (is_heading or is_in_notes or _EXAMPLE.match(text)):
            is_prose = is_heading or is_in_notes or is_title(text)
            yield number, None if is_prose or not _looks_listed(text) else Cause.TITLE_OR_WORD


def _looks_listed(text: str) -> bool:
    items = _cut(text, [span for _, span in _separators(text)])
    is_short = len(items) > 1 and all(len(without_marker(item).split()) < 3 for item in items)
    return has_thai(without_marker(text)[:1]) or (is_short and not SCRIPT_CHANGE.search(items[0]))


def _one_item_a_line(lines: list[_Line]) -> list[_Line]:
    """Unfolds “1. กา  4. งู”, and Quizlet's “แมว,cat;หมา,dog”."""
    numbers = [int(number) for _, line in lines for number in _ITEM.findall(line)]
    numbered = {n for n, line in lines if _ITEM.match(line.strip())}
    if len(set(numbers)) == len(numbers) > 1.5 * len(numbered) > 0:
        parts = [(n, _ITEM.split(line.strip())) for n, line in lines if n in numbered]
        items = sorted((int(p[at]), n, p[at + 1]) for n, p in parts for at in range(1, len(p), 2))
        others = [line for line in lines if line[0] not in numbered]
        return others + [(n, f"{number}. {item.strip()}") for number, n, item in items]
    is_alone = sum(bool(line.strip()) for _, line in lines) == 1
    return [(n, card) for n, line in lines for card in _cards(line, is_alone=is_alone)]


def _cards(line: str, *, is_alone: bool) -> list[str]:
    """The sign that ends a card is followed by the sign that parted the first card."""
    if _ONLY_THAI.fullmatch(line) and len(line) > 2 * _SEARCHED:
        check_size(len(line.split()))
        return _STRETCH.findall(line)
    found = _separators(line, most=_SEARCHED * (MAX_WORDS if is_alone else 1))
    ends = [end for end, (after, _) in pairwise(found) if end[0] != after == found[0][0]]
    cards = _cut(line, [span for sign, span in ends if sign == ends[0][0]])
    are_thai_pairs = len(found) < 2 * len(cards) and all(has_thai(c.strip()[:1]) for c in cards)
    return cards if is_alone or are_thai_pairs else [line]


def _separators(line: str, most: int = _SEARCHED) -> list[tuple[str, tuple[int, int]]]:
    start = len(line) - len(without_marker(line.lstrip(" ")))
    masked = " " * start + _PROTECTED.sub(lambda match: "x" * len(match[0]), line[start:most])
    found = _SEPARATOR.finditer(masked)
    return [(re.sub("[–—]", "-", each[0].strip(" ")) or "  ", each.span()) for each in found]


def _cut(line: str, spans: list[tuple[int, int]]) -> list[str]:
    edges = [0, *(edge for span in spans for edge in span), len(line)]
    return [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _find_separator(lines: list[str]) -> str:
    """Each line votes for its first separator: a meaning may hold a comma, and a word seldom."""
    for line, sign in product(lines[:20], _QUOTING):
        if len({label_of(cell) for cell in line.split(sign, 99)} - {None}) > 1:
            return sign
    lines = [line for line in lines if "\t" in line or not is_title(line[:200])] or lines
    # A meaning on a line of its own has no say.
    if sum(map(has_thai, lines)) * 4 >= max(8, len(lines)):
        lines = [line for line in lines if has_thai(line) or not _SEVERAL_MEANINGS.search(line)]
    # However wide, a space between two Thai words is no separator.
    if mostly(map(_TWO_THAI_WORDS.fullmatch, lines)):
        return ""
    votes = Counter(map(_first_separator, lines))
    for separator, count in votes.most_common():
        if sum("\t" in line.strip() for line in lines) >= count:
            return "\t"
        if separator is not None and (separator in _QUOTING or count * 2 > len(lines)):
            return separator
    return ""


def _first_separator(line: str) -> str | None:
    """Empty where the script changes first, as in “ป่า forest, jungle”."""
    sign, (start, _) = next(iter(_separators(line)), (None, (_SEARCHED, 0)))
    is_weak = sign is None or (sign in ",;" and not line[:start].endswith((")", "]")))
    return "" if is_weak and SCRIPT_CHANGE.search(line, 0, start) else sign


def _split(
    lines: list[_Line], separator: str, flaws: dict[int, Cause]
) -> Iterator[tuple[int, list[str]]]:
    if separator not in _QUOTING + " ":
        spans = [
            [span for sign, span in _separators(line) if sign == separator] for _, line in lines
        ]
        usual = Counter(filter(None, map(len, spans))).most_common(1)[0][0] if any(spans) else 0
        return ((n, _cut(line, cuts[:usual])) for (n, line), cuts in zip(lines, spans, strict=True))
    return _split_csv(lines, separator or "\x1f", flaws)


def _split_csv(
    lines: list[_Line], separator: str, flaws: dict[int, Cause]
) -> Iterator[tuple[int, list[str]]]:
    padding, at = re.compile(f'" +(?={re.escape(separator)}|$)'), 0
    texts = [padding.sub('"', line) + "\n" for _, line in lines]
    while at < len(lines):
        number, line = lines[at]
        # A quoted cell may run over a few lines.
        text = texts[at : at + 10]
        reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, at = next(reader), at + reader.line_num
        except csv.Error:
            cells, at = line.replace('"', "").split(separator), at + 1
            if '"' in line:
                flaws[number] = Cause.BAD_QUOTES
        yield number, cells
