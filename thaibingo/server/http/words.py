"""Word lists over HTTP. A list is read, answered and forgotten."""

from collections.abc import Callable
from functools import partial

from aiohttp import web

from thaibingo.server.config import Config
from thaibingo.server.http.bodies import BadBody, read_body
from thaibingo.server.http.turns import Turns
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
    turns = Turns("words", MAX_UPLOADS_FOR_AN_ADDRESS, MAX_UPLOADS)
    lists = _WordLists(config, turns)
    app.router.add_post("/api/words", partial(lists.answer, lists.words))
    app.router.add_post("/api/words/table", partial(lists.answer, partial(_table, table_of)))
    app.router.add_post("/api/words/roster", partial(lists.answer, partial(_table, roster_of)))
    app.router.add_post("/api/words/edited", partial(lists.answer, lists.edited))
    app.on_cleanup.append(turns.close)


def _table(read: Callable[..., object], data: bytes, request: web.Request) -> object:
    is_text = request.charset == "utf-8"
    return read(data.decode(errors="replace") if is_text else data, request.query.get("sheet"))


class _WordLists:
    def __init__(self, config: Config, turns: Turns) -> None:
        self._config = config
        self._turns = turns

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
        if self._turns.is_full_for(address):
            return _refusal(WordListError(Cause.BUSY))
        with self._turns.place_for(address):
            match await read_body(request, MAX_BYTES, _UPLOAD_SECONDS):
                case BadBody.TOO_LARGE:
                    return _refusal(WordListError(Cause.TOO_LARGE))
                case BadBody.TOO_SLOW:
                    return web.Response(status=408, text="The upload took too long.")
                case BadBody.CUT_SHORT:
                    return web.Response(status=400, text="The upload did not arrive whole.")
                case data:
                    work = partial(_response, read, data, request)
                    return await self._turns.run(address, request, work)


def _response(
    read: Callable[[bytes, web.Request], object], data: bytes, request: web.Request
) -> web.Response:
    try:
        return web.json_response(read(data, request))
    except WordListError as error:
        return _refusal(error)


def _refusal(error: WordListError) -> web.Response:
    return web.json_response({"error": error.view()}, status=_STATUSES.get(error.cause, 422))
