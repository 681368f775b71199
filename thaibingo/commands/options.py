"""What every command shares: settings as flags, and one-line failures."""

import argparse
from typing import TYPE_CHECKING, TypeAlias

from thaibingo.server.config import Config

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = object


class CommandError(Exception):
    """The text is one line, fit for a user."""


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def add_setting(parser: argparse.ArgumentParser, name: str) -> None:
    field = Config.model_fields[name]
    is_switch = field.annotation is bool
    shows_default = field.default_factory is None and field.default not in (None, "")
    is_number = field.annotation in (int, float)
    default = ("on" if field.default else "off") if is_switch else field.default
    parser.add_argument(
        flag(name),
        default=argparse.SUPPRESS,
        help=f"{field.description} (default: {default})" if shows_default else field.description,
        metavar="on|off" if is_switch else "N" if is_number else name.rsplit("_", 1)[-1].upper(),
        nargs="?" if is_switch else None,
        const="on" if is_switch else None,
    )
