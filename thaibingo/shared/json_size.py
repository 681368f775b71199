"""Whether JSON is safe to parse. Each tiny value takes a hundred times its bytes in memory."""

import re
from itertools import islice

# A whole string, or a mark that a value follows.
_PART = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[,\[{]')
# Several times what the largest lesson has.
MOST_PARTS_IN_A_MESSAGE = 20_000


def has_too_many_parts(data: bytes, most: int = MOST_PARTS_IN_A_MESSAGE) -> bool:
    """Counts strings, commas and opening brackets, and stops at the first one too many."""
    # Counting bytes is several times quicker than the search, which keeps other threads waiting.
    if len(data) <= most or sum(data.count(mark) for mark in b'",[{') <= most:
        return False
    return sum(1 for _ in islice(_PART.finditer(data), most + 1)) > most
