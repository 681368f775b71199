"""TEST_KILLS=1000 makes these the long run, and TEST_SEED another one."""

import os

from tests.server import faults
from tests.server.fault_games import Evening, Homework, Lesson

KILLS = int(os.environ.get("TEST_KILLS", "4"))
SEED = int(os.environ.get("TEST_SEED", "1"))


async def survive(http, servers):
    games = (Lesson, Lesson, Evening, Evening, Homework)
    counts = await faults.run(http, servers, games, KILLS, SEED)
    print(dict(sorted(counts.items())))
    assert counts["kills"] == KILLS
    happened = ("drop", "repeat", "delay", "game:reveal", "paper:check", "homework:result")
    assert all(counts[each] for each in (*happened, "picture", "room:easier"))
    assert not [line for server in servers for line in server.logs() if "traceback" in line]


async def test_one_server_loses_nothing(process, http):
    await survive(http, [await process("--rate-limits", "off").start()])


async def test_three_servers_lose_nothing(three_nodes, http):
    await survive(http, three_nodes)
