"""The floor: bare aiohttp WebSockets on uvloop, sending the least that keeps a view right."""

import sys

import orjson
import uvloop
from aiohttp import WSMsgType, web

from bench.rivals.game import Game

games: dict[str, tuple[Game, dict[int, web.WebSocketResponse]]] = {}


async def serve(request: web.Request) -> web.WebSocketResponse:
    await (socket := web.WebSocketResponse(compress=False)).prepare(request)
    asked = await socket.receive_json()
    if asked["room"] not in games:
        games[asked["room"]] = Game(asked["seats"]), {}
    (game, sockets), seat = games[asked["room"]], asked["seat"]
    sockets[seat] = socket
    await socket.send_frame(orjson.dumps({"ok": True, "view": game.view(seat)}), WSMsgType.TEXT)
    async for message in socket:
        game.play(seat, move := orjson.loads(message.data))
        if move["kind"] != "answer":
            news = {"phase": game.phase, "turn": game.turn, "callerId": str(game.caller)}
            frame = orjson.dumps({**news, "symbol": game.pending or game.called[-1]})
            for other in sockets.values():
                await other.send_frame(frame, WSMsgType.TEXT)
        await socket.send_frame(b'{"ok":true}', WSMsgType.TEXT)
    return socket


if __name__ == "__main__":
    (app := web.Application()).router.add_get("/", serve)
    port, loop = int(sys.argv[1]), uvloop.new_event_loop()
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, print=None, loop=loop)
