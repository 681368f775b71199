"""Reads an upload, within a size and a time.

A route that holds one returns its refusal, and never raises it past the handler or out of a thread.
The traceback would hold the upload in a cycle, which only the garbage collector frees.
"""

import asyncio
from enum import Enum, auto

from aiohttp import web


class BadBody(Enum):
    TOO_LARGE = auto()
    TOO_SLOW = auto()
    CUT_SHORT = auto()


async def read_body(request: web.Request, most_bytes: int, seconds: float) -> bytes | BadBody:
    if (request.content_length or 0) > most_bytes:
        return BadBody.TOO_LARGE
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for block in request.content.iter_chunked(1 << 16):
                body += block
                if len(body) > most_bytes:
                    return BadBody.TOO_LARGE
        return bytes(body)
    except TimeoutError:
        return BadBody.TOO_SLOW
    except (ConnectionError, web.RequestPayloadError):
        return BadBody.CUT_SHORT
    finally:
        # aiohttp keeps a broken connection's error, and with it this frame.
        body.clear()
