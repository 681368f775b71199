"""A room's one owner. It takes requests and timers in order, and stores before it tells anybody."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from typing import Protocol

from thaibingo.room.publisher import Update
from thaibingo.room.requests import Ack, Link, Request
from thaibingo.room.room import READS, Room
from thaibingo.server.logs import log
from thaibingo.server.packets import encode_ops
from thaibingo.server.storage.journal import Journal
from thaibingo.server.storage.store import StoreError
from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.views import GoneReason

Waiting = list[tuple[Request, "asyncio.Future[Ack]"]]

_NOT_STORED = Refusal(ErrorCode.STORAGE_FAILED)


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
        self.last_used = time.monotonic()

    @property
    def is_deserted(self) -> bool:
        return not (self._room.links.viewer_of or self._worker or self._alarm)

    @property
    def links(self) -> Iterable[Link]:
        return self._room.links.viewer_of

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
        if reason:
            self._room.dismiss_all(reason)
            self._send_dismissals()
        for link in list(self._room.links.viewer_of):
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
                batch, self._waiting = self._waiting, []
                await self._serve(batch)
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
        room, now = self._room, time.time()
        if now >= self._timers_held_until:
            room.tick(now)
        replies = [room.serve(request, now) for request, _ in batch]
        is_saved = not room.unsaved or await self._save(now)
        # Without its lease, even a read may be out of date.
        if self._retired or not self._journal.is_held:
            self.retire()
            refuse(batch, _NOT_STORED)
            return
        if not is_saved:
            refuse([item for item in batch if item[0].event not in READS], _NOT_STORED)
        self._send(room.publish(now))
        for (_, future), reply in zip(batch, replies, strict=True):
            if not future.done():
                future.set_result(reply())
        self._send_dismissals()
        if room.state.closed:
            self.retire("closed")
        elif room.state.seats or self._waiting:
            self._set_alarm(room.next_tick)
        else:
            self.retire()

    async def _save(self, now: float) -> bool:
        try:
            await self._journal.record(self._room.state, self._room.unsaved, now)
        except StoreError:
            if not self._retired and (stored := await self._journal.last_recorded()):
                self._room.rewind(stored, now)
            else:
                self.retire()
            return False
        return True

    def _send(self, update: Update) -> None:
        if update.private:
            link_of = self._room.links.link_of
            self._outlet.patch(
                encode_ops(update.public),
                [(link_of[viewer], seq, encode_ops(ops)) for viewer, seq, ops in update.private],
            )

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
            # A little late, since loops round to milliseconds and an early alarm finds nothing due.
            wait = max(due, self._timers_held_until) - time.time() + 0.002
            self._alarm = self._loop.call_later(max(0, wait), self._on_alarm)

    def _on_alarm(self) -> None:
        self._alarm_due = self._alarm = None
        self._wake()


def refuse(waiting: Waiting, refusal: Refusal) -> None:
    for _, future in waiting:
        if not future.done():
            future.set_result(refusal)
