"""Voice packs over HTTP."""

from aiohttp import web

from thaibingo.server.config import Config
from thaibingo.server.room_files import RoomFiles


def add_voice_routes(app: web.Application, config: Config, files: RoomFiles) -> None:
    pass
