"""Tokens and room codes.

Both are derived from the request with the server's secret. A create or a join that is sent again,
because its ack was lost or the server died, then finds the seat that it made, although only the
token's hash was stored.
"""

import hmac
import secrets
from base64 import urlsafe_b64encode

import orjson

from thaibingo.room.requests import Link, Payload
from thaibingo.shared.room_codes import new_code

# A shorter request id could be guessed, so it is honoured only on its own connection.
_UNGUESSABLE_LENGTH = 32
_CODES_TO_TRY = 16


class Credentials:
    def __init__(self, secret: bytes, code_length: int) -> None:
        self._secret = secret
        self._code_length = code_length

    def token_for(self, link: Link, event: str, payload: Payload) -> str:
        if "requestId" not in payload:
            return secrets.token_urlsafe(32)
        scope = "" if len(str(payload["requestId"])) >= _UNGUESSABLE_LENGTH else link
        return urlsafe_b64encode(self._sign("token", scope, event, payload)).rstrip(b"=").decode()

    def codes_for(self, token: str) -> list[str]:
        digests = (self._sign("code", token, attempt) for attempt in range(_CODES_TO_TRY))
        return [new_code(digest, self._code_length) for digest in digests]

    def _sign(self, *parts: object) -> bytes:
        return hmac.digest(self._secret, orjson.dumps(parts, option=orjson.OPT_SORT_KEYS), "sha256")
