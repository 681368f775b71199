"""`thaibingo read WORD…`"""

import json
import sys
from argparse import Namespace

from thaibingo.commands.options import CommandError, Commands
from thaibingo.server.config import Config
from thaibingo.shared.reading import read
from thaibingo.words.decoding import decode
from thaibingo.words.refusals import WordListError

MAX_MEGABYTES = 10


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "read", help="print the syllables and tones of Thai words, as JSON"
    )
    parser.add_argument(
        "words", nargs="+", metavar="WORD", help="or - for one word a line on standard input"
    )
    parser.set_defaults(run=_run)


def _run(_config: Config, arguments: Namespace) -> None:
    words = [word for given in arguments.words for word in (_lines() if given == "-" else [given])]
    lines = ",\n".join(f"  {json.dumps(_reading(word), ensure_ascii=False)}" for word in words)
    # Bytes, because the console's encoding may have no Thai. An argument may hold any bytes.
    sys.stdout.buffer.write(f"[\n{lines}\n]\n".encode(errors="replace"))


def _reading(word: str) -> dict[str, object]:
    syllables = read(word)
    return {"word": word, "syllables": syllables and [syllable.view() for syllable in syllables]}


def _lines() -> list[str]:
    limit = MAX_MEGABYTES * 1_000_000
    data = sys.stdin.buffer.read(limit + 1)
    if len(data) > limit:
        raise CommandError(f"Standard input is over {MAX_MEGABYTES} MB. Send it in parts.")
    try:
        text = decode(data)
    except WordListError as error:
        raise CommandError("Standard input is not plain text. Save it as UTF-8.") from error
    return [word for line in text.splitlines() if (word := line.strip())]
