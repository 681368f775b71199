"""The `thaibingo` command."""

import argparse
import io
import sys
from collections.abc import Callable
from typing import NoReturn

from pydantic import ValidationError

from thaibingo import __version__
from thaibingo.commands import backup, export, read, restore, voices, words
from thaibingo.commands.options import CommandError, add_setting, flag
from thaibingo.server.config import Config
from thaibingo.server.serve import StartError, serve
from thaibingo.server.storage.store import StoreError
from thaibingo.voices.pack import VoiceError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"thaibingo: {message}\n")


def main(argv: list[str] | None = None, start: Callable[[Config], None] = serve) -> None:
    # On Windows, redirected output is in a code page, which may have no Thai.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    parser.set_defaults(run=lambda config, _: start(config))
    arguments = parser.parse_args(argv)
    try:
        config = Config(**{k: v for k, v in vars(arguments).items() if k in Config.model_fields})
    except ValidationError as error:
        parser.error(_explain(error))
    try:
        arguments.run(config, arguments)
    except (CommandError, StartError, StoreError, VoiceError) as error:
        sys.exit(f"thaibingo: {error}")


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="thaibingo",
        usage="thaibingo [options] [COMMAND]",
        description="Serve Thai Bingo. Each option is also a variable, such as THAIBINGO_PORT.",
    )
    parser.add_argument("--version", action="version", version=f"thaibingo {__version__}")
    for name in Config.model_fields:
        add_setting(parser, name)

    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="thaibingo")
    for command in (backup, export, read, restore, voices, words):
        command.add_to(commands)
    return parser


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    reason = first["msg"].removeprefix("Value error, ")
    if not first["loc"]:
        return reason
    name = str(first["loc"][0])
    # A setting that is kept out of reprs may hold a password.
    value = repr(first["input"]) if Config.model_fields[name].repr else "that"
    return f"{flag(name)} (THAIBINGO_{name.upper()}) can't be {value}: {reason}"
