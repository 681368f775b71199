"""The same game on four servers."""

import asyncio
from statistics import median

from bench.report import delays, print_table
from bench.servers import Lab, Server, stopwatch
from bench.table import Table

ROOMS = 50
WARM_UP_TURNS = 8
ROUNDS = 5
TURNS_A_ROUND = 6


async def play(tables: list[Table], turns: int) -> int:
    """All at once, as fast as the server answers. Gives the number of intents."""
    await asyncio.gather(*(table.play(turns) for table in tables))
    return turns * sum(table.intents_a_turn for table in tables)


async def compare(lab: Lab) -> None:
    servers = [await lab.thai_bingo(), *await lab.rivals()]
    games = {server: await lab.tables([server], ROOMS) for server in servers}
    costs: dict[Server, list[float]] = {server: [] for server in servers}
    sent = dict.fromkeys(servers, 0.0)
    for tables in games.values():
        await play(tables, WARM_UP_TURNS)
        _take_delays(tables)
    # The servers take turns, so that a noisy minute falls on all of them.
    for _ in range(ROUNDS):
        for server, tables in games.items():
            cpu, before = stopwatch(server.cpu_seconds), _bytes_in(tables)
            intents = await play(tables, TURNS_A_ROUND)
            # Whatever a server puts off is counted too.
            await asyncio.sleep(0.2)
            costs[server].append(cpu() / intents * 1e6)
            sent[server] += (_bytes_in(tables) - before) / (ROUNDS * TURNS_A_ROUND * ROOMS)
    rows = []
    for server, tables in games.items():
        busy = _take_delays(tables)
        for table in tables:
            await table.play(2)
        spread = f"{median(costs[server]):.0f} ({min(costs[server]):.0f}–{max(costs[server]):.0f})"
        quiet = _take_delays(tables)
        rows.append((server.name, spread, f"{sent[server]:,.0f}", delays(quiet), delays(busy)))
    head = ("Server", "CPU for an intent, µs", "Bytes for a turn")
    print_table((*head, "Call, one room, ms", "Call, all rooms, ms"), *rows)

    ours = median(costs[servers[0]])
    print_table(
        ("Beside Thai Bingo", "Times the CPU", "Times the bytes"),
        *(
            (s.name, f"{median(costs[s]) / ours:.2f}", f"{sent[s] / sent[servers[0]]:.2f}")
            for s in servers[1:]
        ),
    )


async def weigh(lab: Lab) -> None:
    """Growth of a fresh server's resident memory with 1,000 seated players."""
    rows = []
    for server in (ours := await lab.thai_bingo(), *await lab.rivals()):
        await play(await lab.tables([server], 1), 1)
        growth = stopwatch(server.memory)
        await play(tables := await lab.tables([server], 125), 1)
        rows.append((f"{server.name}, after one turn", f"{growth() / 1e6:.1f}"))
        if server is ours:
            await play(tables, 39)
            rows.append(("Thai Bingo, after 40", f"{growth() / 1e6:.1f}"))
        server.stop()
    print_table(("Server", "KB for a player"), *rows)


def _bytes_in(tables: list[Table]) -> int:
    return sum(player.bytes_in for table in tables for player in table.players)


def _take_delays(tables: list[Table]) -> list[float]:
    found = [delay for table in tables for delay in table.call_delays]
    for table in tables:
        table.call_delays.clear()
    return found
