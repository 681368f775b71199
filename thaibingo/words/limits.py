"""How large a word list may be. The lengths of its texts are in `shared.text`."""

from thaibingo.shared.constants import MAX_WORDS
from thaibingo.words.refusals import Cause, WordListError

MAX_BYTES = 1024 * 1024
MAX_UNPACKED_BYTES = 4 * MAX_BYTES
# Room for repeats and other columns, yet a huge table is refused before it is tidied.
MAX_FILLED_CELLS = 20 * MAX_WORDS


def check_size(cells: int, rows: int = 1) -> None:
    """In a single row, each cell is a word."""
    if cells > MAX_FILLED_CELLS and 1 < rows <= MAX_WORDS:
        raise WordListError(Cause.TOO_MANY_CELLS, limit=MAX_FILLED_CELLS)
    if cells > MAX_FILLED_CELLS:
        raise WordListError(Cause.TOO_MANY_WORDS, limit=MAX_WORDS)
