"""Questions that a seated player may ask of a state."""

import json
from collections.abc import Callable
from dataclasses import asdict

from thaibingo.engine.state import GameState, PaperSet
from thaibingo.engine.variants import deck_of
from thaibingo.engine.views.board import board_view
from thaibingo.engine.views.evening import all_rounds
from thaibingo.engine.views.report import report
from thaibingo.room.printing import near_a_win, sheets
from thaibingo.room.requests import Ack, Payload
from thaibingo.room.stored.codec import plain
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.types import PlayerId


def _match(state: GameState, asker: PlayerId, payload: Payload) -> Ack:
    if not state.is_calling(asker):
        return Refusal(ErrorCode.NOT_CALLER)
    matches = (deck_of(state).match(heard, state.pool) for heard in payload["heard"])
    return {"symbols": next(filter(None, matches), [])}


def _report(state: GameState, asker: PlayerId, payload: Payload) -> Ack:
    return report(state, asker)


def _sheets(state: GameState, asker: PlayerId, payload: Payload) -> Ack:
    paper = _hosts_paper(state, asker)
    return paper if isinstance(paper, Refusal) else sheets(state.settings, paper)


def _near(state: GameState, asker: PlayerId, payload: Payload) -> Ack:
    paper = _hosts_paper(state, asker)
    return paper if isinstance(paper, Refusal) else near_a_win(state, paper)


def _hosts_paper(state: GameState, asker: PlayerId) -> PaperSet | Refusal:
    if asker != state.host_id:
        return Refusal(ErrorCode.NOT_HOST)
    return state.paper or Refusal(ErrorCode.NOT_AVAILABLE, "The room has no paper boards.")


def _words(state: GameState, asker: PlayerId, payload: Payload) -> Ack:
    """The room's list, which is too long for every view, for the host to edit."""
    if asker != state.host_id:
        return Refusal(ErrorCode.NOT_HOST)
    words = map(asdict, state.settings.words)
    return {"words": [{key: text for key, text in word.items() if text} for word in words]}


def _boards(state: GameState, asker: PlayerId, payload: Payload) -> Ack:
    """A pupil's boards, for a teacher: a host who plays could copy the answers."""
    if asker != state.owner_id:
        return Refusal(ErrorCode.NOT_HOST)
    if state.settings.host_plays or state.seats[asker].boards:
        return Refusal(ErrorCode.NOT_AVAILABLE, "A host who plays sees only their own board.")
    if (seat := state.seats.get(payload["playerId"])) is None:
        return Refusal(ErrorCode.PLAYER_NOT_FOUND)
    return {"boards": [board_view(state, seat, board) for board in seat.boards]}


def _export(state: GameState, asker: PlayerId, payload: Payload) -> Ack:
    """The room, for the device to carry on with. On a shared screen nothing in it is another's."""
    if not state.settings.same_screen:
        return Refusal(ErrorCode.NOT_AVAILABLE, "Only a same-screen room can move to a device.")
    return {"snapshot": json.dumps(state, default=plain, ensure_ascii=False)}


QUERIES: dict[str, Callable[[GameState, PlayerId, Payload], Ack]] = {
    "game:match": _match,
    "room:report": _report,
    "paper:sheets": _sheets,
    "paper:near": _near,
    "rounds:list": lambda state, asker, payload: all_rounds(state),
    "room:words": _words,
    "seat:boards": _boards,
    "room:export": _export,
}
