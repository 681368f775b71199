"""Word lists over HTTP. A list is read, answered and forgotten."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from aiohttp import web

from thaibingo.server.addresses import client_address, is_own_origin
from thaibingo.server.config import Config
from thaibingo.words.importer import read_words
from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.refusals import Cause, WordListError

MAX_UPLOADS = 32
MAX_UPLOADS_FOR_AN_ADDRESS = 8
_UPLOAD_SECONDS = 60
_STATUSES = {Cause.TOO_LARGE: 413, Cause.BUSY: 503}


def add_word_routes(app: web.Application, config: Config) -> None:
    lists = _WordLists(config)
    app.router.add_post("/api/words", lists.read)
    app.on_cleanup.append(lists.close)


class _WordLists:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._uploads: Counter[str] = Counter()
        # One thread: more would only take the interpreter from the games more often.
        self._reader = ThreadPoolExecutor(1, thread_name_prefix="words")

    async def read(self, request: web.Request) -> web.Response:
        if not is_own_origin(request, self._config):
            raise web.HTTPForbidden(text="Word lists are read only for this site's own page.")
        address = client_address(request, self._config)
        self._uploads[address] += 1
        try:
            is_greedy = self._uploads[address] > MAX_UPLOADS_FOR_AN_ADDRESS
            if is_greedy or self._uploads.total() > MAX_UPLOADS:
                raise WordListError(Cause.BUSY)
            data = await _body(request)
            words = await asyncio.get_running_loop().run_in_executor(self._reader, read_words, data)
        except WordListError as error:
            return web.json_response(
                {"error": error.view()}, status=_STATUSES.get(error.cause, 422)
            )
        finally:
            self._uploads -= Counter([address])
        return web.json_response(words)

    async def close(self, _app: web.Application) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)


async def _body(request: web.Request) -> bytes:
    if (request.content_length or 0) > MAX_BYTES:
        raise WordListError(Cause.TOO_LARGE)
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            await request.content.readexactly(MAX_BYTES + 1)
    except asyncio.IncompleteReadError as ended:
        return ended.partial
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (ConnectionError, web.RequestPayloadError):
        raise web.HTTPBadRequest(text="The upload did not arrive whole.") from None
    raise WordListError(Cause.TOO_LARGE)
