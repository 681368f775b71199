"""`thaibingo words`"""

from thaibingo.commands.options import Commands


def add_to(commands: Commands) -> None:
    pass
