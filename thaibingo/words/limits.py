"""How large a word list may be. The lengths of its texts are in `shared.text`."""

from thaibingo.shared.constants import MAX_WORDS

MAX_BYTES = 1024 * 1024
MAX_UNPACKED_BYTES = 4 * MAX_BYTES
# Room for repeats and other columns, yet a huge table is refused before it is tidied.
MAX_FILLED_CELLS = 20 * MAX_WORDS
