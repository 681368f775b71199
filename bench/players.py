"""A client for each server. All speak plain WebSockets, and keep a view of the same shape."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from time import perf_counter
from typing import Any, Self

import orjson
from aiohttp import ClientSession, WSMsgType

Json = dict[str, Any]


class WrongStateError(Exception):
    pass


class Player(ABC):
    path = "/socket.io/?EIO=4&transport=websocket"

    def __init__(self, http: ClientSession, port: int) -> None:
        self._http, self.port = http, port
        self._loop = asyncio.get_running_loop()
        self._reply: asyncio.Future[Json] = self._loop.create_future()
        self._awaited: tuple[Callable[[Json], bool], asyncio.Future[float]] | None = None
        self.view: Json = {}
        self.bytes_in = 0

    async def connect(self) -> Self:
        url = f"http://127.0.0.1:{self.port}{self.path}"
        self._socket = await self._http.ws_connect(url, decode_text=False)
        await self._greet()
        self._reader = asyncio.create_task(self._read())
        return self

    async def close(self) -> None:
        self._reader.cancel()
        await self._socket.close()

    def sees(self, condition: Callable[[Json], bool]) -> "asyncio.Future[float]":
        """Gives the time at which the view first meets the condition."""
        self._awaited = condition, (future := self._loop.create_future())
        self._check()
        return future

    @abstractmethod
    async def sit(self, room: Json, seat: int) -> None:
        """`room` has an id and a number of seats. Seat 0 sits first."""

    async def start(self) -> None:  # noqa: B027
        pass

    @abstractmethod
    async def move(self, move: Json) -> None:
        """Returns once the server has accepted it."""

    @abstractmethod
    async def _greet(self) -> None: ...

    @abstractmethod
    def _receive(self, frame: bytes) -> None: ...

    async def _exchange(self, frame: bytes) -> Json:
        self._reply = self._loop.create_future()
        await self._socket.send_frame(frame, WSMsgType.TEXT)
        return await self._reply

    def _answered(self, reply: Json) -> None:
        self.view = reply.get("view", self.view)
        self._reply.set_result(reply)

    async def _read(self) -> None:
        try:
            async for message in self._socket:
                if message.data == b"2":
                    await self._socket.send_str("3")
                    continue
                self.bytes_in += len(message.data)
                self._receive(message.data)
                self._check()
            raise ConnectionError("The server closed the connection.")
        except Exception as error:
            for future in (self._reply, *(self._awaited or ())[1:]):
                if not future.done():
                    future.set_exception(error)
                    # One report is enough when a failure reaches thousands of players.
                    future.exception()

    def _check(self) -> None:
        if self._awaited and self._awaited[0](self.view):
            self._awaited[1].set_result(perf_counter())
            self._awaited = None


class _SocketIoPlayer(Player):
    namespace = ""

    async def ask(self, event: str, payload: Json) -> Json:
        return await self._exchange(b"421" + orjson.dumps((event, payload)))

    async def do(self, event: str, payload: Json) -> Json:
        if not (ack := await self.ask(event, payload))["ok"]:
            raise WrongStateError(f"{event} was refused: {ack}")
        return ack

    async def _greet(self) -> None:
        await self._socket.receive()
        await self._socket.send_str(f"40{self.namespace}")
        await self._socket.receive()

    def _receive(self, frame: bytes) -> None:
        if frame.startswith(b"43"):
            self._answered(orjson.loads(frame[3:])[0])
        elif frame.startswith(b"42"):
            self._hear(*orjson.loads(frame[2 + len(self.namespace) :]))

    @abstractmethod
    def _hear(self, event: str, *data: Any) -> None: ...


class ThaiBingoPlayer(_SocketIoPlayer):
    async def ask(self, event: str, payload: Json) -> Json:
        """With a request id, as the page sends."""
        return await super().ask(event, {"requestId": secrets.token_hex(16), **payload})

    async def sit(self, room: Json, seat: int) -> None:
        event = "room:join" if seat else "room:create"
        ack = await self.enter(event, {"code": room.get("code"), "name": f"Player {seat}"})
        room["code"] = ack["code"]

    async def enter(self, event: str, payload: Json) -> Json:
        ack = await self.do(event, payload)
        self._seat = {"code": ack["code"], "token": ack["token"]}
        return ack

    async def rejoin(self) -> None:
        await self.connect()
        await self.do("room:rejoin", self._seat)

    async def start(self) -> None:
        await self.do("game:start", {})

    async def move(self, move: Json) -> None:
        kind, cell = move.pop("kind"), move.pop("cell", None)
        if cell:
            await self.do("game:select", {**move, "row": cell[0], "col": cell[1]})
        else:
            await self.do("game:pass" if kind == "answer" else f"game:{kind}", move)

    def _hear(self, event: str, *data: Any) -> None:
        if event != "state:patch" or data[0]["seq"] != self.view["seq"] + 1:
            raise WrongStateError(f"{event} {data} does not follow patch {self.view['seq']}")
        self.view["seq"] += 1
        for op in data[0]["ops"]:
            parent: Any = self.view
            *steps, last = (int(s) if s.isdigit() else s for s in op[0].split("/")[1:])
            for step in steps:
                parent = parent[step]
            if last == "-":
                parent.append(op[1])
            elif len(op) == 2:
                parent[last] = op[1]
            elif isinstance(parent, list) or last in parent:
                del parent[last]


class FullViewsPlayer(_SocketIoPlayer):
    async def sit(self, room: Json, seat: int) -> None:
        await self.do("join", {**room, "seat": seat})

    async def move(self, move: Json) -> None:
        await self.do("move", move)

    def _hear(self, event: str, *data: Any) -> None:
        self.view = data[0]


class BoardgameIoPlayer(_SocketIoPlayer):
    namespace = "/bingo,"

    async def sit(self, room: Json, seat: int) -> None:
        self._match, self._id = room["room"], str(seat)
        await self._emit("sync", self._match, self._id, None, room["seats"])

    async def move(self, move: Json) -> None:
        payload = {"type": "play", "args": [move], "playerID": self._id}
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit("update", action, self._state_id, self._match, self._id)

    async def _emit(self, *event: object) -> None:
        await self._exchange(b"42" + self.namespace.encode() + orjson.dumps(event))

    def _hear(self, event: str, *data: Any) -> None:
        """It has no acks. A move is accepted when it comes back in the log."""
        if event not in ("sync", "update"):
            return
        state = data[1]["state"] if event == "sync" else data[1]
        self.view, self._state_id = state["G"], state["_stateID"]
        if event == "sync" or data[2][0]["action"]["payload"]["playerID"] == self._id:
            self._answered({})


class FloorPlayer(Player):
    path = "/"

    async def sit(self, room: Json, seat: int) -> None:
        await self._exchange(orjson.dumps({**room, "seat": seat}))

    async def move(self, move: Json) -> None:
        await self._exchange(orjson.dumps(move))
        if move["kind"] == "answer":
            self.view["you"]["boards"][0]["selected"] = move["cell"]

    async def _greet(self) -> None:
        pass

    def _receive(self, frame: bytes) -> None:
        if "ok" in (news := orjson.loads(frame)):
            self._answered(news)
            return
        symbol, (board,) = news.pop("symbol"), self.view["you"]["boards"]
        self.view.update(news)
        if news["phase"] == "calling":
            self.view["called"].append(symbol)
            if (cell := board.pop("selected", None)) and board["cells"][cell[0]][cell[1]] == symbol:
                board["marked"].append(cell)
