"""python-socketio as it comes, sending everyone a whole view on each change."""

import sys
from typing import Any

import socketio
from aiohttp import web

from bench.rivals.game import Game

io = socketio.AsyncServer(async_mode="aiohttp")
games: dict[str, tuple[Game, dict[int, str]]] = {}
seats: dict[str, tuple[str, int]] = {}


async def join(sid: str, asked: dict[str, Any]) -> dict[str, Any]:
    if asked["room"] not in games:
        games[asked["room"]] = Game(asked["seats"]), {}
    game, sids = games[asked["room"]]
    seats[sid], sids[asked["seat"]] = (asked["room"], asked["seat"]), sid
    return {"ok": True, "view": game.view(asked["seat"])}


async def play(sid: str, move: dict[str, Any]) -> dict[str, Any]:
    room, seat = seats[sid]
    game, sids = games[room]
    game.play(seat, move)
    for other, other_sid in sids.items():
        await io.emit("view", game.view(other), to=other_sid)
    return {"ok": True}


if __name__ == "__main__":
    io.on("join", join)
    io.on("move", play)
    io.attach(app := web.Application())
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, print=None)
