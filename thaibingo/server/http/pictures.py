"""A teacher's own pictures: sent to her room or homework, and fetched by their hash.

A picture's address names neither its word nor its room, so it helps nobody to guess either.
"""

from struct import error as struct_error
from struct import unpack_from
from typing import Annotated

from aiohttp import web
from pydantic import Field, ValidationError

from thaibingo.server.config import Config
from thaibingo.server.http.bodies import BadBody, read_body
from thaibingo.server.http.homework import HomeworkRoutes
from thaibingo.server.http.homework_formats import Body
from thaibingo.server.http.refusals import RefusedError, guarded, ok, require_kept
from thaibingo.server.http.room_files import RoomFiles
from thaibingo.server.sharing.addresses import address_alias
from thaibingo.server.sharing.hosting import VISITOR
from thaibingo.server.storage.pictures import (
    ID_LENGTH,
    Owner,
    PictureCaps,
    PictureStore,
    id_of,
)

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
    "server_full": (507, "The server holds all the pictures that it may."),
}
_AS_A_FILE = {
    "Cache-Control": "private, max-age=86400, immutable",
    "Content-Disposition": "attachment",
}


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
        for route, path, handler in (
            (web.get, f"/api/pictures/{{id:{_ID}}}", self._picture),
            (web.get, "/api/rooms/{code}/pictures", self._listing),
            (web.put, owned, self._keep_only),
            (web.put, f"{owned}/{{id}}", self._add),
        ):
            app.add_routes([route(path, guarded(handler, self._config, _REFUSALS))])

    async def _picture(self, request: web.Request) -> web.Response:
        data = await self._store.read(request.match_info["id"])
        if data is None:
            raise RefusedError("not_found")
        return web.Response(body=data, content_type="image/jpeg", headers=_AS_A_FILE)

    async def _listing(self, request: web.Request) -> web.Response:
        """For any player, who can then fetch them before the game begins."""
        code = request.match_info["code"]
        if not await self._rooms.has_seat(code, _token_of(request)):
            raise RefusedError("not_found")
        return ok(ids=await self._store.ids(Owner("room", code)))

    async def _upload(self, request: web.Request) -> tuple[Owner, bytes]:
        """Whose it is, and its body, which is read only once the sender has proved that."""
        if VISITOR in request:
            raise RefusedError("shared_link")
        if not (owner := await self._owner_of(request)):
            raise RefusedError("not_yours")
        body = await read_body(request, MOST_BYTES, _UPLOAD_SECONDS)
        if isinstance(body, BadBody):
            raise RefusedError("too_large" if body is BadBody.TOO_LARGE else "cut_short")
        return owner, body

    async def _owner_of(self, request: web.Request) -> Owner | None:
        code = request.match_info["code"]
        if request.match_info["kind"] == "homework":
            return Owner("homework", code) if self._homework.is_teachers(request, code) else None
        return Owner("room", code) if await self._rooms.is_host(code, _token_of(request)) else None

    async def _keep_only(self, request: web.Request) -> web.Response:
        owner, body = await self._upload(request)
        try:
            wanted = set(_Wanted.model_validate_json(body).ids)
        except ValidationError:
            raise RefusedError("bad_list") from None
        await self._store.keep_only(owner, wanted)
        missing = wanted.difference(await self._store.ids(owner))
        return ok(missing=sorted(missing))

    async def _add(self, request: web.Request) -> web.Response:
        owner, body = await self._upload(request)
        if not _is_small_jpeg(body):
            raise RefusedError("bad_picture")
        if request.match_info["id"] != id_of(body):
            raise RefusedError("wrong_id")
        alias = address_alias(request, self._config, self._server_secret, "picture address\0")
        require_kept(await self._store.add(owner, body, alias))
        return ok()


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
