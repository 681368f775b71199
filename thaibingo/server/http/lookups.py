"""A deck's preview and the reading of words, over HTTP. Nothing is kept."""

from functools import partial

import orjson
from aiohttp import web

from thaibingo.room.lookups import LOOKUPS
from thaibingo.room.requests import Ack, wire_ack
from thaibingo.server.config import Config
from thaibingo.server.http.bodies import BadBody, read_body
from thaibingo.server.http.turns import Turns
from thaibingo.server.sharing.addresses import client_address, is_own_origin
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.json_size import has_too_many_parts
from thaibingo.shared.protocol import parse_lookup

# A class behind one address may open one lesson at the same moment.
_MOST_WAITING_FOR_AN_ADDRESS = 50
_MOST_WAITING = 200
_UPLOAD_SECONDS = 30
_LARGEST_COMPRESSED_ON_THE_LOOP = 16_384
_STATUSES = {ErrorCode.TOO_LARGE: 413, ErrorCode.RATE_LIMITED: 429}


def add_lookup_routes(app: web.Application, config: Config) -> None:
    # Reading 500 words would keep every room waiting, were it done on the event loop.
    turns = Turns("lookups", _MOST_WAITING_FOR_AN_ADDRESS, _MOST_WAITING)
    lookups = _Lookups(config, turns)
    app.router.add_post(f"/api/{{name:{'|'.join(LOOKUPS)}}}", lookups.handle)
    app.on_cleanup.append(turns.close)


class _Lookups:
    def __init__(self, config: Config, turns: Turns) -> None:
        self._config = config
        self._turns = turns

    async def handle(self, request: web.Request) -> web.Response:
        if not is_own_origin(request, self._config):
            raise web.HTTPForbidden(text="Only this site's own page may ask.")
        ack = await self._answer(request)
        status = _STATUSES.get(ack.code, 422) if isinstance(ack, Refusal) else 200
        body = orjson.dumps(wire_ack(ack))
        response = web.Response(
            body=body,
            status=status,
            content_type="application/json",
            zlib_executor_size=_LARGEST_COMPRESSED_ON_THE_LOOP,
        )
        response.enable_compression()
        return response

    async def _answer(self, request: web.Request) -> Ack:
        address = client_address(request, self._config)
        if self._turns.is_full_for(address):
            return Refusal(ErrorCode.RATE_LIMITED)
        with self._turns.place_for(address):
            body = await read_body(request, self._config.max_message_bytes, _UPLOAD_SECONDS)
            if body is BadBody.TOO_LARGE:
                return Refusal(ErrorCode.TOO_LARGE)
            if isinstance(body, BadBody):
                return Refusal(ErrorCode.BAD_PAYLOAD, "It did not arrive whole.")
            work = partial(_look_up, request.match_info["name"], body)
            return await self._turns.run(address, request, work)


def _look_up(name: str, body: bytes) -> Ack:
    if has_too_many_parts(body):
        return Refusal(ErrorCode.TOO_LARGE, "It holds too many values.")
    try:
        payload = parse_lookup(name, orjson.loads(body))
    except (orjson.JSONDecodeError, RecursionError):
        return Refusal(ErrorCode.BAD_PAYLOAD, "It is not JSON, or is nested too deeply.")
    return payload if isinstance(payload, Refusal) else LOOKUPS[name](payload)
