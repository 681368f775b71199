"""Voice packs over HTTP.

A room names its pack `server:ID` or `room:KEY`. The key is random and only the room's views hold
it, so these addresses never tell a guesser whether a code is a room's.
"""

import asyncio

from aiohttp import web

from thaibingo.server.config import Config
from thaibingo.server.http.room_files import RoomFiles
from thaibingo.server.http.voices.any_word import VoiceWords
from thaibingo.server.http.voices.uploads import VoiceUploads
from thaibingo.server.storage.store import StoreError
from thaibingo.voices.library import PACK_ID, Library
from thaibingo.voices.limits import read_limits
from thaibingo.voices.pack import CLIP_NAME, MANIFEST

_FILE = rf"{{file:manifest\.json|{CLIP_NAME}}}"


def add_voice_routes(app: web.Application, config: Config, files: RoomFiles) -> None:
    """Raises VoiceError if a THAIBINGO_VOICE_* variable is wrong."""
    library = Library(config.data_dir)
    limits = read_limits()
    uploads = VoiceUploads(config, limits, files)
    words = VoiceWords(config, limits, library)

    def listing() -> list[dict[str, object]]:
        return [
            {"id": f"server:{name}", **pack.about(), "anyWord": bool(words.model_of(name))}
            for name, pack in library.survey()[0].items()
        ]

    async def list_packs(_request: web.Request) -> web.Response:
        return web.json_response({"packs": await asyncio.to_thread(listing)})

    async def any_word(request: web.Request) -> web.Response:
        # Not for long: unlike a clip's, this address stays the same when the voice is replaced.
        keep = {"Cache-Control": "private, max-age=3600"}
        return web.Response(body=await words.say(request), content_type="audio/mpeg", headers=keep)

    async def server_file(request: web.Request) -> web.Response:
        name = request.match_info["file"]
        try:
            data = await asyncio.to_thread(library.read, request.match_info["id"], name)
        except OSError:
            raise web.HTTPNotFound from None
        return _respond(name, data)

    async def room_file(request: web.Request) -> web.Response:
        code, key, name = (request.match_info[part] for part in ("code", "key", "file"))
        try:
            data = await files.read(code, f"{key}/{name}")
        except StoreError:
            raise web.HTTPServiceUnavailable from None
        if data is None:
            raise web.HTTPNotFound
        return _respond(name, data)

    room = "/api/rooms/{code:[A-Z0-9]+}/voice"
    app.router.add_get("/api/voices", list_packs)
    app.router.add_get(f"/api/voices/{{id:{PACK_ID}}}/{_FILE}", server_file)
    app.router.add_get(f"/api/voices/{{id:{PACK_ID}}}/say", any_word)
    app.router.add_get(f"{room}/{{key:[0-9a-f]+}}/{_FILE}", room_file)
    app.router.add_put(room, uploads.put)
    app.router.add_delete(room, uploads.delete)
    app.on_shutdown.append(words.close)


def _respond(name: str, data: bytes) -> web.Response:
    if name == MANIFEST:
        return web.Response(body=data, content_type="application/json")
    keep = {"Cache-Control": "private, max-age=86400, immutable"}
    return web.Response(body=data, content_type="audio/mpeg", headers=keep)
