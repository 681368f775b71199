"""Cuts cells that hold several things, such as “แมว (maew) cat”, into a column for each."""

import re
from dataclasses import replace

from thaibingo.words.headings import Label, is_title, label_of
from thaibingo.words.refusals import Cause
from thaibingo.words.rows import PICTURE, Row, has_thai, mostly
from thaibingo.words.sounds import ALIKE, likeness

_THAI, _OTHER = "[ก-๏]", r"[^\W\d_ก-๛]"
_BETWEEN = r"(?:(?![ก-๏])[\W\d_]){0,12}"
# The last letter of one script, and its closing punctuation, where the other script follows.
SCRIPT_CHANGE = re.compile(
    rf"(?:{_THAI}(?={_BETWEEN}{_OTHER})|{_OTHER}(?={_BETWEEN}{_THAI}))[)\]?!.\u0300-\u036f]*"
)
PART_OF_SPEECH = (
    r"(?i:(?:noun|verb|adjective|adverb|phrase|idiom|adj|adv|prep|pron|conj|phr|clf|np?|v[tip]?|a)"
    r"\.?|[นกว]\.)"
)
# IPA and pictures become pieces. The rest only part them.
_BREAK = re.compile(
    rf"((?<!\S)/[^/\s][^/]*/|{PICTURE.pattern})|,?\n|<br>"
    rf"|[(\[](?:{PART_OF_SPEECH}[,/ ]*){{1,4}}[)\]]|(?<!\S)(?:n|v|adj|adv)\.(?= )"
)
_CLEAR_BREAK = re.compile(rf"[(\[/\n]|{PICTURE.pattern}")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]+)[)\]]")
_EDGES = re.compile(r"^(?:[\s,;:=–—/]|-(?![ะ-๎]))+|(?:[\s,;:]| -)+$")
_QUOTED = re.compile('^["“]([^"“”]*)["”]$')
_PUNCTUATION = re.compile(r" ?(?:[,;:=(\[\n)\]]| [-–—] )[\s,;:=–—-]*(?=\w)")
_MOST_COLUMNS = 12
# Past the limits of a word and its glosses together.
_LONGEST = 300


def with_cells_cut(rows: list[Row]) -> list[Row]:
    columns = sorted({column for row in rows for column in row.cells})[:_MOST_COLUMNS]
    cells = [{at: r.cells[c] for at, r in enumerate(rows) if c in r.cells} for c in columns]
    first = next(
        (each for each in cells if not mostly(t[-1].isdigit() for t in each.values())), None
    )
    for column, each in reversed(list(zip(columns, cells, strict=True))):
        # A meaning may well hold brackets, or both scripts.
        if label_of(next(iter(each.values()))) is not Label.MEANING:
            rows = _spread(rows, column, _cut_column(each, is_first=each is first))
    return rows


def _cut_column(cells: dict[int, str], *, is_first: bool) -> dict[int, dict[str, str]]:
    texts = {
        at: text
        for at, text in cells.items()
        if len(text) < _LONGEST and not (label_of(text) or is_title(text))
    }
    has_asides = is_first and mostly(map(_BRACKETS.search, texts.values()))
    cut = {at: _pieces(text, is_first, has_asides) for at, text in texts.items()}
    if mostly("thai 0" in pieces for pieces in cut.values()):
        # A cell such as “TV” stays among the words.
        cut = {at: p if has_thai(texts[at]) else {"thai 0": texts[at]} for at, p in cut.items()}
    if mostly(len(cut[at]) > 1 for at in cut if has_thai(texts[at])):
        return cut
    # One “เสื้อ T-shirt” among other words is a word.
    return {at: cut[at] for at in cut if len(cut[at]) == 1 or _CLEAR_BREAK.search(texts[at])}


def _pieces(cell: str, is_first: bool, has_asides: bool) -> dict[str, str]:
    """By kind and count, as in "latin 0", so that rows stay in line when one lacks a piece."""
    found: list[tuple[str, str]] = []
    parts = _BREAK.split(cell)
    for text, apart in zip(parts[::2], [*parts[1::2], ""], strict=True):
        for run in SCRIPT_CHANGE.sub("\\g<0>\n", text).split("\n"):
            is_aside = has_asides or (run != cell and _BRACKETS.match(run.strip()))
            for at, piece in enumerate(_BRACKETS.split(run, 1) if is_aside else [run]):
                if any(map(str.isalpha, piece)):
                    kind = "aside" if at == 1 else "thai" if has_thai(piece) else "latin"
                    trimmed = _QUOTED.sub(r"\1", _EDGES.sub("", piece))
                    found.append((kind, piece if piece == cell else trimmed))
        if apart:
            found.append(("picture" if PICTURE.match(apart) else "aside", apart))
    kinds = [kind for kind, _ in found]
    is_prose = not is_first and kinds.count("latin") > 1 and "thai" not in kinds
    if is_prose or not found or any(text.count("(") != text.count(")") for _, text in found):
        return {"thai 0" if has_thai(cell) else "latin 0": cell}
    return {f"{kind} {kinds[:at].count(kind)}": text for at, (kind, text) in enumerate(found)}


def _spread(rows: list[Row], column: int, cut: dict[int, dict[str, str]]) -> list[Row]:
    fullest = sorted(cut.values(), key=len, reverse=True)
    kinds = dict.fromkeys(kind for pieces in fullest for kind in pieces if len(fullest[0]) > 1)
    places = {kind: column + at for at, kind in enumerate(kinds)}
    spread = []
    for at, row in enumerate(rows):
        cells = {c + max(len(places) - 1, 0) * (c > column): text for c, text in row.cells.items()}
        if whole := cells.pop(column, None):
            pieces = cut.get(at) or {"thai 0": whole}
            if places and at not in cut and all(map(label_of, whole.split())) and " " in whole:
                pieces = dict(zip(places, whole.split(), strict=False))
            cells |= {places.get(kind, column): text for kind, text in pieces.items()}
        spread.append(replace(row, cells=dict(sorted(cells.items()))))
    return spread


def with_romanisation_cut(rows: list[Row]) -> list[Row]:
    """Parts “cat (maew)” and “maew cat”, where one half mostly sounds like the row's Thai."""
    words = {at: next(filter(has_thai, row.cells.values()), "") for at, row in enumerate(rows)}
    end = 1 + max((column for row in rows for column in row.cells), default=0)
    for column in range(min(end, _MOST_COLUMNS)):
        texts = {at: rows[at].cells.get(column, "") for at, word in words.items() if word}
        texts = {at: t for at, t in texts.items() if t and not has_thai(t) and not label_of(t)}
        sample = [_halves(words[at], texts[at])[0] >= ALIKE for at in list(texts)[:20]]
        if len(sample) > 1 and mostly(sample):
            rows = list(rows)
            for at, text in texts.items():
                score, roman, rest = _halves(words[at], text)
                if score > 0.5:
                    rows[at] = replace(rows[at], cells=rows[at].cells | {column: rest, end: roman})
                elif " " in text:
                    rows[at] = replace(rows[at], flaw=Cause.UNCLEAR_COLUMNS)
            break
    return rows


def _halves(word: str, text: str) -> tuple[float, str, str]:
    """How like the word the likest half is, that half, and the other."""
    cuts = [*_PUNCTUATION.finditer(text, 1)] or [*re.finditer(" ", text)]
    pairs = [(text[: cut.start()].lstrip("(["), text[cut.end() :].rstrip(")]")) for cut in cuts[:8]]
    halves = [(likeness(word, a), a, b) for pair in pairs for a, b in (pair, pair[::-1])]
    best = max(halves, key=lambda half: half[0], default=(0.0, "", text))
    return best if best[0] and best[0] > likeness(word, text) else (0.0, "", text)
