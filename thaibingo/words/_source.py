"""Any input as a table of cells. The content decides the format: a file's name may be wrong."""

from dataclasses import dataclass, field
from typing import Self

from thaibingo.shared.text import tidy
from thaibingo.words._shaping import reshaped
from thaibingo.words.decoding import decode
from thaibingo.words.delimited import _table_of
from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import Row
from thaibingo.words.workbook import _likely_sheets, _sheets_of


@dataclass(frozen=True, slots=True)
class Source:
    rows: list[Row]
    sheets: list[str] = field(default_factory=list)
    sheet: str = ""
    # That another sheet could be the list.
    doubt: WordListError | None = None

    @classmethod
    def of(cls, data: bytes | str, sheet: str | None = None) -> Self:
        if len(data) > MAX_BYTES:
            raise WordListError(Cause.TOO_LARGE)
        if isinstance(data, str) or not data.startswith(b"PK\x03\x04"):
            return cls(_table_of(data if isinstance(data, str) else decode(data)))
        sheets = _sheets_of(data)
        named = [name for name in sheets if tidy(name).casefold() == tidy(sheet or "").casefold()]
        if sheet and not named:
            raise WordListError(Cause.NO_SUCH_SHEET, _listed([*sheets]))
        names = named or _likely_sheets(sheets)
        doubt = WordListError(Cause.SEVERAL_SHEETS, _listed(names)) if len(names) > 1 else None
        return cls(reshaped(sheets[names[0]]), [*sheets], names[0], doubt) if names else cls([])


def _listed(names: list[str]) -> str:
    return tidy(", ".join(names)[:200])
