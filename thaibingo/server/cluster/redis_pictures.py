"""Pictures in Redis. The scripts that delete a room or a homework drop its pictures too."""

from collections.abc import Collection
from dataclasses import astuple

from thaibingo.server.cluster.node import Node
from thaibingo.server.cluster.scripts import DROP_PICTURES, PREFIX, lua_script
from thaibingo.server.storage.homework import NO_SHEET
from thaibingo.server.storage.outcome import Outcome
from thaibingo.server.storage.pictures import Owner, PictureCaps, id_of, is_sound_picture

# node, owner, id, data, address, the fields of `PictureCaps` -> outcome
# An owner's name is also the key of that room or homework.
_ADD = lua_script(f"""
    local held, use = P .. 'pictures:' .. code, P .. 'picture_use'
    local id, bytes, address = ARGV[3], #ARGV[4], ARGV[5]
    local is_there = call('HEXISTS', P .. code, 'snapshot') == 1
      or call('HSTRLEN', P .. code, 'sheet') > {len(NO_SHEET)}
    if not is_there then return 'not_found' end
    if call('HEXISTS', held, id) == 1 then return 'kept' end
    if call('HLEN', held) >= tonumber(ARGV[6]) then return 'too_many' end
    if (call('HGET', use, address) or 0) + bytes > tonumber(ARGV[7]) then return 'address_full' end
    if (call('HGET', use, 'all') or 0) + bytes > tonumber(ARGV[8]) then return 'server_full' end
    call('HSET', P .. 'picture:' .. id, 'data', ARGV[4])
    call('HINCRBY', P .. 'picture:' .. id, 'owners', 1)
    call('HSET', held, id, address .. ' ' .. bytes)
    call('HINCRBY', use, address, bytes)
    call('HINCRBY', use, 'all', bytes)
    return 'kept'
""")
# node, owner, the ids to keep
_KEEP_ONLY = lua_script(
    DROP_PICTURES,
    """
    local kept = {}
    for at = 3, #ARGV do kept[ARGV[at]] = true end
    drop_pictures(code, kept)
    """,
)


class RedisPictures:
    """Import this before the node starts, since that is when scripts are loaded."""

    def __init__(self, node: Node, caps: PictureCaps) -> None:
        self._node = node
        self._caps = astuple(caps)

    async def add(self, owner: Owner, data: bytes, address: str) -> Outcome:
        outcome = await self._node.run(_ADD, str(owner), id_of(data), data, address, *self._caps)
        return Outcome(outcome.decode())

    async def ids(self, owner: Owner) -> list[str]:
        held = await self._node.call("HKEYS", f"{PREFIX}pictures:{owner}")
        return sorted(each.decode() for each in held)

    async def keep_only(self, owner: Owner, ids: Collection[str]) -> None:
        await self._node.run(_KEEP_ONLY, str(owner), *ids)

    async def read(self, picture_id: str) -> bytes | None:
        data: bytes | None = await self._node.call("HGET", f"{PREFIX}picture:{picture_id}", "data")
        return data if is_sound_picture(picture_id, data) else None
