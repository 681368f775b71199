"""Any word, said by the Piper model of one of the server's packs."""

import asyncio
import re
from importlib.util import find_spec

from aiohttp import web

from thaibingo.server.config import Config
from thaibingo.server.http.voices.renderer import Order, Renderer
from thaibingo.server.runtime.limits import AddressRate
from thaibingo.server.sharing.addresses import client_address, is_own_origin
from thaibingo.shared.text import tidy
from thaibingo.voices.library import Library
from thaibingo.voices.limits import VoiceLimits
from thaibingo.voices.piper_phonemes import PHONEMES

_LONGEST_TEXT = 60
_LONGEST_PHONEMES = 200
# A model reads only its own language's letters, and Piper takes [[…]] as raw phonemes.
_PUNCTUATION = r"0-9 .,!?'()\-"
_WRITTEN = {
    "th": re.compile(f"(?=.*[ก-๙])[ก-๙{_PUNCTUATION}]+"),
    "vi": re.compile(f"[a-zA-ZÀ-ưẠ-ỹ{_PUNCTUATION}]+"),
}


class VoiceWords:
    def __init__(self, config: Config, limits: VoiceLimits, library: Library) -> None:
        self._config = config
        self._library = library
        self._is_on = limits.max_words_waiting > 0
        self._renderer = Renderer(limits)
        self._new_words = AddressRate(limits.new_words_per_minute if config.rate_limits else None)

    def model_of(self, pack_id: str) -> tuple[str, int] | None:
        """Its path and its time of change, if this server can run one. Reads the disk."""
        model = self._library.model_of(pack_id)
        if not (self._is_on and model.is_file() and find_spec("piper")):
            return None
        return str(model.absolute()), model.stat().st_mtime_ns

    async def say(self, request: web.Request) -> bytes:
        is_embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if is_embedded or not is_own_origin(request, self._config):
            raise web.HTTPForbidden(text="Words are said only for this site's own page.")
        text, phonemes = request.query.get("text", ""), request.query.get("phonemes", "")
        if len(text) > _LONGEST_TEXT or len(phonemes) > _LONGEST_PHONEMES:
            raise web.HTTPBadRequest(text=f"The limit is {_LONGEST_TEXT} characters.")
        if phonemes and not PHONEMES.fullmatch(phonemes):
            raise web.HTTPBadRequest(text="Those are not a cue's phonemes.")
        order = await asyncio.to_thread(self._order, request.match_info["id"], tidy(text), phonemes)
        if self._renderer.is_new(order):
            self._admit(client_address(request, self._config))
        if not (mp3 := await self._renderer.say(order)):
            raise web.HTTPUnprocessableEntity(text="The voice could not say that.")
        return mp3

    async def close(self, _app: web.Application) -> None:
        await self._renderer.close()

    def _order(self, pack_id: str, text: str, phonemes: str) -> Order:
        pack, model = self._library.survey()[0].get(pack_id), self.model_of(pack_id)
        if not (pack and model):
            raise web.HTTPNotFound(text="No pack of that name can say other words.")
        if not _WRITTEN[pack.language].fullmatch(text):
            raise web.HTTPBadRequest(text="The text is not in this voice's language.")
        return Order(*model, text, phonemes)

    def _admit(self, address: str) -> None:
        if self._renderer.is_busy():
            raise web.HTTPServiceUnavailable(text="Other words are waiting.")
        self._new_words.forget_the_rested()
        if not self._new_words.take(address):
            raise web.HTTPTooManyRequests(text="Too many new words from this address.")
