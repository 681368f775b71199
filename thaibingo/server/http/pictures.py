"""A teacher's own pictures: sent to her room or homework, and fetched by their hash.

A picture's address names neither its word nor its room, so it helps nobody to guess either.
"""

import hmac
from collections.abc import Awaitable, Callable
from struct import error as struct_error
from struct import unpack_from
from typing import Annotated

from aiohttp import web
from pydantic import Field, ValidationError

from thaibingo.server.config import Config
from thaibingo.server.http.bodies import BadBody, read_body
from thaibingo.server.http.homework import HomeworkRoutes
from thaibingo.server.http.homework_formats import Body
from thaibingo.server.http.room_files import RoomFiles
from thaibingo.server.sharing.addresses import client_address
from thaibingo.server.sharing.hosting import VISITOR
from thaibingo.server.storage.pictures import (
    ID_LENGTH,
    Added,
    Owner,
    PictureCaps,
    PictureStore,
    id_of,
)
from thaibingo.server.storage.store import StoreError

# web/src/stores/pictures/limits.ts has the same.
MOST_PICTURES = 100
MOST_BYTES = 60_000
LONGEST_SIDE = 512

_ADDRESS_SHARE = 10
_UPLOAD_SECONDS = 30
_ID = f"[0-9a-f]{{{ID_LENGTH}}}"
_REFUSALS = {
    "not_yours": (403, "Only the room's host, or the homework's teacher, can do this."),
    "shared_link": (403, "Nothing is stored through a shared link."),
    "not_found": (404, "There is no such picture, room or homework."),
    "cut_short": (408, "It did not arrive whole."),
    "too_many": (409, f"A room or a homework has {MOST_PICTURES} pictures at most."),
    "too_large": (413, f"It may have {MOST_BYTES} bytes at most."),
    "bad_list": (422, f"Send `ids`, a list of up to {MOST_PICTURES} pictures' ids."),
    "bad_picture": (422, f"Send a JPEG of up to {LONGEST_SIDE} pixels each way."),
    "wrong_id": (422, f"Its id is the first {ID_LENGTH} hex digits of its SHA-256."),
    "address_full": (429, "This address has had its share of the room for pictures."),
    "storage_failed": (503, "The server can't store anything just now."),
    "server_full": (507, "The server holds all the pictures that it may."),
}
_AS_A_FILE = {
    "Cache-Control": "private, max-age=86400, immutable",
    "Content-Disposition": "attachment",
}

_Handler = Callable[[web.Request], Awaitable[web.Response]]
_Change = Callable[[web.Request, Owner, bytes], Awaitable[web.Response]]


class _Wanted(Body):
    ids: list[Annotated[str, Field(pattern=f"^{_ID}$")]] = Field(max_length=MOST_PICTURES)


def picture_caps(config: Config) -> PictureCaps:
    total = config.max_picture_bytes
    return PictureCaps(MOST_PICTURES, total // _ADDRESS_SHARE, total)


class PictureRoutes:
    def __init__(
        self,
        config: Config,
        store: PictureStore,
        rooms: RoomFiles,
        homework: HomeworkRoutes,
        server_secret: bytes,
    ) -> None:
        self._config = config
        self._store = store
        self._rooms = rooms
        self._homework = homework
        self._server_secret = server_secret

    def add_to(self, app: web.Application) -> None:
        owned = "/api/{kind:rooms|homework}/{code}/pictures"
        app.router.add_get(f"/api/pictures/{{id:{_ID}}}", _guarded(self._picture))
        app.router.add_get("/api/rooms/{code}/pictures", _guarded(self._listing))
        app.router.add_put(owned, self._as_owner(self._keep_only))
        app.router.add_put(f"{owned}/{{id}}", self._as_owner(self._add))

    async def _picture(self, request: web.Request) -> web.Response:
        data = await self._store.read(request.match_info["id"])
        if data is None:
            return _refusal("not_found")
        return web.Response(body=data, content_type="image/jpeg", headers=_AS_A_FILE)

    async def _listing(self, request: web.Request) -> web.Response:
        """For any player, who can then fetch them before the game begins."""
        code = request.match_info["code"]
        if not await self._rooms.has_seat(code, _token_of(request)):
            return _refusal("not_found")
        return web.json_response({"ok": True, "ids": await self._store.ids(Owner("room", code))})

    def _as_owner(self, change: _Change) -> _Handler:
        async def handle(request: web.Request) -> web.Response:
            if VISITOR in request:
                return _refusal("shared_link")
            if not (owner := await self._owner_of(request)):
                return _refusal("not_yours")
            body = await read_body(request, MOST_BYTES, _UPLOAD_SECONDS)
            if isinstance(body, BadBody):
                return _refusal("too_large" if body is BadBody.TOO_LARGE else "cut_short")
            return await change(request, owner, body)

        return _guarded(handle)

    async def _owner_of(self, request: web.Request) -> Owner | None:
        code = request.match_info["code"]
        if request.match_info["kind"] == "homework":
            return Owner("homework", code) if self._homework.is_teachers(request, code) else None
        return Owner("room", code) if await self._rooms.is_host(code, _token_of(request)) else None

    async def _keep_only(self, _request: web.Request, owner: Owner, body: bytes) -> web.Response:
        try:
            wanted = set(_Wanted.model_validate_json(body).ids)
        except ValidationError:
            return _refusal("bad_list")
        await self._store.keep_only(owner, wanted)
        missing = wanted.difference(await self._store.ids(owner))
        return web.json_response({"ok": True, "missing": sorted(missing)})

    async def _add(self, request: web.Request, owner: Owner, body: bytes) -> web.Response:
        if not _is_small_jpeg(body):
            return _refusal("bad_picture")
        if request.match_info["id"] != id_of(body):
            return _refusal("wrong_id")
        # The caps must tell addresses apart, but need not know them.
        address = b"picture address\0" + client_address(request, self._config).encode()
        alias = hmac.digest(self._server_secret, address, "sha256")[:8].hex()
        added = await self._store.add(owner, body, alias)
        return web.json_response({"ok": True}) if added is Added.KEPT else _refusal(added.value)


def _is_small_jpeg(data: bytes) -> bool:
    """By its first frame's header. A small file could otherwise unpack to gigabytes on a phone."""
    if not (data.startswith(b"\xff\xd8") and data.endswith(b"\xff\xd9")):
        return False
    at = 2
    try:
        while True:
            marker, length = unpack_from(">HH", data, at)
            if marker in (0xFFC0, 0xFFC1, 0xFFC2):
                return all(0 < side <= LONGEST_SIDE for side in unpack_from(">HH", data, at + 5))
            is_table_or_note = marker in (0xFFC4, 0xFFDB, 0xFFDD) or 0xFFE0 <= marker <= 0xFFFE
            if not is_table_or_note:
                return False
            at += 2 + length
    except struct_error:
        return False


def _token_of(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _guarded(handler: _Handler) -> _Handler:
    async def handle(request: web.Request) -> web.Response:
        try:
            return await handler(request)
        except StoreError:
            return _refusal("storage_failed")

    return handle


def _refusal(code: str) -> web.Response:
    status, message = _REFUSALS[code]
    error = {"code": code, "message": message}
    return web.json_response({"ok": False, "error": error}, status=status)
