"""The shared store. Loading a room claims it, and only its owner can write to it."""

import logging

from thaibingo.room.stored.codec import DamagedError
from thaibingo.server.cluster import scripts
from thaibingo.server.cluster.node import Node
from thaibingo.server.cluster.pipeline import Argument
from thaibingo.server.cluster.scripts import PREFIX
from thaibingo.server.runtime.logs import log
from thaibingo.server.storage.store import OwnedElsewhereError, StoredRoom, StoreError


class RedisStore:
    name = "redis"

    def __init__(self, node: Node) -> None:
        self._node = node
        self._refuses_writes = False
        self.secret = node.secret

    @property
    def healthy(self) -> bool:
        return self._node.is_live and not self._refuses_writes

    @property
    def tenure(self) -> str | None:
        return self._node.id if self._node.is_live else None

    async def load(self, code: str) -> StoredRoom | None:
        try:
            found = await self._node.run(scripts.CLAIM, code)
        except StoreError as error:
            if "WRONGTYPE" in str(error):
                raise DamagedError("a key has the wrong type") from error
            raise
        if not found:
            return None
        if len(found) == 1:
            raise OwnedElsewhereError(found[0].decode())
        seq, snapshot_seq, snapshot, entries = found
        if not (snapshot_seq or b"").isdigit() or seq != b"%d" % (int(snapshot_seq) + len(entries)):
            raise DamagedError("an entry is missing")
        numbered = list(enumerate(entries, int(snapshot_seq) + 1))
        return StoredRoom(int(snapshot_seq), snapshot, numbered)

    def release(self, code: str) -> None:
        self._node.post("EVALSHA", scripts.RELEASE, 0, self._node.id, code)

    async def append(self, code: str, seq: int, entry: bytes, at: float) -> None:
        await self._write(scripts.APPEND, code, seq, entry, at)

    async def replace(self, code: str, seq: int, snapshot: bytes, at: float) -> None:
        await self._write(scripts.REPLACE, code, seq, snapshot, at)

    async def delete(self, code: str) -> None:
        await self._write(scripts.DELETE, code)

    async def set_aside(self, code: str, at: float) -> None:
        await self._write(scripts.SET_ASIDE, code, at)

    async def delete_unused_since(self, cutoff: float) -> list[str]:
        return [code.decode() for code in await self._node.run(scripts.EXPIRE, cutoff)]

    async def count(self) -> int:
        return int(await self._node.call("ZCARD", f"{PREFIX}rooms"))

    async def read_file(self, code: str, name: str) -> bytes | None:
        data: bytes | None = await self._node.call("HGET", f"{PREFIX}files:{code}", name)
        return data

    async def replace_files(self, code: str, files: dict[str, bytes]) -> None:
        size = sum(map(len, files.values()))
        parts = (part for name, data in files.items() for part in (name.encode(), data))
        await self._write(scripts.REPLACE_FILES, code, size, *parts)

    async def file_bytes(self) -> int:
        return sum(map(int, await self._node.call("HVALS", f"{PREFIX}file_bytes")))

    async def maintain(self) -> None:
        if self._refuses_writes:
            await self._node.call("HSET", f"{PREFIX}meta", "probe", 1)
            self._refuses_writes = False
            log(logging.INFO, "storage_recovered")

    async def close(self) -> None:
        await self._node.stop()

    async def _write(self, script: str, *arguments: Argument) -> None:
        try:
            await self._node.run(script, *arguments)
        except StoreError as error:
            # A stale write says nothing about Redis, and the node reports its own outages.
            if self.healthy and not str(error).startswith("STALE"):
                self._refuses_writes = True
                log(logging.ERROR, "storage_failed", cause=str(error))
            raise
