"""Many players on one core, many in one room, and many rooms on the disk."""

import asyncio
import random
import signal
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import cycle, islice
from statistics import median
from time import perf_counter
from typing import cast

from bench.neighbour import HEAD, neighbour_on
from bench.players import ThaiBingoPlayer
from bench.report import delays, print_table
from bench.servers import Lab, Server, stopwatch
from bench.table import Table

_ROOMS = 375
_ROOMS_OF_FRIENDS = 150
# One from each of a room's eight players every five seconds.
_SECONDS_AN_INTENT = 5 / 8
_INTENTS_A_ROOM = 50
_STORED_ROOMS = 5000

_Step = Callable[[], Awaitable[None]]


async def fill_a_core(lab: Lab) -> None:
    server = await lab.thai_bingo()
    growth = stopwatch(server.memory)
    async with neighbour_on(server) as neighbour:
        seating = asyncio.ensure_future(lab.tables([server], _ROOMS))
        arriving = await neighbour.during(seating)
    tables = seating.result()
    await _play_at_a_human_pace(server, tables)
    weight = growth() / (8 * _ROOMS) / 1000
    async with neighbour_on(server) as neighbour:
        turning_over = await neighbour.during(_turn_over(tables))
    wall = stopwatch(perf_counter)
    server.stop(signal.SIGTERM)
    print_table(
        ("Afterwards", "Figure"),
        ("KB for a player", f"{weight:.1f}"),
        ("Exit after SIGTERM, s", f"{wall():.2f}"),
    )
    print_table(
        ("Room by room", *HEAD),
        ("Arrive", *arriving.cells()),
        ("Reconnect twice", *turning_over.cells()),
    )


async def fill_with_friends(lab: Lab) -> None:
    """The page turns `autoReveal` on for friends, and everyone is then told of each answer."""
    server = await lab.thai_bingo()
    tables = await lab.tables([server], _ROOMS_OF_FRIENDS)
    for table in tables:
        host = cast(ThaiBingoPlayer, table.players[0])
        await host.do("room:settings", {"settings": {"autoReveal": True}})
    await _play_at_a_human_pace(server, tables)


async def _play_at_a_human_pace(server: Server, tables: list[Table]) -> None:
    steps = [_steps(table) for table in tables]
    # Rooms don't keep time with each other, so each starts at its own point before the last answer.
    for number, ahead in enumerate(steps):
        for step in islice(ahead, number % (tables[0].intents_a_turn - 1)):
            await step()
    waits: list[float] = []
    cpu, wall = stopwatch(server.cpu_seconds), stopwatch(perf_counter)
    offsets = random.Random(1)
    await asyncio.gather(*(_keep_pace(ahead, offsets.random(), waits) for ahead in steps))
    print_table(
        (f"{8 * len(tables):,} players at {len(waits) / wall():,.0f} intents a second", "Figure"),
        ("Intent, ms", delays(waits)),
        ("The slowest, ms", f"{max(waits) * 1000:.0f}"),
        ("Share of one core", f"{cpu() / wall():.0%}"),
    )


async def _turn_over(tables: list[Table]) -> None:
    """If closed connections left garbage behind, collecting it would show here."""
    for table in tables * 2:
        await table.close()
        await _rejoin(table)
    # The server's upkeep comes round every 2 s.
    await asyncio.sleep(2.5)


async def restart(lab: Lab) -> None:
    server = await lab.thai_bingo()
    tables = await lab.tables([server], 2)
    for _ in range(_STORED_ROOMS - len(tables)):
        await _leave_a_room_behind(lab, server)
    rows = []
    for how, table in zip((signal.SIGTERM, signal.SIGKILL), tables, strict=True):
        server.stop(how)
        rows.append((how.name, f"{await _time_a_start(server, table):.2f}"))
    print_table(("With 5,000 rooms, after", "Playing again, s"), *rows)


def _steps(table: Table) -> Iterator[_Step]:
    answers = (partial(table.answer, player) for player in table.players)
    turn: list[_Step] = [table.call, *answers, table.reveal]
    return cycle(turn)


async def _keep_pace(steps: Iterator[_Step], offset: float, waits: list[float]) -> None:
    """A wait counts from when the intent was due, so falling behind is not hidden."""
    due = perf_counter() + offset * _SECONDS_AN_INTENT
    for step in islice(steps, _INTENTS_A_ROOM):
        await asyncio.sleep(due - perf_counter())
        started = min(due, perf_counter())
        await step()
        waits.append(perf_counter() - started)
        due += _SECONDS_AN_INTENT


async def _leave_a_room_behind(lab: Lab, server: Server) -> None:
    player = await ThaiBingoPlayer(lab.http, server.port).connect()
    seats = {"name": "A", "companions": ["B", "C", "D"], "settings": {"sameScreen": True}}
    await player.do("room:create", seats)
    await player.start()
    await player.close()


async def _time_a_start(server: Server, table: Table) -> float:
    """From launching the process until a stored room has played a turn."""
    wall = stopwatch(perf_counter)
    await server.start()
    await _rejoin(table)
    await table.play(1)
    return wall()


async def _rejoin(table: Table) -> None:
    await asyncio.gather(*(cast(ThaiBingoPlayer, player).rejoin() for player in table.players))


async def fill_a_room(lab: Lab) -> None:
    """One room of 500 against ten of 50, played one after another."""
    server = await lab.thai_bingo()
    calls: dict[int, list[float]] = {50: [], 500: []}
    costs: dict[int, list[tuple[float, float, float]]] = {50: [], 500: []}
    for _ in range(3):
        for seats in costs:
            tables = [lab.table([server], seats) for _ in range(500 // seats)]
            costs[seats].append(await _costs_of(server, tables))
            calls[seats] += [delay for table in tables for delay in table.call_delays]
    small, large = ([median(each) for each in zip(*costs[n], strict=True)] for n in costs)
    names = ("Joining", "A turn", "Dropping and rejoining")
    print_table(
        ("One room", "50 players", "500 players", "Times"),
        ("Call, ms", delays(calls[50]), delays(calls[500]), ""),
        *(
            (f"{name}, CPU ms", *(f"{n:.1f}" for n in (few * 1000, many * 1000, many / few)))
            for name, few, many in zip(names, small, large, strict=True)
        ),
    )


async def _costs_of(server: Server, tables: list[Table]) -> tuple[float, float, float]:
    """A room's CPU seconds for joining, for one turn, and for a mass reconnect."""
    turns = 30

    async def reconnect(table: Table) -> None:
        await table.close()
        await table_is_quiet()
        await _rejoin(table)

    async def play(table: Table) -> None:
        await table.start()
        await table.play(turns)

    async def table_is_quiet() -> None:
        await asyncio.sleep(0.15)

    spent = []
    for step in (Table.seat, play, reconnect):
        cpu = stopwatch(server.cpu_seconds)
        for table in tables:
            await step(table)
        await table_is_quiet()
        spent.append(cpu() / len(tables))
    for table in tables:
        await table.play(1)
        await table.close()
    # The server tidies up after a connection a second later.
    await asyncio.sleep(1.2)
    return spent[0], spent[1] / turns, spent[2]
