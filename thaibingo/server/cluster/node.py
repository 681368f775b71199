"""This process's membership: a random id, an inbox, and one lease that covers all of its rooms.

Messages are lost only when a connection breaks. After any break or a lapsed lease, the process
joins again under a new id. So every fault looks to the others like a crash, and there is one way
to recover.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import Any

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from thaibingo.server.cluster import scripts
from thaibingo.server.cluster.pipeline import Argument, Pipeline, new_connection
from thaibingo.server.runtime.logs import log
from thaibingo.server.storage.store import FORMAT_VERSION, StoreError

LEASE_SECONDS = 3
_RENEW_SECONDS = 0.4
_RETRY_SECONDS = 0.25
_LEAVE_SECONDS = 0.5
_FAULTS = (RedisError, OSError, StoreError)


async def _ignore(_message: bytes) -> None:
    pass


class Node:
    def __init__(self, url: str) -> None:
        self._url = url
        self._pipeline: Pipeline | None = None
        self._lease_ends = 0.0
        self._task: asyncio.Task[None] | None = None
        self._has_joined = False
        self.id = ""
        self.secret = secrets.token_bytes(32)
        self.members: set[str] = set()
        self.joined = asyncio.Event()
        self.on_message: Callable[[bytes], Awaitable[None]] = _ignore
        self.on_members: Callable[[set[str]], None] = lambda _departed: None
        self.on_lapse: Callable[[], None] = lambda: None

    @property
    def is_live(self) -> bool:
        """Reads the clock, so that a process that was frozen knows at once of a lapsed lease."""
        return self.joined.is_set() and monotonic() < self._lease_ends

    async def start(self) -> None:
        self._task = asyncio.create_task(self._keep_joining())
        joined = asyncio.create_task(self.joined.wait())
        await asyncio.wait([self._task, joined], return_when=asyncio.FIRST_COMPLETED)
        joined.cancel()
        if self._task.done():
            self._task.result()

    async def stop(self) -> None:
        """Gives up the lease, so that the others need not wait for it."""
        pipeline = self._pipeline if self.joined.is_set() else None
        self._lapse()
        if pipeline:
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(_LEAVE_SECONDS):
                    await pipeline.call("EVALSHA", scripts.LEAVE, 0, self.id)
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def call(self, *command: Argument) -> "asyncio.Future[Any]":
        if not (self._pipeline and self.is_live):
            raise StoreError("Redis can't be reached.")
        return self._pipeline.call(*command)

    def run(self, script: str, *arguments: Argument) -> "asyncio.Future[Any]":
        return self.call("EVALSHA", script, 0, self.id, *arguments)

    def post(self, *command: Argument) -> None:
        if self._pipeline and self.is_live:
            self._pipeline.post(*command)

    def send(self, node: str, messages: bytes) -> None:
        self.post("PUBLISH", _inbox(node), messages)

    async def _keep_joining(self) -> None:
        was_reported = False
        while True:
            cause = await self._run_one_membership()
            if not self._has_joined:
                raise StoreError(f"Can't use Redis: {cause}")
            # Once for each outage, and not for each try.
            if self._lease_ends or not was_reported:
                log(logging.ERROR, "storage_failed", cause=cause)
            was_reported, self._lease_ends = True, 0
            await asyncio.sleep(_RETRY_SECONDS)

    async def _run_one_membership(self) -> str:
        """Joins under a new id, serves until the lease or a connection fails, and returns why."""
        former, self.id = self.id, secrets.token_hex(8)
        pipeline, inbox = Pipeline(self._url), new_connection(self._url)
        tasks: list[asyncio.Task[None]] = []
        try:
            async with asyncio.timeout(LEASE_SECONDS):
                await self._join(pipeline.connection, inbox, former)
            self._pipeline = pipeline
            jobs = (pipeline.write_forever(), pipeline.read_forever(), self._read(inbox))
            tasks = [asyncio.create_task(job) for job in (*jobs, self._renew(pipeline))]
            log(logging.INFO, "joined_cluster", node=self.id)
            self._has_joined = True
            self.joined.set()
            await asyncio.gather(*tasks)
        except _FAULTS as error:
            return str(error) or "It did not answer in time."
        except Exception:
            log(logging.ERROR, "node_failed", exc_info=True)
        finally:
            self._lapse()
            for task in tasks:
                task.cancel()
            await pipeline.close()
            await inbox.disconnect(nowait=True)
        return "An internal error."

    async def _join(
        self, commands: AbstractConnection, inbox: AbstractConnection, former: str
    ) -> None:
        await _exchange(inbox, "SUBSCRIBE", _inbox(self.id))
        for source in scripts.SOURCES.values():
            await _exchange(commands, "SCRIPT", "LOAD", source)
        asked_at = monotonic()
        terms = (self.id, former, LEASE_SECONDS * 1000, FORMAT_VERSION, self.secret)
        version, secret = await _exchange(commands, "EVALSHA", scripts.JOIN, 0, *terms)
        if not secret:
            raise StoreError(
                f"It holds format {version.decode()}, from a newer version, "
                f"and this one reads {FORMAT_VERSION}. Upgrade this node."
            )
        self.secret, self._lease_ends = secret, asked_at + LEASE_SECONDS

    async def _renew(self, pipeline: Pipeline) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            if monotonic() >= self._lease_ends:
                raise StoreError("The lease lapsed.")
            async with asyncio.timeout(self._lease_ends - monotonic()):
                terms = (self.id, monotonic(), LEASE_SECONDS * 1000)
                await pipeline.call("EVALSHA", scripts.RENEW, 0, *terms)

    async def _read(self, inbox: AbstractConnection) -> None:
        while True:
            message: bytes = (await inbox.read_response())[2]
            if not self.joined.is_set():
                continue
            if not self.is_live:
                raise StoreError("The lease lapsed.")
            if message.startswith(b"L"):
                # A renewal counts from when it was asked for, and only if the inbox works too.
                self._lease_ends = float(message[1:]) + LEASE_SECONDS
            elif message.startswith(b"N"):
                before, self.members = self.members, set(message[1:].decode().split())
                self.on_members(before - self.members)
            else:
                await self.on_message(message)

    def _lapse(self) -> None:
        if self.joined.is_set():
            self.joined.clear()
            self.members = set()
            self.on_lapse()


async def _exchange(connection: AbstractConnection, *command: Argument) -> Any:
    await connection.send_command(*command)
    return await connection.read_response()


def _inbox(node: str) -> str:
    return f"{scripts.PREFIX}inbox:{node}"
