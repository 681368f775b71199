"""How many requests a room takes at once, and which batches are too heavy for the event loop."""

from collections.abc import Iterable, Sequence

from thaibingo.room.requests import HANG_UP, Request
from thaibingo.room.room import Room

# Each of these acks is a whole view, which the loop encodes: 130 KB in a room of 500.
_ANSWERED_WITH_A_VIEW = {"room:join", "room:rejoin", "room:watch", "state:sync"}
_VIEWS_A_BATCH = 16

_ABOUT_ONE_SEAT = {"game:select", "game:pass", "game:mark", "room:peek", "reaction:send", HANG_UP}
_ABOUT_EVERY_SEAT = {"game:call", "game:reveal", "game:hold", "chat:send", *_ANSWERED_WITH_A_VIEW}
# About 10 ms of work, against 0.1 ms for going to a thread and back.
_MOST_SEATS_ON_THE_LOOP = 100


def batch_size(waiting: Iterable[Request]) -> int:
    size = views = 0
    for request in waiting:
        views += request.event in _ANSWERED_WITH_A_VIEW
        if views > _VIEWS_A_BATCH:
            break
        size += 1
    return size


def is_heavy(room: Room, requests: Sequence[Request], now: float) -> bool:
    """An event that is not listed here is rare, and may read 500 words or deal 500 boards."""
    seats, touched = len(room.state.seats), 0
    for request in requests:
        if request.event in _ABOUT_ONE_SEAT:
            touched += 1
        elif request.event in _ABOUT_EVERY_SEAT:
            touched += seats
        else:
            return True
    if seats > _MOST_SEATS_ON_THE_LOOP and (due := room.next_tick) is not None and due <= now:
        return True
    return touched > _MOST_SEATS_ON_THE_LOOP
