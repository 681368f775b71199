"""`thaibingo restore FILE`"""

from argparse import Namespace
from pathlib import Path

from thaibingo.commands.backup import tell_and_exit_if_lost
from thaibingo.commands.options import CommandError, Commands, add_setting
from thaibingo.server.config import Config
from thaibingo.server.storage.restore import restore


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("restore", help="verify a backup, and put it in the data folder")
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--rescue", action="store_true", help="from a damaged backup, restore what is sound"
    )
    add_setting(parser, "data_dir")
    parser.set_defaults(run=_run)


def _run(config: Config, arguments: Namespace) -> None:
    if config.redis:
        raise CommandError("The rooms are in Redis, which is restored from its own dump.")
    restored = restore(arguments.file, config.data_dir, rescuing=arguments.rescue)
    print(f"Restored {arguments.file} to {config.data_dir}.")
    if restored.set_aside:
        print(f"What it replaced is in {restored.set_aside}. Delete that when all is well.")
    if restored.rescued:
        tell_and_exit_if_lost(restored.rescued)
