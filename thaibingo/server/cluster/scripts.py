"""The Lua that Redis runs. A script is atomic, so each check holds for the write that follows."""

from hashlib import sha1

PREFIX = "thaibingo:"
# Each script by the SHA-1 that Redis knows it by.
SOURCES: dict[str, str] = {}

_PRELUDE = (
    f"local P = '{PREFIX}'"
    + """
local call, node, code = redis.call, ARGV[1], ARGV[2]
local function now()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
local function is_live(id)
  return id and tonumber(call('ZSCORE', P .. 'nodes', id) or 0) > now()
end
"""
)
_MEMBERSHIP = """
local function announce()
  local nodes = call('ZRANGE', P .. 'nodes', 0, -1)
  for _, id in ipairs(nodes) do
    call('PUBLISH', P .. 'inbox:' .. id, 'N' .. table.concat(nodes, ' '))
  end
end
-- Deleting first also lets the script write while Redis is out of memory.
local function drop_the_lapsed()
  return call('ZREMRANGEBYSCORE', P .. 'nodes', '-inf', now()) > 0
end
"""
_FENCE = """
local room, seq = P .. 'room:' .. code, tonumber(ARGV[3])
local held = call('HMGET', room, 'owner', 'seq')
local is_new = seq == 1 and not held[2]
if not (is_live(node) and (is_new or held[1] == node and tonumber(held[2]) == seq - 1)) then
  return redis.error_reply('STALE this node does not own the room at that entry')
end
"""
# `pictures:OWNER` has "address bytes" for each id, and `picture_use` the bytes of each address.
DROP_PICTURES = """
local function drop_pictures(owner, kept)
  local held, use = call('HGETALL', P .. 'pictures:' .. owner), P .. 'picture_use'
  for at = 1, #held, 2 do
    if not (kept and kept[held[at]]) then
      local picture = P .. 'picture:' .. held[at]
      local address, bytes = string.match(held[at + 1], '(%S+) (%d+)')
      call('HDEL', P .. 'pictures:' .. owner, held[at])
      if call('HINCRBY', picture, 'owners', -1) <= 0 then call('DEL', picture) end
      for _, who in ipairs({address, 'all'}) do
        if call('HINCRBY', use, who, '-' .. bytes) <= 0 then call('HDEL', use, who) end
      end
    end
  end
end
"""
_FORGET = f"""{DROP_PICTURES}
local function forget(code)
  call('DEL', P .. 'room:' .. code, P .. 'entries:' .. code, P .. 'files:' .. code)
  call('HDEL', P .. 'file_bytes', code)
  drop_pictures('room:' .. code)
  call('ZREM', P .. 'rooms', code)
end
"""


def lua_script(*parts: str) -> str:
    source = "".join((_PRELUDE, *parts))
    digest = sha1(source.encode(), usedforsecurity=False).hexdigest()
    SOURCES[digest] = source
    return digest


# node, its former id, lease in ms, format, a secret to use if there is none -> format, secret
JOIN = lua_script(
    _MEMBERSHIP,
    """
    local format = call('HGET', P .. 'meta', 'format') or ARGV[4]
    if (tonumber(format) or math.huge) > tonumber(ARGV[4]) then return {format, ''} end
    if format ~= ARGV[4] then
      -- Older nodes would misread what this one writes. With no lease they can claim no room.
      call('DEL', P .. 'nodes')
      format = ARGV[4]
    end
    drop_the_lapsed()
    call('ZREM', P .. 'nodes', ARGV[2])
    call('ZADD', P .. 'nodes', now() + ARGV[3], node)
    call('HSET', P .. 'meta', 'format', format)
    call('HSETNX', P .. 'meta', 'secret', ARGV[5])
    announce()
    return {format, call('HGET', P .. 'meta', 'secret')}
    """,
)
# node, a stamp to echo to its inbox, lease in ms. A lease that has lapsed is never renewed.
RENEW = lua_script(
    _MEMBERSHIP,
    """
    if drop_the_lapsed() then announce() end
    if not is_live(node) then return redis.error_reply('STALE the lease has lapsed') end
    call('ZADD', P .. 'nodes', now() + ARGV[3], node)
    call('PUBLISH', P .. 'inbox:' .. node, 'L' .. ARGV[2])
    """,
)
# node
LEAVE = lua_script(_MEMBERSHIP, "call('ZREM', P .. 'nodes', node) announce()")

# node, code -> nothing, or the live owner, or the room, which is now this node's
CLAIM = lua_script("""
    local room = P .. 'room:' .. code
    if not is_live(node) then return redis.error_reply('STALE the lease has lapsed') end
    if call('EXISTS', room) == 0 then return {} end
    local owner = call('HGET', room, 'owner')
    if owner ~= node then
      if is_live(owner) then return {owner} end
      call('HSET', room, 'owner', node)
    end
    local found = call('HMGET', room, 'seq', 'snapshot_seq', 'snapshot')
    table.insert(found, call('LRANGE', P .. 'entries:' .. code, 0, -1))
    return found
""")
# node, code
RELEASE = lua_script("""
    local room = P .. 'room:' .. code
    if call('HGET', room, 'owner') == node then call('HDEL', room, 'owner') end
""")
# node, code, seq, entry, time
APPEND = lua_script(
    _FENCE,
    """
    if is_new then return redis.error_reply('STALE there is no such room') end
    call('RPUSH', P .. 'entries:' .. code, ARGV[4])
    call('HSET', room, 'seq', ARGV[3])
    call('ZADD', P .. 'rooms', ARGV[5], code)
    """,
)
# node, code, seq, snapshot, time
REPLACE = lua_script(
    _FENCE,
    """
    call('HSET', room, 'owner', node, 'seq', ARGV[3], 'snapshot_seq', ARGV[3], 'snapshot', ARGV[4])
    call('DEL', P .. 'entries:' .. code)
    call('ZADD', P .. 'rooms', ARGV[5], code)
    """,
)
# node, code
DELETE = lua_script(
    _FORGET,
    """
    if not (is_live(node) and call('HGET', P .. 'room:' .. code, 'owner') == node) then
      return redis.error_reply('STALE this node does not own the room')
    end
    forget(code)
    """,
)
# node, code, time
SET_ASIDE = lua_script(
    _FORGET,
    """
    for _, kind in ipairs({'room:', 'entries:'}) do
      if call('EXISTS', P .. kind .. code) == 1 then
        call('RENAME', P .. kind .. code, P .. 'damaged:' .. kind .. code)
      end
    end
    call('ZADD', P .. 'damaged', ARGV[3], code)
    forget(code)
    """,
)
# node, cutoff -> codes. Another live node's rooms are left to it, so that it can tell the players.
EXPIRE = lua_script(
    _FORGET,
    """
    local function older(key)
      return call('ZRANGEBYSCORE', P .. key, '-inf', '(' .. ARGV[2], 'LIMIT', 0, 1000)
    end
    for _, code in ipairs(older('damaged')) do
      call('DEL', P .. 'damaged:room:' .. code, P .. 'damaged:entries:' .. code)
      call('ZREM', P .. 'damaged', code)
    end
    local deleted = {}
    for _, code in ipairs(older('rooms')) do
      local owner = redis.pcall('HGET', P .. 'room:' .. code, 'owner')
      if owner == node or type(owner) ~= 'string' or not is_live(owner) then
        forget(code)
        table.insert(deleted, code)
      end
    end
    return deleted
    """,
)
# node, code, total bytes, then each name and its data
REPLACE_FILES = lua_script("""
    if call('EXISTS', P .. 'room:' .. code) == 0 then return end
    call('HSET', P .. 'file_bytes', code, ARGV[3])
    call('DEL', P .. 'files:' .. code)
    for i = 4, #ARGV, 2 do call('HSET', P .. 'files:' .. code, ARGV[i], ARGV[i + 1]) end
""")
