"""How many requests a room takes at once, and where a batch is worked out.

A light batch stays on the event loop, and a heavy one takes a thread. Those that may take a second
queue for one thread of their own, so that however many there are, a small room finds a thread free.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import prod
from typing import Any

from thaibingo.room.requests import HANG_UP, Request
from thaibingo.room.room import Room

# Each of these acks is a whole view, which the loop encodes: 130 KB in a room of 500.
_ANSWERED_WITH_A_VIEW = {"room:join", "room:rejoin", "room:watch", "state:sync"}
_VIEWS_A_BATCH = 8

_ABOUT_ONE_SEAT = {"game:select", "game:pass", "game:mark", "room:peek", "reaction:send", HANG_UP}
_ABOUT_EVERY_SEAT = {
    "game:call",
    "game:reveal",
    "game:hold",
    "chat:send",
    "player:look",
    *_ANSWERED_WITH_A_VIEW,
}
# About 10 ms of work, against 0.1 ms for going to a thread and back.
_MOST_SEATS_ON_THE_LOOP = 100

# Each of these reads every word, or deals or lists every board.
_ABOUT_EVERYTHING = {
    *("room:create", "room:settings", "room:words", "room:export", "room:report"),
    *("game:start", "game:rematch", "paper:add", "paper:sheets", "paper:near"),
}
# Seats, words, syllables or paper boards.
_MOST_IN_A_SMALL_ROOM = 100
_LONG_WORK = ThreadPoolExecutor(1, thread_name_prefix="large-rooms")


def batch_size(waiting: Iterable[Request]) -> int:
    size = views = 0
    for request in waiting:
        views += request.event in _ANSWERED_WITH_A_VIEW
        if views > _VIEWS_A_BATCH:
            break
        size += 1
    return size


def runner_for(
    room: Room, requests: Sequence[Request], now: float
) -> Callable[..., Awaitable[Any]]:
    if not _is_heavy(room, requests, now):
        return _at_once
    return _in_line if any(_is_long(room, request) for request in requests) else asyncio.to_thread


async def _at_once(step: Callable[..., Any], /, *arguments: object) -> Any:
    return step(*arguments)


async def _in_line(step: Callable[..., Any], /, *arguments: object) -> Any:
    return await asyncio.get_running_loop().run_in_executor(_LONG_WORK, step, *arguments)


def _is_long(room: Room, request: Request) -> bool:
    if request.event not in _ABOUT_EVERYTHING:
        return False
    state, chosen = room.state, request.payload.get("settings", {})
    held = state.settings.syllables
    sizes = (
        len(state.seats),
        len(state.settings.words),
        len(chosen.get("words", ())),
        _ways_to_join([held.initials, held.vowels, held.finals, held.marks]),
        _ways_to_join(chosen.get("syllables", {}).values()),
        state.paper.count if state.paper else 0,
        request.payload.get("count", 0),
    )
    return bool(max(sizes) > _MOST_IN_A_SMALL_ROOM)


def _ways_to_join(parts: Iterable[Sequence[str]]) -> int:
    return prod(len(choices) or 1 for choices in parts)


def _is_heavy(room: Room, requests: Sequence[Request], now: float) -> bool:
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
