"""Logs as JSON lines. Never pass a name, a chat message or a token."""

import logging
import re
from datetime import UTC, datetime

import orjson
from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError

_logger = logging.getLogger("thaibingo")
_ADDRESS = re.compile(
    r"(?<![\w.])(?:[\da-f]{0,4}:){2,7}(?:\d+(?:\.\d+){3}|[\da-f]{1,4})(?!\w)|\b\d+(?:\.\d+){3}\b",
    re.IGNORECASE,
)


def log(level: int, event: str, *, exc_info: bool = False, **fields: object) -> None:
    _logger.log(level, event, exc_info=exc_info, extra={"fields": fields})


def log_to_stderr(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    _logger.setLevel(level.upper())
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp quotes a malformed request, which anybody can send, along with a traceback."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, ConnectionError | HttpProcessingError | RequestPayloadError)


def _without_addresses(text: str) -> str:
    """asyncio describes a failed connection by its peer, and any exception may quote one."""
    return _ADDRESS.sub("[address]", text)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Its messages name the client's address.
        is_aiohttp = record.name == "aiohttp.server"
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": "request_failed" if is_aiohttp else _without_addresses(record.getMessage()),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = _without_addresses(self.formatException(record.exc_info))
        return orjson.dumps(line, default=str).decode()
