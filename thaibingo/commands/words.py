"""`thaibingo words FILE`"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from thaibingo.commands.options import CommandError, Commands
from thaibingo.server.config import Config
from thaibingo.words.importer import read_words
from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.refusals import WordListError
from thaibingo.words.roles import Role, parse_roles


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("words", help="print what is read from a word list, as JSON")
    parser.add_argument("file", help="a CSV, TSV, text or xlsx file, or - for standard input")
    parser.add_argument(
        "--roles",
        default="",
        help=f"a role for each filled column, with commas between: {', '.join(Role)}",
    )
    parser.add_argument("--sheet", help="the name of the workbook's sheet to read")
    parser.set_defaults(run=_run)


def _run(_config: Config, arguments: Namespace) -> None:
    try:
        with sys.stdin.buffer if arguments.file == "-" else Path(arguments.file).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        words = read_words(data, parse_roles(arguments.roles), arguments.sheet)
    except OSError as error:
        raise CommandError(f"Can't read {arguments.file}: {error.strerror}.") from error
    except WordListError as error:
        raise CommandError(str(error)) from error
    lines = ",\n".join(f"  {json.dumps(word, ensure_ascii=False)}" for word in words)
    # Bytes, because the console's encoding may have no Thai.
    sys.stdout.buffer.write(f"[\n{lines}\n]\n".encode())
