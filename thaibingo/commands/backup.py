"""`thaibingo backup FILE`"""

from argparse import Namespace
from pathlib import Path

from thaibingo.commands.options import CommandError, Commands, add_setting
from thaibingo.server.config import Config
from thaibingo.server.storage.rescue import rescue
from thaibingo.server.storage.sqlite_file import back_up


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("backup", help="copy the stored rooms and homework to a new file")
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--rescue", action="store_true", help="from a damaged file, copy what is sound"
    )
    add_setting(parser, "data_dir")
    parser.set_defaults(run=_run)


def _run(config: Config, arguments: Namespace) -> None:
    if config.redis:
        raise CommandError("The rooms are in Redis. Back them up with `redis-cli --rdb FILE`.")
    if not arguments.rescue:
        back_up(config.data_dir, arguments.file)
        print(f"Wrote {arguments.file}.")
        return
    rescued = rescue(config.data_dir, arguments.file)
    print(f"Wrote {arguments.file}. Rooms: {rescued.rooms}. Homework: {rescued.homework}.")
    if rescued.lost_rooms:
        print(f"Damaged rooms, left out: {' '.join(rescued.lost_rooms)}")
    if rescued.has_new_secret:
        print("The secret was lost, and the copy has a new one. Players keep their seats.")
