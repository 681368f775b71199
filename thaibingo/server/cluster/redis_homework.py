"""Homework in Redis. No node owns it: each write is one script, with its checks."""

from dataclasses import astuple

from thaibingo.server.cluster.node import Node
from thaibingo.server.cluster.scripts import PREFIX, lua_script
from thaibingo.server.storage.homework import (
    HOMEWORK_FORMAT,
    Caps,
    Homework,
    Outcome,
    check_format,
)

# `homework_use` counts homework and bytes: for each address, and under "all".
_ACCOUNTS = """
local use = P .. 'homework_use'
local function keys(code) return P .. 'homework:' .. code, P .. 'homework_results:' .. code end
local homework, results = keys(code)
local function charge(address, count, bytes)
  for _, who in ipairs({address, 'all'}) do
    call('HINCRBY', use, 'bytes:' .. who, string.format('%d', bytes))
    if call('HINCRBY', use, 'count:' .. who, count) <= 0 then
      call('HDEL', use, 'count:' .. who, 'bytes:' .. who)
    end
  end
end
local function grow(address, count, bytes)
  call('HINCRBY', homework, 'bytes', string.format('%d', bytes))
  charge(address, count, bytes)
end
local function forget(code)
  local homework, results = keys(code)
  local held = call('HMGET', homework, 'address', 'bytes')
  call('DEL', homework, results)
  call('ZREM', P .. 'homework', code)
  if held[1] then charge(held[1], -1, -held[2]) end
end
"""
# ARGV 3 to 8 are the fields of `Caps`.
_CAPS = """
local function refusal(address, count, bytes)
  local function exceeds(who, most, most_bytes)
    local used = call('HMGET', use, 'count:' .. who, 'bytes:' .. who)
    return count > 0 and (used[1] or 0) + count > tonumber(most)
      or (used[2] or 0) + bytes > tonumber(most_bytes)
  end
  if bytes <= 0 then return nil end
  if (call('HGET', homework, 'bytes') or 0) + bytes > tonumber(ARGV[4]) then
    return 'homework_full'
  end
  if exceeds(address, ARGV[5], ARGV[6]) then return 'address_full' end
  if exceeds('all', ARGV[7], ARGV[8]) then return 'server_full' end
end
"""
# node, code, the caps, address, the secret's hash, expiry, sheet -> outcome
_PUT = lua_script(
    _ACCOUNTS,
    _CAPS,
    """
    local held = call('HGET', homework, 'address')
    local address, count = held or ARGV[9], held and 0 or 1
    local bytes = #ARGV[12] - call('HSTRLEN', homework, 'sheet')
    local refused = refusal(address, count, bytes)
    if refused then return refused end
    call('HSET', homework, 'sheet', ARGV[12])
    if not held then
      call('HSET', homework, 'address', address, 'secret_hash', ARGV[10], 'expires', ARGV[11])
      call('ZADD', P .. 'homework', ARGV[11], code)
    end
    grow(address, count, bytes)
    return 'kept'
    """,
)
# node, code, the caps, id, result -> outcome
_ADD_RESULT = lua_script(
    _ACCOUNTS,
    _CAPS,
    """
    local address = call('HGET', homework, 'address')
    if not address then return 'not_found' end
    if call('HEXISTS', results, ARGV[9]) == 1 then return 'kept' end
    if call('HLEN', results) >= tonumber(ARGV[3]) then return 'homework_full' end
    local refused = refusal(address, 0, #ARGV[10])
    if refused then return refused end
    call('HSET', results, ARGV[9], ARGV[10])
    grow(address, 0, #ARGV[10])
    return 'kept'
    """,
)
# node, code, id
_DELETE_RESULT = lua_script(
    _ACCOUNTS,
    """
    local bytes = call('HSTRLEN', results, ARGV[3])
    if call('HDEL', results, ARGV[3]) == 1 then
      grow(call('HGET', homework, 'address'), 0, -bytes)
    end
    """,
)
# node, code
_DELETE = lua_script(_ACCOUNTS, "forget(code)")
# node, time
_EXPIRE = lua_script(
    _ACCOUNTS,
    """
    local due = call('ZRANGEBYSCORE', P .. 'homework', '-inf', ARGV[2], 'LIMIT', 0, 100)
    for _, code in ipairs(due) do forget(code) end
    """,
)
# node, format -> the stored format
_MARK = lua_script("""
    local stored = call('HGET', P .. 'meta', 'homework_format')
    if not stored then call('HSET', P .. 'meta', 'homework_format', ARGV[2]) end
    return stored or ARGV[2]
""")


class RedisHomework:
    """Import this before the node starts, since that is when scripts are loaded."""

    def __init__(self, node: Node, caps: Caps) -> None:
        self._node = node
        self._caps = astuple(caps)

    async def open(self) -> None:
        check_format(int(await self._node.run(_MARK, HOMEWORK_FORMAT)))

    async def put(self, code: str, homework: Homework, address: str) -> Outcome:
        outcome = await self._node.run(_PUT, code, *self._caps, address, *astuple(homework))
        return Outcome(outcome.decode())

    async def get(self, code: str) -> Homework | None:
        secret_hash, expires, sheet = await self._node.call(
            "HMGET", f"{PREFIX}homework:{code}", "secret_hash", "expires", "sheet"
        )
        return Homework(secret_hash, float(expires), sheet) if sheet else None

    async def add_result(self, code: str, result_id: str, result: bytes) -> Outcome:
        outcome = await self._node.run(_ADD_RESULT, code, *self._caps, result_id, result)
        return Outcome(outcome.decode())

    async def results(self, code: str) -> list[bytes]:
        return list(await self._node.call("HVALS", f"{PREFIX}homework_results:{code}"))

    async def delete_result(self, code: str, result_id: str) -> None:
        await self._node.run(_DELETE_RESULT, code, result_id)

    async def delete(self, code: str) -> None:
        await self._node.run(_DELETE, code)

    async def delete_expired(self, now: float) -> None:
        await self._node.run(_EXPIRE, now)
