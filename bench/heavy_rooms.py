"""What one heavy room costs, and how long it keeps a small room waiting."""

import asyncio
from statistics import median

from bench.hall import NUMBERS, Hall
from bench.neighbour import HEAD, Cost, neighbour_on
from bench.players import Json, ThaiBingoPlayer
from bench.report import delays, print_table
from bench.servers import ROOT, Lab, Server
from thaibingo.shared.constants import MAX_WORDS
from thaibingo.shared.topics import TOPICS

_GAMES = 12
# Reloading costs more as a journal grows and less after a snapshot, so each game has several kills.
_CALLS_BETWEEN_KILLS = 18
_CALL_GAP_SECONDS = 0.15
_LATE = 45


async def reload_an_evening(lab: Lab) -> None:
    server = await lab.thai_bingo()
    await (hall := Hall(lab, server, 60)).seat()
    await hall.host.start()
    rows = []
    for game in range(1, _GAMES + 1):
        if game in (1, _GAMES):
            costs = [await _reload(server, hall) for _ in range(NUMBERS // _CALLS_BETWEEN_KILLS)]
            rows.append((f"Game {game}", *_slowest(costs).cells()))
        else:
            await hall.call(NUMBERS)
        await hall.check()
        await hall.rematch()
    print_table(("A reload with 60 players, at worst", *HEAD), *rows)


async def _reload(server: Server, hall: Hall) -> Cost:
    """Until the host is back in the room. The others follow, and only the waits count them."""
    await hall.call(_CALLS_BETWEEN_KILLS)
    server.stop()
    await server.start()
    async with neighbour_on(server) as neighbour:
        first = await neighbour.during(hall.host.rejoin())
        rest = await neighbour.during(asyncio.gather(*(guest.rejoin() for guest in hall.guests)))
    worst = _slowest([first, rest])
    return Cost(first.time, first.cpu, worst.wait, worst.cpu_in_a_wait)


async def fill_a_hall(lab: Lab) -> None:
    server = await lab.thai_bingo()
    hall = Hall(lab, server, 500)
    costs: dict[str, Cost] = {}

    async def reconnect() -> None:
        await hall.everyone(ThaiBingoPlayer.close)
        await hall.everyone(ThaiBingoPlayer.rejoin)

    async with neighbour_on(server) as neighbour:
        costs["All join and take 4 cards"] = await neighbour.during(hall.seat())
        await hall.host.start()
        for name in (f"Calls 1 to {_LATE}", f"Calls {_LATE + 1} to {NUMBERS}"):
            costs[name] = await neighbour.during(hall.call(_LATE, _CALL_GAP_SECONDS))
        early, late = hall.calls[:_LATE], hall.calls[_LATE:]
        await hall.check()
        costs["All drop and rejoin"] = await neighbour.during(reconnect())
        costs["A rematch, and its start"] = await neighbour.during(hall.rematch())
        await hall.mark_automatically(False)
        await hall.call(80)
        costs["autoMark on, after 80 calls"] = await neighbour.during(hall.mark_automatically(True))
        costs["500 paper boards: add, print, look"] = await neighbour.during(hall.use_paper())
        await hall.check()
    print_table(("500 players", *HEAD), *((name, *cost.cells()) for name, cost in costs.items()))
    print_table(
        ("500 players", "Until all have a call, ms", "Bytes to each: median", "Most"),
        _call_row("The first half of a game", early),
        _call_row("The second half", late),
    )


def _call_row(name: str, calls: list[tuple[float, float]]) -> tuple[str, ...]:
    times, sizes = zip(*calls, strict=True)
    return name, delays(times), f"{median(sizes):,.0f}", f"{max(sizes):,.0f}"


async def make_from_words(lab: Lab) -> None:
    """Each list goes to a fresh server, which has read none of its words before."""
    rows = []
    for name, words in word_lists().items():
        server = await lab.thai_bingo()
        host = await ThaiBingoPlayer(lab.http, server.port).connect()
        async with neighbour_on(server) as neighbour:
            rows.append((name, *(await neighbour.during(_make_a_room(host, words))).cells()))
        server.stop()
    print_table(("A room from 500 words, and its start", *HEAD), *rows)


async def _make_a_room(host: ThaiBingoPlayer, words: list[Json]) -> None:
    await host.enter("room:create", {"name": "Host", "settings": {"words": words}})
    await host.start()


def word_lists() -> dict[str, list[Json]]:
    lines = (ROOT / "tests/reading/other-words.tsv").read_text("utf-8").splitlines()[1:]
    known = [word.word for words in TOPICS.values() for word in words]
    words = [*dict.fromkeys([*known, *(line.split("\t")[0] for line in lines)])][:MAX_WORDS]
    assert len(words) == MAX_WORDS
    sentence = "น้ำขึ้นให้รีบตัก " * 4
    return {
        "Words alone": [{"word": word} for word in words],
        "With long glosses": [
            {"word": word, "meaning": sentence + word, "spoken": word + sentence} for word in words
        ],
    }


def _slowest(costs: list[Cost]) -> Cost:
    return Cost(*map(max, zip(*(vars(cost).values() for cost in costs), strict=True)))
