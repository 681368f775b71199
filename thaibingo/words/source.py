"""Any input as a table of cells. The content decides the format: a file's name may be wrong."""

from dataclasses import dataclass, field
from typing import Self

from thaibingo.words.decoding import decode
from thaibingo.words.delimited import rows_of
from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.rows import Row
from thaibingo.words.workbook import choose_sheet, sheets_of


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
            return cls(rows_of(data if isinstance(data, str) else decode(data)))
        sheets = sheets_of(data)
        name, doubt = choose_sheet(sheets, sheet or "")
        return cls(sheets.get(name, []), [*sheets], name, doubt)
