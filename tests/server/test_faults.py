"""TEST_KILLS=200 makes these the long run, and TEST_SEED another one."""

import os

from tests.server import faults

KILLS = int(os.environ.get("TEST_KILLS", "4"))
SEED = int(os.environ.get("TEST_SEED", "1"))


async def survive(http, servers):
    counts = await faults.run(http, servers, KILLS, SEED)
    print(dict(counts))
    assert counts["kills"] == KILLS
    assert min(counts["drop"], counts["repeat"], counts["delay"]) > 0
    assert not [line for server in servers for line in server.logs() if "traceback" in line]


async def test_one_server_loses_nothing(process, http):
    await survive(http, [await process("--rate-limits", "off").start()])


async def test_three_servers_lose_nothing(three_nodes, http):
    await survive(http, three_nodes)
