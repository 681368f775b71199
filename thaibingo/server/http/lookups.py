"""A deck's preview and the reading of words, over HTTP. Nothing is kept."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import orjson
from aiohttp import web

from thaibingo.room.lookups import LOOKUPS
from thaibingo.room.requests import Ack, wire_ack
from thaibingo.server.config import Config
from thaibingo.server.sharing.addresses import client_address, is_own_origin
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.json_size import has_too_many_parts
from thaibingo.shared.protocol import parse_lookup

# A class behind one address may open one lesson at the same moment.
_MOST_WAITING_FOR_AN_ADDRESS = 50
_MOST_WAITING = 200
_STATUSES = {ErrorCode.TOO_LARGE: 413, ErrorCode.RATE_LIMITED: 429}


def add_lookup_routes(app: web.Application, config: Config) -> None:
    lookups = _Lookups(config)
    app.router.add_post(f"/api/{{name:{'|'.join(LOOKUPS)}}}", lookups.handle)
    app.on_cleanup.append(lookups.close)


class _Lookups:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._waiting: Counter[str] = Counter()
        # Reading 500 words would keep every room waiting, were it done on the event loop.
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="lookups")

    async def handle(self, request: web.Request) -> web.Response:
        if not is_own_origin(request, self._config):
            raise web.HTTPForbidden(text="Only this site's own page may ask.")
        ack = await self._answer(request)
        status = _STATUSES.get(ack.code, 422) if isinstance(ack, Refusal) else 200
        body = orjson.dumps(wire_ack(ack))
        return web.Response(body=body, status=status, content_type="application/json")

    async def _answer(self, request: web.Request) -> Ack:
        try:
            body = await request.clone(client_max_size=self._config.max_message_bytes).read()
        except web.HTTPRequestEntityTooLarge:
            return Refusal(ErrorCode.TOO_LARGE)
        except (ConnectionError, web.RequestPayloadError):
            return Refusal(ErrorCode.BAD_PAYLOAD, "It did not arrive whole.")
        address = client_address(request, self._config)
        is_greedy = self._waiting[address] >= _MOST_WAITING_FOR_AN_ADDRESS
        if is_greedy or self._waiting.total() >= _MOST_WAITING:
            return Refusal(ErrorCode.RATE_LIMITED)
        self._waiting[address] += 1
        try:
            loop, name = asyncio.get_running_loop(), request.match_info["name"]
            return await loop.run_in_executor(self._worker, _look_up, name, body)
        finally:
            self._waiting -= Counter([address])

    async def close(self, _app: web.Application) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)


def _look_up(name: str, body: bytes) -> Ack:
    if has_too_many_parts(body):
        return Refusal(ErrorCode.TOO_LARGE, "It holds too many values.")
    try:
        payload = parse_lookup(name, orjson.loads(body))
    except (orjson.JSONDecodeError, RecursionError):
        return Refusal(ErrorCode.BAD_PAYLOAD, "It is not JSON, or is nested too deeply.")
    return payload if isinstance(payload, Refusal) else LOOKUPS[name](payload)
