"""Reads a file's bytes as a list of words."""

from collections.abc import Sequence

from thaibingo.words.entries import Entries, Word
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.roles import Role
from thaibingo.words.source import Source
from thaibingo.words.table import laid_out

__all__ = ["Role", "Word", "read_words"]


def read_words(data: bytes, roles: Sequence[Role] = (), sheet: str | None = None) -> list[Word]:
    """Raises WordListError, for a doubt too. `roles` has one for each filled column."""
    source = Source.of(data, sheet)
    if source.doubt:
        raise source.doubt
    table = laid_out(source.rows, roles)
    entries = Entries(table.kept, table.roles)
    for error in (*table.doubts.values(), *entries.problems.values()):
        raise error
    if not entries.words:
        raise WordListError(Cause.NO_WORDS)
    return entries.words
