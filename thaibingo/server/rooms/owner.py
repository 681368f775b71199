"""A room's one owner. It takes requests and timers in order, and stores before it tells anybody.

A heavy batch runs the rules and builds the views on a thread, so that other rooms go on. Only the
owner's one worker changes the room, and it waits for that thread.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeAlias

import orjson

from thaibingo.room.requests import Ack, Link, Reply, Request
from thaibingo.room.room import READS, RETRY_SECONDS, Room
from thaibingo.server.rooms.batches import batch_size, runner_for
from thaibingo.server.runtime import clock
from thaibingo.server.runtime.logs import log
from thaibingo.server.storage.journal import Journal
from thaibingo.server.storage.store import StoreError
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.views import GoneReason

Waiting = list[tuple[Request, "asyncio.Future[Ack]"]]

_Patches: TypeAlias = tuple[bytes, list[tuple[Link, int, bytes]]]

_NOT_STORED = Refusal(ErrorCode.STORAGE_FAILED)
# A failed write costs a reload. The store's own probes usually tell sooner that it works again.
_RETRY_WHILE_FAILING_SECONDS = 15
# To each turn of the loop, since another room's move takes about ten turns.
_LINKS_AT_ONCE = 16
_SENDING_SECONDS = 0.01


class Outlet(Protocol):
    """The way to a room's connections."""

    def patch(self, public: bytes, private: Iterable[tuple[Link, int, bytes]]) -> None:
        """Send each link its numbered patch: the public operations, then its own."""

    def dismiss(self, link: Link, reason: GoneReason | None) -> None: ...

    def cut(self, link: Link) -> None: ...


class RoomOwner:
    def __init__(
        self,
        room: Room,
        journal: Journal,
        outlet: Outlet,
        still_until: float,
        on_retired: Callable[[], object],
    ) -> None:
        """No timer fires, and no bot moves, before the time `still_until`."""
        self._timers_held_until = still_until
        self._room = room
        self._journal = journal
        self._outlet = outlet
        self._on_retired = on_retired
        self._loop = asyncio.get_running_loop()
        self._waiting: Waiting = []
        self._worker: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_due: float | None = None
        self._retired = False
        self._failed_at = 0.0
        self.last_used = time.monotonic()

    @property
    def is_deserted(self) -> bool:
        return not (self._room.links.viewer_of or self._worker or self._alarm)

    @property
    def links(self) -> Iterable[Link]:
        return list(self._room.links.viewer_of)

    def submit(self, request: Request, future: "asyncio.Future[Ack]") -> None:
        self._waiting.append((request, future))
        self.last_used = time.monotonic()
        self._wake()

    def retire(self, reason: GoneReason | None = None) -> None:
        """Without a reason the room lives on in storage, and its players reconnect to it."""
        if self._retired:
            return
        self._retired = True
        self._set_alarm(None)
        for link in self.links:
            if reason:
                self._outlet.dismiss(link, reason)
            else:
                self._outlet.cut(link)
        waiting, self._waiting = self._waiting, []
        refuse(waiting, Refusal(ErrorCode.ROOM_NOT_FOUND) if reason else _NOT_STORED)
        self._on_retired()

    def _wake(self) -> None:
        if self._worker is None and not self._retired:
            self._worker = self._loop.create_task(self._work())

    async def _work(self) -> None:
        try:
            while not self._retired:
                size = batch_size(request for request, _ in self._waiting)
                batch, self._waiting = self._waiting[:size], self._waiting[size:]
                await self._serve(batch)
                if self._journal.is_snapshot_near:
                    await self._snapshot_if_idle()
                if not self._waiting:
                    break
                # An ack with a view must reach its client before the next batch's patches.
                await asyncio.sleep(0)
        except Exception:
            log(logging.ERROR, "room_failed", exc_info=True, room=self._room.state.code)
            refuse(batch, Refusal(ErrorCode.INTERNAL))
            self.retire()
        finally:
            self._worker = None

    async def _serve(self, batch: Waiting) -> None:
        room, now = self._room, clock.now()
        requests = [request for request, _ in batch]
        run = runner_for(room, requests, now)
        replies = await run(self._apply, requests, now)
        if room.unsaved and not self._retired and not await self._save(now):
            refuse([item for item in batch if item[0].event not in READS], _NOT_STORED)
        if self._has_lost_the_room(batch):
            return
        unanswered = {
            future: reply
            for (_, future), reply in zip(batch, replies, strict=True)
            if not future.done()
        }
        patches, acks = await run(self._publish, unanswered.values(), now)
        if self._has_lost_the_room(batch):
            return
        await self._send(*patches)
        for future, ack in zip(unanswered, acks, strict=True):
            if not future.done():
                future.set_result(ack)
        self._send_dismissals()
        if room.state.closed:
            self.retire("closed")
        elif room.state.seats or self._waiting:
            self._set_alarm(room.next_tick)
        else:
            self.retire()

    def _apply(self, requests: list[Request], now: float) -> list[Reply]:
        wait = RETRY_SECONDS if self._journal.is_store_healthy else _RETRY_WHILE_FAILING_SECONDS
        self._room.set_read_only(0 <= now - self._failed_at < wait, now)
        if now >= self._timers_held_until:
            self._room.tick(now)
        return [self._room.serve(request, now) for request in requests]

    def _publish(self, replies: Iterable[Reply], now: float) -> tuple[_Patches, list[Ack]]:
        update, link_of = self._room.publish(now), self._room.links.link_of
        private = [(link_of[viewer], seq, encode_ops(ops)) for viewer, seq, ops in update.private]
        return (encode_ops(update.public), private), [reply() for reply in replies]

    def _has_lost_the_room(self, batch: Waiting) -> bool:
        """Without its lease, even a read may be out of date."""
        if self._retired or not self._journal.is_held:
            self.retire()
            refuse(batch, _NOT_STORED)
        return self._retired

    async def _save(self, now: float) -> bool:
        try:
            await self._journal.record(self._room.state, self._room.unsaved, now)
        except StoreError:
            self._failed_at = now
            if not self._retired and (stored := await self._journal.last_recorded()):
                self._room.rewind(stored, now)
            else:
                self.retire()
            return False
        return True

    async def _snapshot_if_idle(self) -> None:
        """Between two calls, so that no call waits for it."""
        await asyncio.sleep(_SENDING_SECONDS)
        if not (self._waiting or self._retired or await self._save(clock.now())):
            self._set_alarm(None if self._retired else self._room.next_tick)

    async def _send(self, public: bytes, private: list[tuple[Link, int, bytes]]) -> None:
        for first in range(0, len(private), _LINKS_AT_ONCE):
            if first:
                await asyncio.sleep(0)
            self._outlet.patch(public, private[first : first + _LINKS_AT_ONCE])

    def _send_dismissals(self) -> None:
        while self._room.dismissed:
            self._outlet.dismiss(*self._room.dismissed.pop())

    def _set_alarm(self, due: float | None) -> None:
        if due == self._alarm_due:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm_due, self._alarm = due, None
        if due is not None:
            self._alarm = clock.call_at(max(due, self._timers_held_until), self._on_alarm)

    def _on_alarm(self) -> None:
        self._alarm_due = self._alarm = None
        self._wake()


def encode_ops(ops: Sequence[object]) -> bytes:
    """A JSON list without its brackets, so that two can be joined without encoding them again."""
    return orjson.dumps(ops)[1:-1] if ops else b""


def refuse(waiting: Waiting, refusal: Refusal) -> None:
    for _, future in waiting:
        if not future.done():
            future.set_result(refusal)
