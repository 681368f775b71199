"""A host's recording, on its way into their room."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from secrets import token_hex

from aiohttp import web

from thaibingo.server.http.room_files import RoomFiles
from thaibingo.server.storage.store import StoreError
from thaibingo.voices.limits import VoiceLimits
from thaibingo.voices.pack import Pack, VoiceError


class _TooLarge(web.HTTPClientError):
    status_code = 413


class VoiceUploads:
    def __init__(self, limits: VoiceLimits, files: RoomFiles) -> None:
        self._limits = limits
        self._files = files
        self._busy_rooms: set[str] = set()
        # Encoding takes at most one core from the games, and the total is checked without a race.
        self._one_at_a_time = asyncio.Lock()

    async def put(self, request: web.Request) -> web.Response:
        """Replaces the room's recording. A refused upload leaves the old one as it was."""
        async with self._as_host(request) as code:
            await self._check_space(1)
            body = await self._read(request)
            async with self._one_at_a_time:
                pack = await asyncio.to_thread(self._encode, body)
                await self._check_space(sum(map(len, pack.files.values())))
                key = token_hex(12)
                await self._files.replace_all(
                    code, {f"{key}/{n}": f for n, f in pack.files.items()}
                )
        return web.json_response({"ok": True, "pack": f"room:{key}"})

    async def delete(self, request: web.Request) -> web.Response:
        async with self._as_host(request) as code:
            await self._files.replace_all(code, {})
        return web.json_response({"ok": True})

    @asynccontextmanager
    async def _as_host(self, request: web.Request) -> AsyncIterator[str]:
        code = request.match_info["code"]
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            if not (token and token.isascii() and await self._files.is_host(code, token)):
                raise _refusal(web.HTTPForbidden, "not_host", "only the room's host can do this")
            busy = self._busy_rooms
            if code in busy or len(busy) >= self._limits.max_uploads_at_once:
                raise _refusal(web.HTTPTooManyRequests, "busy", "other uploads are under way")
            busy.add(code)
            try:
                yield code
            finally:
                busy.remove(code)
        except StoreError:
            raise _refusal(web.HTTPServiceUnavailable, "busy", "storage is unavailable") from None
        except VoiceError as error:
            raise _refusal(web.HTTPBadRequest, error.problem, str(error), error.clip) from None

    async def _read(self, request: web.Request) -> bytes:
        limit = self._limits.max_upload_bytes
        body = bytearray()
        try:
            async with asyncio.timeout(self._limits.upload_timeout):
                async for block in request.content.iter_chunked(1 << 16):
                    body += block
                    if max(len(body), request.content_length or 0) > limit:
                        raise _refusal(_TooLarge, "too_large", f"the limit is {limit} bytes")
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise _refusal(web.HTTPRequestTimeout, "cut_short", "the upload didn't end") from None
        return bytes(body)

    def _encode(self, body: bytes) -> Pack:
        # Imported here, off the event loop, to keep NumPy out of the server's start.
        from thaibingo.voices.recording import pack_from_recording

        return pack_from_recording(body, self._limits)

    async def _check_space(self, wanted: int) -> None:
        if await self._files.total_bytes() + wanted > self._limits.max_stored_bytes:
            raise _refusal(web.HTTPInsufficientStorage, "full", "no space is left for recordings")


def _refusal(kind: type[web.HTTPError], code: str, message: str, clip: str = "") -> web.HTTPError:
    body = {"ok": False, "error": {"code": code, "message": message, "clip": clip}}
    return kind(text=json.dumps(body), content_type="application/json")
