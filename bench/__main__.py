"""python -m bench [PART...]"""

import argparse
import asyncio
import gc
import os
import platform

import uvloop
from aiohttp import ClientSession, TCPConnector

from bench import cheap_phone, cluster, comparison, first_board, greedy, heavy_rooms, reader, scale
from bench.servers import Lab
from thaibingo.server.serve import allow_many_sockets

PARTS = {
    "compare": comparison.compare,
    "memory": comparison.weigh,
    "core": scale.fill_a_core,
    "friends": scale.fill_with_friends,
    "restart": scale.restart,
    "room": scale.fill_a_room,
    "evening": heavy_rooms.reload_an_evening,
    "hall": heavy_rooms.fill_a_hall,
    "words": heavy_rooms.make_from_words,
    "greedy": greedy.serve_the_greedy,
    "offline": first_board.wait_for_a_board,
    "phone": cheap_phone.visit,
    "paste": reader.paste,
    "cluster": cluster.share_rooms,
}
_SECONDS_A_PART = 900


async def run(part: str) -> None:
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        with Lab(http) as lab:
            async with asyncio.timeout(_SECONDS_A_PART):
                await PARTS[part](lab)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    allow_many_sockets()
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores. Times are p50 / p99.")
    # The clients' own pauses would be blamed on the servers.
    gc.disable()
    for part in parts:
        uvloop.run(run(part))
        gc.collect()


if __name__ == "__main__":
    main()
