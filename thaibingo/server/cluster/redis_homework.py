"""Homework in Redis. No node owns it: each write is one script, with its checks."""

from dataclasses import astuple

from thaibingo.server.cluster.node import Node
from thaibingo.server.cluster.scripts import DROP_PICTURES, PREFIX, lua_script
from thaibingo.server.storage.homework import (
    HOMEWORK_FORMAT,
    NO_SHEET,
    RESULTS_WAIT_SECONDS,
    Caps,
    Homework,
    StoredResult,
    check_format,
)
from thaibingo.server.storage.outcome import Outcome

# `homework_use` counts homework and bytes: for each address, and under "all".
# `homework_receipts` has "sender received crc" for each result, but for those of format 1.
_ACCOUNTS = (
    f"local NO_SHEET = '{NO_SHEET.decode()}'"
    + DROP_PICTURES
    + """
local use = P .. 'homework_use'
local function keys(code)
  return P .. 'homework:' .. code, P .. 'homework_results:' .. code,
    P .. 'homework_receipts:' .. code
end
local homework, results, receipts = keys(code)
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
local function is_closed(homework)
  return call('HSTRLEN', homework, 'sheet') <= #NO_SHEET
end
local function forget(code)
  local held = call('HMGET', (keys(code)), 'address', 'bytes')
  call('DEL', keys(code))
  call('ZREM', P .. 'homework', code)
  drop_pictures('homework:' .. code)
  if held[1] then charge(held[1], -1, -held[2]) end
end
"""
)
# ARGV 3 to 10 are the fields of `Caps`.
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
    local address, count = held or ARGV[11], held and 0 or 1
    local bytes = #ARGV[14] - call('HSTRLEN', homework, 'sheet')
    local refused = refusal(address, count, bytes)
    if refused then return refused end
    call('HSET', homework, 'sheet', ARGV[14])
    if not held then
      call('HSET', homework, 'address', address, 'secret_hash', ARGV[12], 'expires', ARGV[13])
      call('ZADD', P .. 'homework', ARGV[13], code)
    end
    grow(address, count, bytes)
    return 'kept'
    """,
)
# node, code, the caps, id, result, sender, time, crc -> outcome
_ADD_RESULT = lua_script(
    _ACCOUNTS,
    _CAPS,
    """
    local address = call('HGET', homework, 'address')
    if not address or is_closed(homework) then return 'not_found' end
    if call('HEXISTS', results, ARGV[11]) == 1 then return 'kept' end
    if call('HLEN', results) >= tonumber(ARGV[3]) then return 'homework_full' end
    local refused = refusal(address, 0, #ARGV[12])
    if refused then return refused end
    local count, bytes, held = 0, #ARGV[12], call('HGETALL', receipts)
    for at = 1, #held, 2 do
      if string.match(held[at + 1], '^%S+') == ARGV[13] then
        count, bytes = count + 1, bytes + call('HSTRLEN', results, held[at])
      end
    end
    if count >= tonumber(ARGV[9]) or bytes > tonumber(ARGV[10]) then return 'address_full' end
    call('HSET', receipts, ARGV[11], table.concat(ARGV, ' ', 13, 15))
    call('HSET', results, ARGV[11], ARGV[12])
    grow(address, 0, #ARGV[12])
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
      call('HDEL', receipts, ARGV[3])
      if is_closed(homework) and call('HLEN', results) == 0 then forget(code) end
    end
    """,
)
# node, code -> the results and their receipts, each as id, value, id, value...
_RESULTS = lua_script(_ACCOUNTS, "return {call('HGETALL', results), call('HGETALL', receipts)}")
# node, code
_DELETE = lua_script(_ACCOUNTS, "forget(code)")
# node, time, how long results wait. The set `homework` has when each is next due for this.
_EXPIRE = lua_script(
    _ACCOUNTS,
    """
    local due = call('ZRANGEBYSCORE', P .. 'homework', '-inf', ARGV[2], 'LIMIT', 0, 100)
    for _, code in ipairs(due) do
      local homework, results = keys(code)
      if is_closed(homework) or call('HLEN', results) == 0 then
        forget(code)
      else
        local freed = #NO_SHEET - call('HSTRLEN', homework, 'sheet')
        call('HSET', homework, 'sheet', NO_SHEET)
        drop_pictures('homework:' .. code)
        call('HINCRBY', homework, 'bytes', string.format('%d', freed))
        charge(call('HGET', homework, 'address'), 0, freed)
        call('ZINCRBY', P .. 'homework', ARGV[3], code)
      end
    end
    """,
)
# node, format -> the stored format
_MARK = lua_script("""
    local stored = call('HGET', P .. 'meta', 'homework_format')
    if stored and tonumber(stored) >= tonumber(ARGV[2]) then return stored end
    call('HSET', P .. 'meta', 'homework_format', ARGV[2])
    return ARGV[2]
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

    async def add_result(self, code: str, result: StoredResult, sender: str) -> Outcome:
        given = (result.id, result.data, sender, str(result.received), str(result.crc))
        return Outcome((await self._node.run(_ADD_RESULT, code, *self._caps, *given)).decode())

    async def results(self, code: str) -> list[StoredResult]:
        results, receipts = (
            dict(zip(flat[::2], flat[1::2], strict=True))
            for flat in await self._node.run(_RESULTS, code)
        )
        return [_stored(key, data, receipts.get(key)) for key, data in results.items()]

    async def delete_result(self, code: str, result_id: str) -> None:
        await self._node.run(_DELETE_RESULT, code, result_id)

    async def delete(self, code: str) -> None:
        await self._node.run(_DELETE, code)

    async def close_expired(self, now: float) -> None:
        await self._node.run(_EXPIRE, now, RESULTS_WAIT_SECONDS)


def _stored(result_id: bytes, data: bytes, receipt: bytes | None) -> StoredResult:
    if receipt is None:
        return StoredResult(result_id.decode(), data, None, None)
    _, received, crc = receipt.split()
    return StoredResult(result_id.decode(), data, float(received), int(crc))
