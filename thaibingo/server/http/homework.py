"""Homework under a short code. Anyone with the code hands in; only its secret's holder reads."""

import asyncio
import hmac
import re
from collections.abc import Awaitable, Callable
from hashlib import sha256
from time import time
from typing import Annotated, Literal, Self, TypeVar

import orjson
from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from thaibingo.server.config import Config
from thaibingo.server.runtime.limits import AddressRate
from thaibingo.server.sharing.addresses import client_address, is_own_origin
from thaibingo.server.storage.homework import Caps, Homework, HomeworkStore, Outcome
from thaibingo.server.storage.store import StoreError
from thaibingo.shared.constants import CODE_ALPHABET, MAX_PLAYERS
from thaibingo.shared.json_size import has_too_many_parts

_CODE_LENGTH = 10
_MOST_RESULT_BYTES = 32_000
_MOST_HOMEWORK_BYTES = 2_000_000
_MOST_ASKED = 1000
_LATEST_TIME_MS = 253_370_764_800_000  # The year 9999.
_ADDRESS_SHARE = 10
_UPLOAD_SECONDS = 30
_BEARER = re.compile(r"Bearer ([0-9a-f]{32,64})")
_REFUSALS = {
    "bad_payload": (422, "It is not a homework or a result."),
    "wrong_secret": (403, "This needs the secret that the homework was set with."),
    "wrong_origin": (403, "Only this site's own page may ask."),
    "not_found": (404, "There is no such homework. It may have expired."),
    "homework_full": (409, "This homework can hold no more."),
    "too_large": (413, "It is too large."),
    "address_full": (429, "Too much homework is kept for this address. Delete some."),
    "rate_limited": (429, "Too many requests. Try again in a minute."),
    "storage_failed": (503, "The server can't store anything just now."),
    "server_full": (507, "The server holds all the homework that it may."),
}

_Id = Annotated[str, Field(pattern=r"^[0-9a-f]{8,32}$")]
_Text = Annotated[str, Field(min_length=1, max_length=200)]
_Times = Annotated[int, Field(ge=0, le=_MOST_ASKED)]


class _Format(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    version: Literal[1]
    id: _Id


class _Sheet(_Format):
    title: _Text
    lesson: str = Field(pattern=r"^[0-9]+\.[A-Za-z0-9_-]+$")
    names: list[_Text] = Field(max_length=MAX_PLAYERS)
    book: str = Field(pattern=r"^https?://\S+$", max_length=300)


class _Result(_Format):
    homework: _Id
    name: _Text
    at: int = Field(ge=0, le=_LATEST_TIME_MS)
    # Each symbol's right, answered and asked.
    scores: list[tuple[_Text, _Times, _Times, _Times]] = Field(min_length=1, max_length=200)
    mistakes: list[tuple[_Text, _Text]] = Field(max_length=500)

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if not all(right <= answered <= asked for _, right, answered, asked in self.scores):
            raise ValueError("a score has more right than answered, or more answered than asked")
        if not 0 < sum(asked for *_, asked in self.scores) <= _MOST_ASKED:
            raise ValueError(f"from 1 to {_MOST_ASKED} questions must have been asked")
        return self


_Read = TypeVar("_Read", bound=_Format)
_Handler = Callable[[web.Request], Awaitable[web.Response]]


class _RefusedError(Exception):
    def __init__(self, code: str, message: str | None = None) -> None:
        self.code = code
        self.status, usual = _REFUSALS[code]
        self.message = message or usual


def homework_caps(config: Config) -> Caps:
    return Caps(
        results=config.max_homework_results,
        homework_bytes=_MOST_HOMEWORK_BYTES,
        address_count=max(1, config.max_homework // _ADDRESS_SHARE),
        address_bytes=config.max_homework_bytes // _ADDRESS_SHARE,
        total_count=config.max_homework,
        total_bytes=config.max_homework_bytes,
    )


class HomeworkRoutes:
    def __init__(self, config: Config, store: HomeworkStore, server_secret: bytes) -> None:
        self._config = config
        self._store = store
        self._server_secret = server_secret
        on = config.rate_limits
        self._writes = AddressRate(config.homework_per_minute if on else None)
        self._guesses = AddressRate(config.wrong_codes_per_minute if on else None)

    def add_to(self, app: web.Application) -> None:
        one = "/api/homework/{code}"
        for method, path, handler in (
            ("POST", "/api/homework", self._set),
            ("GET", one, self._sheet),
            ("DELETE", one, self._delete),
            ("POST", f"{one}/results", self._hand_in),
            ("GET", f"{one}/results", self._results),
            ("DELETE", f"{one}/results/{{id}}", self._delete_result),
        ):
            app.router.add_route(method, path, self._guarded(handler))

    async def tidy(self) -> None:
        self._writes.forget_the_rested()
        self._guesses.forget_the_rested()
        await self._store.delete_expired(time())

    def _guarded(self, handler: _Handler) -> _Handler:
        async def handle(request: web.Request) -> web.Response:
            try:
                if not is_own_origin(request, self._config):
                    raise _RefusedError("wrong_origin")
                return await handler(request)
            except StoreError:
                refusal = _RefusedError("storage_failed")
            except _RefusedError as error:
                refusal = error
            error_view = {"code": refusal.code, "message": refusal.message}
            return _answer({"ok": False, "error": error_view}, refusal.status)

        return handle

    async def _set(self, request: web.Request) -> web.Response:
        """The code follows from the secret, so a retry makes no second homework."""
        secret_hash = _secret_hash(request)
        sheet = await self._read(request, _Sheet, self._config.max_message_bytes)
        signed = self._sign(b"homework code", secret_hash)[:_CODE_LENGTH]
        code = "".join(CODE_ALPHABET[byte % len(CODE_ALPHABET)] for byte in signed)
        held = await self._store.get(code)
        if held and not hmac.compare_digest(held.secret_hash, secret_hash):
            raise _RefusedError("wrong_secret")
        expires = held.expires if held else time() + self._config.homework_lifetime
        # The caps must tell addresses apart, but need not know them.
        address = self._sign(b"homework address", self._address(request).encode())[:8].hex()
        homework = Homework(secret_hash, expires, sheet.model_dump_json().encode())
        _check(await self._store.put(code, homework, address))
        return _answer({"ok": True, "code": code, "expires": int(expires * 1000)})

    async def _sheet(self, request: web.Request) -> web.Response:
        _, homework = await self._find(request)
        return _answer({"ok": True, "sheet": orjson.Fragment(homework.sheet)})

    async def _hand_in(self, request: web.Request) -> web.Response:
        code, _ = await self._find(request)
        result = await self._read(request, _Result, _MOST_RESULT_BYTES)
        _check(await self._store.add_result(code, result.id, result.model_dump_json().encode()))
        return _answer({"ok": True})

    async def _results(self, request: web.Request) -> web.Response:
        results = await self._store.results(await self._own(request))
        return _answer({"ok": True, "results": list(map(orjson.Fragment, results))})

    async def _delete_result(self, request: web.Request) -> web.Response:
        await self._store.delete_result(await self._own(request), request.match_info["id"])
        return _answer({"ok": True})

    async def _delete(self, request: web.Request) -> web.Response:
        await self._store.delete(await self._own(request))
        return _answer({"ok": True})

    async def _find(self, request: web.Request) -> tuple[str, Homework]:
        code, address = request.match_info["code"].upper(), self._address(request)
        # Right codes wait too, or the refusal would tell them from wrong ones.
        if not self._guesses.allows(address):
            raise _RefusedError("rate_limited")
        is_code = len(code) == _CODE_LENGTH and set(code) <= set(CODE_ALPHABET)
        homework = await self._store.get(code) if is_code else None
        if homework is None or homework.expires <= time():
            self._guesses.take(address)
            raise _RefusedError("not_found")
        return code, homework

    async def _own(self, request: web.Request) -> str:
        secret_hash = _secret_hash(request)
        code, homework = await self._find(request)
        if not hmac.compare_digest(homework.secret_hash, secret_hash):
            raise _RefusedError("wrong_secret")
        return code

    async def _read(self, request: web.Request, model: type[_Read], most_bytes: int) -> _Read:
        if not self._writes.take(self._address(request)):
            raise _RefusedError("rate_limited")
        too_large = _RefusedError("too_large", f"It may have {most_bytes} bytes at most.")
        if (request.content_length or 0) > most_bytes:
            raise too_large
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                body = await request.clone(client_max_size=most_bytes + 1).read()
            if has_too_many_parts(body):
                raise _RefusedError("too_large", "It holds too many values.")
            return model.model_validate_json(body)
        except web.HTTPRequestEntityTooLarge:
            raise too_large from None
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise _RefusedError("bad_payload", "It did not arrive whole.") from None
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))[:80] or "body"
            raise _RefusedError("bad_payload", f"{where}: {first['msg']}") from None

    def _address(self, request: web.Request) -> str:
        return client_address(request, self._config)

    def _sign(self, purpose: bytes, data: bytes) -> bytes:
        return hmac.digest(self._server_secret, purpose + b"\0" + data, "sha256")


def _secret_hash(request: web.Request) -> bytes:
    if not (bearer := _BEARER.fullmatch(request.headers.get("Authorization", ""))):
        raise _RefusedError("wrong_secret", "Send a secret of 32 to 64 hex digits as a Bearer.")
    return sha256(bearer[1].encode()).digest()


def _check(outcome: Outcome) -> None:
    if outcome is not Outcome.KEPT:
        raise _RefusedError(outcome.value)


def _answer(body: object, status: int = 200) -> web.Response:
    return web.Response(body=orjson.dumps(body), status=status, content_type="application/json")
