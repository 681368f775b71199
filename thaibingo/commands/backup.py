"""`thaibingo backup FILE`"""

import sys
from argparse import Namespace
from pathlib import Path

from thaibingo.commands.options import CommandError, Commands, add_setting
from thaibingo.server.config import Config
from thaibingo.server.storage.backup import back_up
from thaibingo.server.storage.rescue import Rescued, rescue

# 1 means that nothing was written, and 2 that the command was mistyped.
_EXIT_WITH_LOSSES = 3


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("backup", help="copy all that users made to a new file")
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--rescue", action="store_true", help="from a damaged store, copy what is sound"
    )
    add_setting(parser, "data_dir")
    parser.set_defaults(run=_run)


def _run(config: Config, arguments: Namespace) -> None:
    if config.redis:
        raise CommandError(
            "The rooms are in Redis. Back them up with `redis-cli --rdb FILE`, "
            f"and copy {config.data_dir} for the rest."
        )
    rescued = (rescue if arguments.rescue else back_up)(config.data_dir, arguments.file)
    # Without the server's --data-dir, this is a sound backup of some other folder.
    print(f"Wrote {arguments.file}, a backup of {config.data_dir}.")
    if rescued:
        tell_and_exit_if_lost(rescued)


def tell_and_exit_if_lost(rescued: Rescued) -> None:
    print(f"Rooms: {rescued.rooms}. Homework: {rescued.homework}. Results: {rescued.results}.")
    if rescued.has_new_secret:
        print("The secret was lost, and the copy has a new one. Players keep their seats.")
    print("\n".join(rescued.losses) or "Nothing was left out.")
    if rescued.losses:
        sys.exit(_EXIT_WITH_LOSSES)
