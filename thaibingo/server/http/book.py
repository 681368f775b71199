"""`/api/book`: a copy of the host's class book, in the data folder. Her page does the merging."""

import asyncio
import logging
import os
from hashlib import sha256
from pathlib import Path

import orjson
from aiohttp import ETag, hdrs, web

from thaibingo.server.runtime.logs import log
from thaibingo.server.sharing.host_secret import require_host

BOOK_FILE = "class-book.json"
_FORMAT = "thaibingo-class-book"
_MOST_BYTES = 200_000_000


class BookRoutes:
    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / BOOK_FILE
        self._writing = asyncio.Lock()

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/api/book", self._get)
        app.router.add_put("/api/book", self._put)

    async def _get(self, request: web.Request) -> web.Response:
        require_host(request)
        book, tag = await asyncio.to_thread(self._read)
        if book is None:
            return _answer(204, tag)
        return _answer(304, tag) if _names(request.if_none_match, tag) else _answer(200, tag, book)

    async def _put(self, request: web.Request) -> web.Response:
        """Replaces only the copy that `If-Match` names, so no browser erases another's work."""
        require_host(request)
        book = await request.clone(client_max_size=_MOST_BYTES).read()
        if not await asyncio.to_thread(_is_book, book):
            raise web.HTTPUnprocessableEntity(text="It is not a class book.")
        async with self._writing:
            old, tag = await asyncio.to_thread(self._read)
            if old is not None and not _names(request.if_match, tag):
                raise web.HTTPPreconditionFailed(text="Give the present copy's ETag as If-Match.")
            keeps_old = old is not None and "damaged" in request.query
            aside = self._path.with_name(f"class-book-damaged-{tag}.json") if keeps_old else None
            return _answer(204, await asyncio.to_thread(self._write, book, aside))

    def _read(self) -> tuple[bytes | None, str]:
        try:
            book = self._path.read_bytes()
        except FileNotFoundError:
            return None, "none"
        except OSError as error:
            raise self._failure(error) from None
        return book, _tag_of(book)

    def _write(self, book: bytes, aside: Path | None) -> str:
        draft = self._path.with_suffix(".tmp")
        try:
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                file.write(book)
                file.flush()
                os.fsync(file.fileno())
            if aside:
                self._path.replace(aside)
            draft.replace(self._path)
        except OSError as error:
            raise self._failure(error) from None
        return _tag_of(book)

    def _failure(self, error: OSError) -> web.HTTPException:
        log(logging.ERROR, "book_copy_failed", file=self._path, cause=str(error))
        return web.HTTPServiceUnavailable(text="The data folder can't keep the class book.")


def _is_book(data: bytes) -> bool:
    try:
        book = orjson.loads(data)
    except orjson.JSONDecodeError:
        return False
    return isinstance(book, dict) and book.get("format") == _FORMAT


def _tag_of(book: bytes) -> str:
    return sha256(book).hexdigest()[:16]


def _names(given: tuple[ETag, ...] | None, tag: str) -> bool:
    """A weak tag will do: a proxy that compresses makes it so."""
    return any(each.value == tag for each in given or ())


def _answer(status: int, tag: str, book: bytes | None = None) -> web.Response:
    headers = {hdrs.ETAG: f'"{tag}"', hdrs.CACHE_CONTROL: "no-store"}
    return web.Response(status=status, body=book, headers=headers, content_type="application/json")
