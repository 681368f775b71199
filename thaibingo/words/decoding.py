"""Bytes to text."""

from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.refusals import Cause, WordListError

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp874", "cp1258", "cp1252"),
)


def decode(data: bytes) -> str:
    # Slow to import, and absent from the browser.
    from chardet import detect

    found = detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, no_match_encoding=None)
    if found["encoding"] is None:
        raise WordListError(Cause.WRONG_FORMAT)
    # A byte that doesn't fit is refused later, with its line.
    return data.decode(found["encoding"], "replace")
