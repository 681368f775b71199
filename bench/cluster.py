"""What Redis and a second node cost, and how long a takeover takes."""

import asyncio
import signal
from statistics import median
from time import perf_counter
from typing import cast

from bench.comparison import ROOMS, ROUNDS, TURNS_A_ROUND, WARM_UP_TURNS, play
from bench.players import ThaiBingoPlayer
from bench.report import print_table, verdict
from bench.servers import Lab, stopwatch


async def share_rooms(lab: Lab) -> None:
    redis = await lab.redis()
    option = ("--redis", f"redis://127.0.0.1:{redis.port}")
    nodes = [await lab.thai_bingo(*option) for _ in range(2)]
    rows = []
    for used in (nodes[:1], nodes):
        await play(tables := await lab.tables(used, ROOMS), WARM_UP_TURNS)
        costs = []
        for _ in range(ROUNDS):
            *spent, in_redis = (stopwatch(server.cpu_seconds) for server in (*used, redis))
            intents = await play(tables, TURNS_A_ROUND)
            costs.append((sum(cpu() for cpu in spent) / intents, in_redis() / intents))
        rows.append((str(len(used)), *(f"{median(c) * 1e6:.0f}" for c in zip(*costs, strict=True))))
        await asyncio.gather(*(table.close() for table in tables))
    print_table(("Nodes", "All nodes' CPU for an intent, µs", "Redis's, µs"), *rows)

    rows = []
    for how, most in ((signal.SIGKILL, 5), (signal.SIGSTOP, 5), (signal.SIGTERM, 1)):
        owner = await lab.thai_bingo(*option)
        tables = [lab.table([owner, nodes[0]], 8) for _ in range(ROOMS)]
        for table in tables:
            await table.seat()
            await table.start()
            await table.call()
        wall = stopwatch(perf_counter)
        owner.process.send_signal(how)
        # Otherwise the old owner might answer before it has seen the signal.
        await asyncio.sleep(0.02)
        await asyncio.gather(
            *(_ask_until_accepted(cast(ThaiBingoPlayer, t.players[1])) for t in tables)
        )
        seconds = wall()
        rows.append((f"{how.name}; within {most} s", f"{seconds:.2f}", verdict(seconds < most)))
        owner.stop()
    print_table((f"The owner of {ROOMS} rooms gets", "All take moves again, s", ""), *rows)


async def _ask_until_accepted(player: ThaiBingoPlayer) -> None:
    move = {"turn": player.view["turn"], "requestId": "after the fault"}
    while not (ack := await player.ask("game:pass", move))["ok"]:
        if not ack["error"].get("retryable"):
            raise RuntimeError(f"The move was refused: {ack}")
        await asyncio.sleep(0.05)
