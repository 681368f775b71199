"""From a table whose columns have roles to its words. Nothing is guessed here."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import NotRequired, TypedDict, cast

from thaibingo.shared.constants import MAX_MESSAGE_BYTES, MAX_WORDS
from thaibingo.shared.text import (
    MAX_GLOSS_LENGTH,
    MAX_WORD_LENGTH,
    appearance,
    clean_gloss,
    clean_word,
    visible_length,
)
from thaibingo.words.numbering import is_number
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.roles import Role
from thaibingo.words.rows import PICTURE, NotText, Row, has_thai

# How the word table marks a picture that was chosen there.
_DRAWING = re.compile(r"drawing:[a-z][a-z0-9:-]{0,70}")
# Past this the list itself is at fault, and is refused.
_MOST_PROBLEMS = 50
_SHARE_OF_A_MESSAGE = 7 / 8
_BLANKS = ("", "-", "–", "—")
# What a formula gives for an empty cell. Other errors, such as #NAME?, have eaten a word.
_NO_WORD = (*_BLANKS, "#VALUE!", "#N/A")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!)")
_GARBLED = re.compile(
    # Saved in a code page that lacks the letters.
    r"\ufffd|^\?[? ]*\?$|[A-Za-z]\?+[a-z]"
    # UTF-8 opened as Western or as Thai, and Thai opened as Western.
    "|à[¸¹]|á[º»]|Ã[¡-¿]|Æ[°¡]|(?:เ[ธน].?){3}|^[¡-û]{3,}$"
)
_ENCLOSED = re.compile(r"^[/\[(]([^()]+)[/\])]$")


class Word(TypedDict):
    word: str
    meaning: NotRequired[str]
    spoken: NotRequired[str]
    roman: NotRequired[str]
    picture: NotRequired[str]


class Entries:
    """A row that can't be read adds a problem, and one with no word adds nothing."""

    def __init__(self, rows: Mapping[int, Row], roles: Mapping[int, Role]) -> None:
        self.problems: dict[int, WordListError] = {}
        # The rows that gave a word.
        self.used: set[int] = set()
        self._found: dict[str, tuple[int, dict[str, str]]] = {}
        for block in _blocks(roles):
            for at, row in rows.items():
                try:
                    if entry := _entry(row, block):
                        self._add(entry, row.line)
                        self.used.add(at)
                except WordListError as error:
                    self.problems.setdefault(at, error)
                if len(self.problems) > _MOST_PROBLEMS:
                    raise next(iter(self.problems.values()))
                if len(self._found) > MAX_WORDS:
                    raise WordListError(Cause.TOO_MANY_WORDS, limit=MAX_WORDS)

    @property
    def words(self) -> list[Word]:
        words = [cast(Word, entry) for _, entry in self._found.values()]
        check_fit(words)
        return words

    def _add(self, entry: dict[str, str], line: int) -> None:
        first, known = self._found.setdefault(appearance(entry["word"]), (line, entry))
        if "spoken" in entry and known.get("spoken", entry["spoken"]) != entry["spoken"]:
            raise WordListError(Cause.CONFLICT, entry["word"], line=line, first=first)
        meaning, more = known.get("meaning", ""), entry.get("meaning", "")
        if meaning and more and f", {more},".casefold() not in f", {meaning},".casefold():
            known["meaning"] = _gloss(f"{meaning}, {more}", line)
        known |= {name: text for name, text in entry.items() if name not in known}


def check_fit(words: list[Word], message_bytes: int = MAX_MESSAGE_BYTES) -> None:
    """A list must fit in the event that makes its room, beside the other settings."""
    text = json.dumps(words, ensure_ascii=False, separators=(",", ":"))
    if len(text.encode()) > message_bytes * _SHARE_OF_A_MESSAGE:
        raise WordListError(Cause.TOO_MUCH_TEXT)


def _blocks(roles: Mapping[int, Role]) -> Iterator[dict[Role, int]]:
    """With as many meanings as words, they pair off. Otherwise each follows its word."""
    columns = {role: [c for c in sorted(roles) if roles[c] is role] for role in Role}
    words = columns[Role.WORD]
    for nth, word in enumerate(words):
        own = range(word if nth else 0, (*words, max(roles) + 1)[nth + 1])
        chosen = {
            role: found[nth : nth + 1]
            if len(found) == len(words)
            else [c for c in found if c in own]
            for role, found in columns.items()
        }
        yield {
            role: found[0] for role, found in chosen.items() if found and role is not Role.IGNORED
        }


def _entry(row: Row, block: dict[Role, int]) -> dict[str, str] | None:
    cells = {role: row.cells.get(column, "") for role, column in block.items()}
    typed = cells[Role.WORD]
    # A form's unused rows are numbered but empty.
    if typed in _NO_WORD or (is_number(typed) and typed.endswith((".", ")"))):
        return None
    picture = cells.pop(Role.PICTURE, "")
    for text in cells.values():
        if isinstance(text, NotText) or _SPREADSHEET_ERROR.fullmatch(text):
            raise row.error(Cause.NOT_TEXT, text)
        if _GARBLED.search(text):
            raise row.error(Cause.GARBLED, text)
    entry = {"word": _checked(clean_word(typed), cells.pop(Role.WORD), MAX_WORD_LENGTH, row.line)}
    for role, text in cells.items():
        if text not in _BLANKS:
            is_roman = (
                role is Role.SPOKEN and not has_thai(text) and (has_thai(typed) or text[0] in "/[")
            )
            if is_roman or role is Role.ROMAN:
                entry.setdefault("roman", _gloss(_ENCLOSED.sub(r"\1", text), row.line))
            else:
                entry[role.value] = _gloss(text, row.line)
    is_emoji = PICTURE.fullmatch(picture) and len(picture) < 20
    return entry | ({"picture": picture} if is_emoji or _DRAWING.fullmatch(picture) else {})


def _gloss(text: str, line: int) -> str:
    return _checked(clean_gloss(text), text, MAX_GLOSS_LENGTH, line)


def _checked(cleaned: str | None, typed: str, limit: int, line: int) -> str:
    if cleaned is not None:
        return cleaned
    if visible_length(typed) > limit:
        raise WordListError(Cause.TOO_LONG, typed, line=line, limit=limit)
    raise WordListError(Cause.BAD_MARKS, typed, line=line)
