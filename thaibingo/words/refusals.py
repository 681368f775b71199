"""Why a list is refused. The page translates the code, and fills in the same parameters."""

from enum import StrEnum
from typing import TypedDict

from thaibingo.shared.text import shorten

_QUOTED_LENGTH = 30


class Cause(StrEnum):
    TOO_LARGE = "too_large"
    TOO_MANY_WORDS = "too_many_words"
    TOO_MANY_CELLS = "too_many_cells"
    TOO_MUCH_TEXT = "too_much_text"
    NO_WORDS = "no_words"
    WRONG_FORMAT = "wrong_format"
    NEEDS_SERVER = "needs_server"
    GARBLED = "garbled"
    BAD_QUOTES = "bad_quotes"
    BAD_WORKBOOK = "bad_workbook"
    WORKBOOK_TOO_LARGE = "workbook_too_large"
    SEVERAL_SHEETS = "several_sheets"
    NOT_TEXT = "not_text"
    TITLE_OR_WORD = "title_or_word"
    UNCLEAR_COLUMNS = "unclear_columns"
    NO_WORD_COLUMN = "no_word_column"
    REPEATED_COLUMN = "repeated_column"
    EXTRA_CELL = "extra_cell"
    MIXED_SEPARATORS = "mixed_separators"
    TOO_LONG = "too_long"
    BAD_MARKS = "bad_marks"
    CONFLICT = "conflict"
    BUSY = "busy"
    WRONG_ROLES = "wrong_roles"
    UNKNOWN_ROLE = "unknown_role"
    NO_SUCH_SHEET = "no_such_sheet"


MESSAGES = {
    Cause.TOO_LARGE: "The list is larger than 1 MB. Save only the words, as CSV or xlsx.",
    Cause.TOO_MANY_WORDS: "The list has more than {limit} words. Split it into shorter lists.",
    Cause.TOO_MANY_CELLS: "The list has more than {limit} cells. Copy only the part that you need.",
    Cause.TOO_MUCH_TEXT: (
        "The list has too much text for one lesson. Shorten the meanings, or split the list."
    ),
    Cause.NO_WORDS: "The list has no words. Write one word on each line.",
    Cause.WRONG_FORMAT: (
        "This is not a CSV, TSV, text or xlsx file, or it has a password. "
        "Save it as one of those, or paste the words."
    ),
    Cause.NEEDS_SERVER: "Only the server can read a workbook or an older text file.",
    Cause.GARBLED: (
        "Line {line}: “{value}” lost its letters to a wrong encoding. "
        "Save the original again as UTF-8 or xlsx."
    ),
    Cause.BAD_QUOTES: (
        "Line {line}: a quotation mark is not closed at the end of its cell. Close it or remove it."
    ),
    Cause.BAD_WORKBOOK: "The workbook is damaged. Open it and save it again, or paste the words.",
    Cause.WORKBOOK_TOO_LARGE: (
        "The workbook unpacks to far more than a word list needs. "
        "Copy the words into a new workbook, or paste them."
    ),
    Cause.SEVERAL_SHEETS: (
        "More than one sheet could be the list: {value}. Name one, or paste its words."
    ),
    Cause.NOT_TEXT: (
        "Line {line}: “{value}” is a spreadsheet's date, error or formula. "
        "Format the cell as text and type it again."
    ),
    Cause.TITLE_OR_WORD: (
        "Line {line}: “{value}” could be a heading or a word. Put a header, such as “word” or "
        "“word, meaning”, right above the first word."
    ),
    Cause.UNCLEAR_COLUMNS: (
        "Line {line}: it is unclear what each column of “{value}” holds. Add a header, such as "
        "“word, meaning, spoken”, or write one word on each line."
    ),
    Cause.NO_WORD_COLUMN: (
        "Line {line}: the header “{value}” has no column of words. Name that column “word”."
    ),
    Cause.REPEATED_COLUMN: (
        "Line {line}: the header has more than one “{value}” column. Keep one, or rename the other."
    ),
    Cause.EXTRA_CELL: (
        "Line {line}: “{value}” is in a column with no header. Name the column, or put quotation "
        "marks around text that holds a separator."
    ),
    Cause.MIXED_SEPARATORS: (
        "Line {line}: “{value}” is separated differently from the other lines. "
        "Use one separator throughout."
    ),
    Cause.TOO_LONG: "Line {line}: “{value}” is longer than {limit} characters. Shorten it.",
    Cause.BAD_MARKS: (
        "Line {line}: “{value}” has a mark with no letter, or too many marks on one. Type it again."
    ),
    Cause.CONFLICT: (
        "Line {line}: “{value}” is also on line {first}, with another spoken form. "
        "Keep one of them."
    ),
    Cause.WRONG_ROLES: (
        "The list has {count} filled columns, as in “{value}”. Give each one a role, and at least "
        "one the role “word”."
    ),
    Cause.UNKNOWN_ROLE: (
        "“{value}” has an unknown role. Use word, meaning, spoken, roman, picture or ignored."
    ),
    Cause.NO_SUCH_SHEET: "No sheet has that name. The sheets are: {value}.",
    Cause.BUSY: "The server is busy reading other lists. Try again in a moment.",
}


class RefusalView(TypedDict):
    code: Cause
    message: str
    params: dict[str, str | int]


class WordListError(Exception):
    def __init__(self, cause: Cause, value: str | None = None, **numbers: int) -> None:
        self.cause = cause
        self.params: dict[str, str | int] = {**numbers}
        if value is not None:
            self.params["value"] = shorten(value, _QUOTED_LENGTH)
        super().__init__(MESSAGES[cause].format(**self.params))

    def view(self) -> RefusalView:
        return {"code": self.cause, "message": str(self), "params": self.params}
