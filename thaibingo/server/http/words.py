"""Word lists over HTTP. A list is read, answered and forgotten."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from aiohttp import web

from thaibingo.server.config import Config
from thaibingo.server.sharing.addresses import client_address, is_own_origin
from thaibingo.words.editor import table_of, words_of
from thaibingo.words.entries import check_fit
from thaibingo.words.importer import read_words
from thaibingo.words.limits import MAX_BYTES
from thaibingo.words.refusals import Cause, WordListError
from thaibingo.words.roles import parse_roles
from thaibingo.words.roster import roster_of

MAX_UPLOADS = 32
MAX_UPLOADS_FOR_AN_ADDRESS = 8
_UPLOAD_SECONDS = 60
_STATUSES = {Cause.TOO_LARGE: 413, Cause.BUSY: 503}


def add_word_routes(app: web.Application, config: Config) -> None:
    lists = _WordLists(config)
    app.router.add_post("/api/words", partial(lists.answer, lists.words))
    app.router.add_post("/api/words/table", partial(lists.answer, partial(_table, table_of)))
    app.router.add_post("/api/words/roster", partial(lists.answer, partial(_table, roster_of)))
    app.router.add_post("/api/words/edited", partial(lists.answer, lists.edited))
    app.on_cleanup.append(lists.close)


def _table(read: Callable[..., object], data: bytes, request: web.Request) -> object:
    is_text = request.charset == "utf-8"
    return read(data.decode(errors="replace") if is_text else data, request.query.get("sheet"))


class _WordLists:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._uploads: Counter[str] = Counter()
        # One thread: more would only take the interpreter from the games more often.
        self._reader = ThreadPoolExecutor(1, thread_name_prefix="words")

    def words(self, data: bytes, request: web.Request) -> object:
        query = request.query
        words = read_words(data, parse_roles(query.get("roles", "")), query.get("sheet"))
        check_fit(words, self._config.max_message_bytes)
        return words

    def edited(self, data: bytes, _request: web.Request) -> object:
        found = words_of(data)
        check_fit(found["words"], self._config.max_message_bytes)
        return found

    async def answer(
        self, read: Callable[[bytes, web.Request], object], request: web.Request
    ) -> web.Response:
        if not is_own_origin(request, self._config):
            raise web.HTTPForbidden(text="Word lists are read only for this site's own page.")
        address = client_address(request, self._config)
        self._uploads[address] += 1
        try:
            is_greedy = self._uploads[address] > MAX_UPLOADS_FOR_AN_ADDRESS
            if is_greedy or self._uploads.total() > MAX_UPLOADS:
                raise WordListError(Cause.BUSY)
            data = await _body(request)
            loop = asyncio.get_running_loop()
            found = await loop.run_in_executor(self._reader, read, data, request)
        except WordListError as error:
            return web.json_response(
                {"error": error.view()}, status=_STATUSES.get(error.cause, 422)
            )
        finally:
            self._uploads -= Counter([address])
        return web.json_response(found)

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
