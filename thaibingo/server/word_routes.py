"""Word lists over HTTP."""

from aiohttp import web

from thaibingo.server.config import Config


def add_word_routes(app: web.Application, config: Config) -> None:
    pass
