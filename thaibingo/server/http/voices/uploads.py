"""A host's recording, on its way into their room."""

import asyncio
from collections.abc import Awaitable, Callable
from secrets import token_hex

from aiohttp import web

from thaibingo.server.config import Config
from thaibingo.server.http.bodies import BadBody, read_body
from thaibingo.server.http.room_files import RoomFiles
from thaibingo.server.sharing.addresses import client_address
from thaibingo.server.sharing.hosting import VISITOR
from thaibingo.server.storage.store import StoreError
from thaibingo.voices.limits import VoiceLimits
from thaibingo.voices.pack import Pack, VoiceError

_NO_SPACE = (507, "full", "no space is left for recordings")


class VoiceUploads:
    def __init__(self, config: Config, limits: VoiceLimits, files: RoomFiles) -> None:
        self._config = config
        self._limits = limits
        self._files = files
        # For each room with an upload under way, the sender's address.
        self._senders: dict[str, str] = {}
        # Encoding takes at most one core from the games, and the total is checked without a race.
        self._one_at_a_time = asyncio.Lock()

    async def put(self, request: web.Request) -> web.Response:
        """Replaces the room's recording. A refused upload leaves the old one as it was."""
        if VISITOR in request:
            return _refusal(403, "shared_link", "nothing is stored through the shared address")
        return await self._as_host(request, self._replace)

    async def delete(self, request: web.Request) -> web.Response:
        return await self._as_host(request, self._remove)

    async def _as_host(
        self, request: web.Request, change: Callable[[web.Request, str], Awaitable[web.Response]]
    ) -> web.Response:
        code, address = request.match_info["code"], client_address(request, self._config)
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            if not (token and token.isascii() and await self._files.is_host(code, token)):
                return _refusal(403, "not_host", "only the room's host can do this")
            if code in self._senders or not self._has_place_for(address):
                return _refusal(429, "busy", "other uploads are under way")
            self._senders[code] = address
            try:
                return await change(request, code)
            finally:
                del self._senders[code]
        except StoreError:
            return _refusal(503, "busy", "storage is unavailable")

    def _has_place_for(self, address: str) -> bool:
        """The last place is kept for an address that has none."""
        free = self._limits.max_uploads_at_once - len(self._senders)
        has_one = self._config.rate_limits and address in self._senders.values()
        return free > (1 if has_one else 0)

    async def _remove(self, _request: web.Request, code: str) -> web.Response:
        await self._files.delete_recording(code)
        return web.json_response({"ok": True})

    async def _replace(self, request: web.Request, code: str) -> web.Response:
        if not await self._has_space(1):
            return _refusal(*_NO_SPACE)
        limit = self._limits.max_upload_bytes
        body = await read_body(request, limit, self._limits.upload_timeout)
        if body is BadBody.TOO_LARGE:
            return _refusal(413, "too_large", f"the limit is {limit} bytes")
        if isinstance(body, BadBody):
            return _refusal(408, "cut_short", "the upload didn't end")
        async with self._one_at_a_time:
            if isinstance(pack := await asyncio.to_thread(self._encode, body), web.Response):
                return pack
            if not await self._has_space(sum(map(len, pack.files.values()))):
                return _refusal(*_NO_SPACE)
            key = token_hex(12)
            await self._files.replace_all(code, {f"{key}/{n}": f for n, f in pack.files.items()})
        return web.json_response({"ok": True, "pack": f"room:{key}"})

    def _encode(self, body: bytes) -> Pack | web.Response:
        # Imported here, off the event loop, to keep NumPy out of the server's start.
        from thaibingo.voices.recording import pack_from_recording

        try:
            return pack_from_recording(body, self._limits)
        except VoiceError as error:
            return _refusal(400, error.problem, str(error), error.clip)

    async def _has_space(self, wanted: int) -> bool:
        return await self._files.total_bytes() + wanted <= self._limits.max_stored_bytes


def _refusal(status: int, code: str, message: str, clip: str = "") -> web.Response:
    body = {"ok": False, "error": {"code": code, "message": message, "clip": clip}}
    return web.json_response(body, status=status)
