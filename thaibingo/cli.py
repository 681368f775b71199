"""The `thaibingo` command."""

import argparse
import sys
from pathlib import Path
from typing import Any, NoReturn

from pydantic import ValidationError

from thaibingo import __version__
from thaibingo.server.config import Config
from thaibingo.server.serve import StartError, serve
from thaibingo.server.storage.sqlite_file import back_up
from thaibingo.server.storage.store import StoreError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"thaibingo: {message}\n")


def main(argv: list[str] | None = None) -> None:
    parser = _parser()
    arguments = vars(parser.parse_args(argv))
    try:
        config = Config(**{k: v for k, v in arguments.items() if k in Config.model_fields})
    except ValidationError as error:
        parser.error(_explain(error))
    try:
        arguments["run"](config, arguments)
    except (StartError, StoreError) as error:
        sys.exit(f"thaibingo: {error}")


def _parser() -> _Parser:
    parser = _Parser(
        prog="thaibingo",
        usage="thaibingo [options] [COMMAND]",
        description="Serve Thai Bingo. Each option is also a variable, such as THAIBINGO_PORT.",
    )
    parser.add_argument("--version", action="version", version=f"thaibingo {__version__}")
    parser.set_defaults(run=lambda config, _: serve(config))
    for name in Config.model_fields:
        _add_setting(parser, name)

    commands = parser.add_subparsers(title="commands", metavar="", prog="thaibingo")
    backup = commands.add_parser("backup", help="copy the stored rooms to a new file")
    backup.add_argument("file", type=Path)
    backup.set_defaults(run=_back_up)
    _add_setting(backup, "data_dir")
    return parser


def _add_setting(parser: argparse.ArgumentParser, name: str) -> None:
    field = Config.model_fields[name]
    shows_default = field.default_factory is None and field.default not in (None, "")
    default = (
        {True: "on", False: "off"}[field.default] if field.annotation is bool else field.default
    )
    parser.add_argument(
        _flag(name),
        default=argparse.SUPPRESS,
        help=f"{field.description} (default: {default})" if shows_default else field.description,
        metavar="on|off" if field.annotation is bool else name.rsplit("_", 1)[-1].upper(),
        nargs="?" if field.annotation is bool else None,
        const="on" if field.annotation is bool else None,
    )


def _back_up(config: Config, arguments: dict[str, Any]) -> None:
    back_up(config.data_dir, arguments["file"])
    print(f"Wrote {arguments['file']}.")


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    reason = first["msg"].removeprefix("Value error, ")
    if not first["loc"]:
        return reason
    name = str(first["loc"][0])
    return f"{_flag(name)} (THAIBINGO_{name.upper()}) can't be {first['input']!r}: {reason}"
