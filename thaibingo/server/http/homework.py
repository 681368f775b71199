"""Homework under a short code. Anyone with the code hands in; only its secret's holder reads."""

import hmac
import logging
import re
from hashlib import sha256
from time import time
from typing import Any, TypeVar
from zlib import crc32

import orjson
from aiohttp import web
from pydantic import ValidationError

from thaibingo.server.config import Config
from thaibingo.server.http.bodies import BadBody, read_body
from thaibingo.server.http.homework_formats import Body, Pupil, Result, Sheet
from thaibingo.server.http.refusals import RefusedError, guarded, ok, require_kept
from thaibingo.server.runtime.limits import AddressRate
from thaibingo.server.runtime.logs import log
from thaibingo.server.sharing.addresses import address_alias, client_address
from thaibingo.server.sharing.hosting import VISITOR
from thaibingo.server.storage.homework import (
    Caps,
    Homework,
    HomeworkStore,
    StoredResult,
    is_sound_result,
)
from thaibingo.shared.constants import CODE_ALPHABET
from thaibingo.shared.json_size import has_too_many_parts
from thaibingo.shared.text import appearance

_CODE_LENGTH = 10
_MOST_RESULT_BYTES = 32_000
_MOST_HOMEWORK_BYTES = 2_000_000
# One address may hand in half of what a homework holds, and never less than a large class.
_LARGE_CLASS = 60
# A due date keeps a homework open for a week beyond it, but for six lifetimes at most.
_LATE_SECONDS = 7 * 86400
_MOST_LIFETIMES = 6
_ADDRESS_SHARE = 10
_UPLOAD_SECONDS = 30
_BEARER = re.compile(r"Bearer ([0-9a-f]{32,64})")
_REFUSALS = {
    "bad_payload": (422, "It is not a homework or a result."),
    "wrong_secret": (403, "This needs the secret that the homework was set with."),
    "shared_link": (403, "Homework can't be set through a shared link."),
    "not_found": (404, "There is no such homework. It may have expired."),
    "homework_full": (409, "This homework can hold no more."),
    "too_large": (413, "It is too large."),
    "address_full": (429, "This address has had its share of homework, or of its results."),
    "rate_limited": (429, "Too many requests. Try again in a minute."),
    "server_full": (507, "The server holds all the homework that it may."),
}

_Read = TypeVar("_Read", bound=Body)


def homework_caps(config: Config) -> Caps:
    parts = 2 if config.rate_limits else 1
    return Caps(
        results=config.max_homework_results,
        homework_bytes=_MOST_HOMEWORK_BYTES,
        address_count=max(1, config.max_homework // _ADDRESS_SHARE),
        address_bytes=config.max_homework_bytes // _ADDRESS_SHARE,
        total_count=config.max_homework,
        total_bytes=config.max_homework_bytes,
        sender_results=max(config.max_homework_results // parts, _LARGE_CLASS),
        sender_bytes=_MOST_HOMEWORK_BYTES // parts,
    )


class HomeworkRoutes:
    def __init__(self, config: Config, store: HomeworkStore, server_secret: bytes) -> None:
        self._config = config
        self._store = store
        self._server_secret = server_secret
        on = config.rate_limits
        self._writes = AddressRate(config.homework_per_minute if on else None)
        self._questions = AddressRate(config.homework_per_minute if on else None)
        self._logged: set[tuple[str, str]] = set()
        self._guesses = AddressRate(config.wrong_codes_per_minute if on else None)

    def add_to(self, app: web.Application) -> None:
        one = "/api/homework/{code}"
        for method, path, handler in (
            ("POST", "/api/homework", self._set),
            ("GET", one, self._sheet),
            ("DELETE", one, self._delete),
            ("POST", f"{one}/handed-in", self._has_handed_in),
            ("POST", f"{one}/results", self._hand_in),
            ("GET", f"{one}/results", self._results),
            ("DELETE", f"{one}/results/{{id}}", self._delete_result),
        ):
            app.router.add_route(method, path, guarded(handler, self._config, _REFUSALS))

    async def tidy(self) -> None:
        for rate in (self._writes, self._questions, self._guesses):
            rate.forget_the_rested()
        await self._store.close_expired(time())

    def is_teachers(self, request: web.Request, code: str) -> bool:
        """Whether the request has the secret that makes this code."""
        try:
            return hmac.compare_digest(self._code_of(_secret_hash(request)), code)
        except (RefusedError, TypeError):
            return False

    async def _set(self, request: web.Request) -> web.Response:
        """The code follows from the secret, so a retry makes no second homework."""
        if VISITOR in request:
            raise RefusedError("shared_link")
        secret_hash = _secret_hash(request)
        sheet = await self._read(request, Sheet, self._config.max_message_bytes, self._writes)
        code = self._code_of(secret_hash)
        held = await self._store.get(code)
        if held and not hmac.compare_digest(held.secret_hash, secret_hash):
            raise RefusedError("wrong_secret")
        if held and held.expires <= time():
            raise RefusedError("not_found")
        expires = held.expires if held else self._end_of(sheet)
        homework = Homework(secret_hash, expires, sheet.as_sent())
        require_kept(await self._store.put(code, homework, self._alias(request)))
        return ok(code=code, expires=int(expires * 1000))

    def _end_of(self, sheet: Sheet) -> float:
        now, lifetime = time(), self._config.homework_lifetime
        wanted = sheet.due / 1000 + _LATE_SECONDS
        return min(max(now + lifetime, wanted), now + _MOST_LIFETIMES * lifetime)

    async def _sheet(self, request: web.Request) -> web.Response:
        _, sheet = await self._open(request)
        sheet.pop("easier", None)
        return ok(sheet=sheet)

    async def _has_handed_in(self, request: web.Request) -> web.Response:
        """A POST, which keeps the name out of a proxy's log."""
        code, sheet = await self._open(request)
        pupil = await self._read(request, Pupil, _MOST_RESULT_BYTES, self._questions)
        results = self._sound(code, await self._store.results(code))
        names = {appearance(str(orjson.loads(each.data).get("name"))) for each in results}
        name = appearance(pupil.name)
        level = {"easier": True} if name in map(appearance, sheet.get("easier", ())) else {}
        return ok(handedIn=name in names, **level)

    async def _hand_in(self, request: web.Request) -> web.Response:
        code, sheet = await self._open(request)
        result = await self._read(request, Result, _MOST_RESULT_BYTES, self._writes)
        if result.homework != sheet.get("id"):
            raise RefusedError("bad_payload", "homework: This is the id of another homework.")
        data = result.as_sent()
        stored = StoredResult(result.id, data, time(), crc32(data))
        require_kept(await self._store.add_result(code, stored, self._alias(request, code)))
        return ok()

    async def _results(self, request: web.Request) -> web.Response:
        code, homework = await self._own(request)
        is_closed = homework.expires <= time()
        stored = await self._store.results(code)
        sound = self._sound(code, stored)
        return ok(
            results=[orjson.Fragment(each.data) for each in sound],
            received={each.id: int(each.received * 1000) for each in sound if each.received},
            damaged=len(stored) - len(sound),
            closed=is_closed,
        )

    def _sound(self, code: str, results: list[StoredResult]) -> list[StoredResult]:
        sound = []
        for result in results:
            if is_sound_result(result.data, result.crc):
                sound.append(result)
            else:
                self._log_damage(code, result.id)
        return sound

    def _log_damage(self, code: str, part: str) -> None:
        """Once, though its teacher's page asks every few seconds."""
        if (code, part) not in self._logged:
            self._logged.add((code, part))
            log(logging.ERROR, "homework_damaged", homework=code, part=part)

    async def _delete_result(self, request: web.Request) -> web.Response:
        code, _ = await self._own(request)
        await self._store.delete_result(code, request.match_info["id"])
        return ok()

    async def _delete(self, request: web.Request) -> web.Response:
        code, _ = await self._own(request)
        await self._store.delete(code)
        return ok()

    async def _find(self, request: web.Request, own_code: str = "") -> tuple[str, Homework]:
        """Whoever has the secret that makes a code, `own_code`, is not guessing it."""
        code, address = request.match_info["code"].upper(), self._address(request)
        is_guess = code != own_code
        # Right codes wait too, or the refusal would tell them from wrong ones.
        if is_guess and not self._guesses.allows(address):
            raise RefusedError("rate_limited")
        is_code = len(code) == _CODE_LENGTH and set(code) <= set(CODE_ALPHABET)
        homework = await self._store.get(code) if is_code else None
        if homework is None:
            if is_guess:
                self._guesses.take(address)
            raise RefusedError("not_found")
        return code, homework

    async def _open(self, request: web.Request) -> tuple[str, dict[str, Any]]:
        """The code and sheet of a homework that pupils may still do."""
        code, homework = await self._find(request)
        if homework.expires <= time():
            raise RefusedError("not_found")
        try:
            return code, orjson.loads(homework.sheet)
        except orjson.JSONDecodeError:
            self._log_damage(code, "sheet")
            raise RefusedError("storage_failed") from None

    async def _own(self, request: web.Request) -> tuple[str, Homework]:
        secret_hash = _secret_hash(request)
        code, homework = await self._find(request, self._code_of(secret_hash))
        if not hmac.compare_digest(homework.secret_hash, secret_hash):
            raise RefusedError("wrong_secret")
        return code, homework

    async def _read(
        self, request: web.Request, model: type[_Read], most_bytes: int, rate: AddressRate
    ) -> _Read:
        if not rate.take(self._address(request)):
            raise RefusedError("rate_limited")
        body = await read_body(request, most_bytes, _UPLOAD_SECONDS)
        if body is BadBody.TOO_LARGE:
            raise RefusedError("too_large", f"It may have {most_bytes} bytes at most.")
        if isinstance(body, BadBody):
            raise RefusedError("bad_payload", "It did not arrive whole.")
        if has_too_many_parts(body):
            raise RefusedError("too_large", "It holds too many values.")
        try:
            return model.model_validate_json(body)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))[:80] or "body"
            raise RefusedError("bad_payload", f"{where}: {first['msg']}") from None

    def _address(self, request: web.Request) -> str:
        return client_address(request, self._config)

    def _alias(self, request: web.Request, code: str = "") -> str:
        """With a code, one sender has another alias in each homework."""
        purpose = f"homework address\0{code}"
        return address_alias(request, self._config, self._server_secret, purpose)

    def _code_of(self, secret_hash: bytes) -> str:
        signed = hmac.digest(self._server_secret, b"homework code\0" + secret_hash, "sha256")
        return "".join(CODE_ALPHABET[byte % len(CODE_ALPHABET)] for byte in signed[:_CODE_LENGTH])


def _secret_hash(request: web.Request) -> bytes:
    if not (bearer := _BEARER.fullmatch(request.headers.get("Authorization", ""))):
        raise RefusedError("wrong_secret", "Send a secret of 32 to 64 hex digits as a Bearer.")
    return sha256(bearer[1].encode()).digest()
