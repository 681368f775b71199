"""A room that runs where it is played, as in the page's worker. JSON text goes in and comes out.

It is to one screen what the server's room owner is to many. The caller stores `snapshot` before
it shows anything else of a step.
"""

import json
from random import Random, SystemRandom

from thaibingo.engine.state import GameState
from thaibingo.room.lookups import LOOKUPS
from thaibingo.room.requests import Ack, Request, wire_ack
from thaibingo.room.room import Room
from thaibingo.room.stored.codec import DamagedError, plain, restore
from thaibingo.shared.errors import ErrorCode, Refusal

_LINK = "this screen"
# No pydantic stands guard here, and settings can come from a link.
_CARRY_SETTINGS = ("room:create", "room:settings")


class DeviceRoom:
    def __init__(self, code: str, snapshot: str = "", seed: int = 0) -> None:
        """Raises DamagedError. A seed other than 0 makes the game repeatable."""
        self._code = code
        self._snapshot = snapshot
        self._room = Room(self._stored(), Random(seed) if seed else SystemRandom())

    def step(self, now: float, event: str = "", payload: str = "{}", token: str = "") -> str:
        """Serves the event, if there is one, and whatever is due."""
        # JavaScript hands a whole number over as an int.
        room, now = self._room, float(now)
        room.tick(now)
        ack: Ack | None = None
        try:
            request = Request(_LINK, event, json.loads(payload), token)
            reply = room.serve(request, now) if event else None
            is_changed = bool(room.unsaved)
            snapshot = _dumps(room.state) if is_changed else self._snapshot
            if is_changed and event in _CARRY_SETTINGS:
                restore(json.loads(snapshot), [])
        except (AttributeError, DamagedError, LookupError, TypeError, ValueError):
            room.rewind(self._stored(), now)
            reply, is_changed, ack = None, False, Refusal(ErrorCode.BAD_PAYLOAD)
        else:
            self._snapshot = snapshot
        update = room.publish(now)
        ack = reply() if reply else ack
        room.dismissed.clear()
        return _dumps(
            {
                "snapshot": self._snapshot if is_changed else None,
                "closed": room.state.closed,
                "patches": [
                    {"seq": seq, "ops": update.public + ops} for _, seq, ops in update.private
                ],
                "ack": None if ack is None else wire_ack(ack),
                "nextTick": room.next_tick,
            }
        )

    def _stored(self) -> GameState:
        try:
            return (
                restore(json.loads(self._snapshot), []) if self._snapshot else GameState(self._code)
            )
        except json.JSONDecodeError as error:
            raise DamagedError("not JSON") from error


def look_up(question: str, payload: str) -> str:
    """What `POST /api/QUESTION` would answer."""
    try:
        ack = LOOKUPS[question](json.loads(payload))
    except (AttributeError, LookupError, TypeError, ValueError):
        ack = Refusal(ErrorCode.BAD_PAYLOAD)
    return _dumps(wire_ack(ack))


def _dumps(value: object) -> str:
    return json.dumps(value, default=plain, ensure_ascii=False, separators=(",", ":"))
