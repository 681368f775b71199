"""What each use of the libraries' private parts saves: the server beside itself without that use.

Figures are CPU time, and the servers play at the same moment, so a busy machine slows all alike.
"""

import asyncio
import time
from statistics import median, quantiles

import socketio

from bench.comparison import ROOMS, play
from bench.report import print_table
from bench.servers import Lab, Server, stopwatch
from thaibingo.server.sockets.library_internals import QuickDisconnects

WARM_UP_TURNS = 2
ROUNDS = 8
TURNS_A_ROUND = 2
IDLE_ROOMS = 125
IDLE_SECONDS = 14
SECONDS_BETWEEN_A_PLAYERS_INTENTS = 5


async def price_internals(lab: Lab) -> None:
    intent = await _price_intents(lab, "none", "library", "queue")
    await _price_idling(lab, intent, "library", "monitor")
    await _price_disconnects(intent)


async def _price_intents(lab: Lab, *changes: str) -> float:
    """Gives the unchanged server's CPU seconds for an intent. "none" shows the noise."""
    servers = [await lab.thai_bingo(change=change) for change in ("none", *changes)]
    games = {server: await lab.tables([server], ROOMS) for server in servers}
    costs: dict[Server, list[float]] = {server: [] for server in servers}
    for tables in games.values():
        await play(tables, WARM_UP_TURNS)
    for number in range(ROUNDS):
        first = number % len(servers)
        order = servers[first:] + servers[:first]
        watches = [stopwatch(server.cpu_seconds) for server in order]
        intents = await asyncio.gather(*(play(games[server], TURNS_A_ROUND) for server in order))
        for server, cpu, count in zip(order, watches, intents, strict=True):
            costs[server].append(cpu() / count)
    usual, rows = costs[servers[0]], []
    for change, server in zip(changes, servers[1:], strict=True):
        low, middle, high = quantiles(a / b - 1 for a, b in zip(costs[server], usual, strict=True))
        spread = f"{middle:+.0%} ({low:+.0%} to {high:+.0%})"
        rows.append((change, f"{median(costs[server]) * 1e6:.0f}", spread))
    print_table(("Change", f"CPU for an intent, µs (usually {median(usual) * 1e6:.0f})", ""), *rows)
    for server in servers:
        server.stop()
    return median(usual)


async def _price_idling(lab: Lab, intent: float, *changes: str) -> None:
    servers = [await lab.thai_bingo(change=change) for change in ("none", *changes)]
    await asyncio.gather(*(lab.tables([server], IDLE_ROOMS) for server in servers))
    # The last joins are still being flushed to the disk.
    await asyncio.sleep(3)
    watches = [stopwatch(server.cpu_seconds) for server in servers]
    await asyncio.sleep(IDLE_SECONDS)
    intents = IDLE_ROOMS * 8 * IDLE_SECONDS / SECONDS_BETWEEN_A_PLAYERS_INTENTS
    usual, *costs = (cpu() / intents for cpu in watches)
    rows = [_row(name, cost - usual, intent) for name, cost in zip(changes, costs, strict=True)]
    print_table(("Change", "More idle CPU between a player's intents, µs", "Of an intent"), *rows)


async def _price_disconnects(intent: float) -> None:
    rows = []
    for clients in (1000, 5000):
        theirs = await _cost_of_a_disconnect(socketio.AsyncManager(), clients)
        ours = await _cost_of_a_disconnect(QuickDisconnects(), clients)
        rows.append(_row(f"{clients:,}", theirs - ours, intent))
    print_table(("Clients who leave", "More CPU for each by default, µs", "Of an intent"), *rows)


async def _cost_of_a_disconnect(manager: socketio.AsyncManager, clients: int) -> float:
    socketio.AsyncServer(async_mode="aiohttp", client_manager=manager)
    sids = [await manager.connect(str(number), "/") for number in range(clients)]
    cpu = stopwatch(time.process_time)
    for sid in sids:
        await manager.disconnect(sid, "/")
    return cpu() / clients


def _row(name: str, seconds: float, intent: float) -> tuple[str, str, str]:
    return name, f"{seconds * 1e6:.0f}", f"{seconds / intent:+.0%}"
