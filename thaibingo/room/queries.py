"""Questions that a seated player may ask of a state."""

from collections.abc import Callable
from random import Random

from thaibingo.engine.report import report
from thaibingo.engine.state import GameState
from thaibingo.engine.variants import variant_of
from thaibingo.room.requests import Ack, Payload
from thaibingo.shared.constants import MAX_PAPER_BOARDS
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import PlayerId


def _match(state: GameState, asker: PlayerId, payload: Payload, random: Random) -> Ack:
    if not state.is_calling(asker):
        return Refusal(ErrorCode.NOT_CALLER)
    variant = variant_of(state)
    matches = (variant.match(state.settings, heard, state.pool) for heard in payload["heard"])
    return {"symbols": next(filter(None, matches), [])}


def _report(state: GameState, asker: PlayerId, payload: Payload, random: Random) -> Ack:
    return report(state, asker)


def _paper(state: GameState, asker: PlayerId, payload: Payload, random: Random) -> Ack:
    """Boards to print. Requests with one seed share a pool, and so one caller's sheet."""
    if not 1 <= payload["count"] <= MAX_PAPER_BOARDS:
        return Refusal(ErrorCode.BAD_PAYLOAD, f"count: 1 to {MAX_PAPER_BOARDS}.")
    variant, settings = variant_of(state), state.settings
    pool = variant.pool(settings, Random(payload["seed"]))
    boards = [variant.deal(settings, pool, random) for _ in range(payload["count"])]
    return {"pool": pool, "glossary": variant.glossary(settings, pool), "boards": boards}


QUERIES: dict[str, Callable[[GameState, PlayerId, Payload, Random], Ack]] = {
    "game:match": _match,
    "room:report": _report,
    "room:paper": _paper,
}
