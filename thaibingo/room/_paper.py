"""Boards for paper, of a room or of a lesson that has none."""

from itertools import islice
from random import Random

from thaibingo.engine.variants import VARIANTS
from thaibingo.room.requests import Ack, Payload
from thaibingo.shared.constants import MAX_PAPER_BOARDS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import Settings


def deal_paper(settings: Settings, payload: Payload, random: Random) -> Ack:
    """Boards to print. Requests with one seed share a pool, and so one caller's sheet."""
    if not 1 <= payload["count"] <= MAX_PAPER_BOARDS:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"count: 1 to {MAX_PAPER_BOARDS}.")
    variant = VARIANTS[settings.variant]
    pool = variant.pool(settings, Random(payload["seed"]))
    count = payload["count"]
    boards = list(islice(variant.deals(settings, pool, count, random), count))
    return {
        "pool": pool,
        "glossary": variant.glossary(settings, pool),
        "boards": boards,
        "copies": variant.copies(settings, pool),
    }
