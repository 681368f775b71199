"""Reads a file's bytes as a list of words."""

from collections.abc import Sequence

from thaibingo.words._entries import Entries, Word
from thaibingo.words._roles import Role
from thaibingo.words._source import Source
from thaibingo.words._table import laid_out
from thaibingo.words.refusals import Cause, WordListError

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
