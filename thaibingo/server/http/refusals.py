"""What the routes of homework and pictures share. Both answer in the shape of an ack."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeAlias

import orjson
from aiohttp import web

from thaibingo.server.config import Config
from thaibingo.server.sharing.addresses import is_own_origin
from thaibingo.server.storage.outcome import Outcome
from thaibingo.server.storage.store import StoreError

Handler: TypeAlias = Callable[[web.Request], Awaitable[web.Response]]
# Each code's status and usual message.
Refusals: TypeAlias = Mapping[str, tuple[int, str]]

_OF_EVERY_ROUTE = {
    "wrong_origin": (403, "Only this site's own page may ask."),
    "storage_failed": (503, "The server can't store anything just now."),
}


class RefusedError(Exception):
    def __init__(self, code: str, message: str = "") -> None:
        self.code, self.message = code, message


def guarded(handler: Handler, config: Config, refusals: Refusals) -> Handler:
    """Keeps other sites' pages out, and answers for a handler that refuses or can't store."""

    def refusal(code: str, message: str = "") -> web.Response:
        status, usual = _OF_EVERY_ROUTE.get(code) or refusals[code]
        return _json({"ok": False, "error": {"code": code, "message": message or usual}}, status)

    async def handle(request: web.Request) -> web.Response:
        if not is_own_origin(request, config):
            return refusal("wrong_origin")
        try:
            return await handler(request)
        except StoreError:
            return refusal("storage_failed")
        except RefusedError as error:
            return refusal(error.code, error.message)

    return handle


def require_kept(outcome: Outcome) -> None:
    if outcome is not Outcome.KEPT:
        raise RefusedError(outcome.value)


def ok(**fields: object) -> web.Response:
    return _json({"ok": True, **fields}, 200)


def _json(body: object, status: int) -> web.Response:
    return web.Response(body=orjson.dumps(body), status=status, content_type="application/json")
