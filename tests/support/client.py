"""A Socket.IO player that keeps its view up to date from patches, as the page does."""

import asyncio
from contextlib import suppress
from copy import deepcopy
from time import monotonic

import aiohttp
import socketio


async def until(condition, seconds=10):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return result


def apply_patch(view, patch):
    assert patch["seq"] == view["seq"] + 1, "a patch was skipped or repeated"
    view["seq"] = patch["seq"]
    for pointer, *value in deepcopy(patch["ops"]):
        *parents, key = pointer.split("/")[1:]
        node = view
        for parent in parents:
            node = node[int(parent) if isinstance(node, list) else parent]
        if key == "-":
            node.append(value[0])
        elif value:
            node[int(key) if isinstance(node, list) else key] = value[0]
        elif isinstance(node, list):
            del node[int(key)]
        else:
            node.pop(key, None)


def find(board, symbol):
    cells = board["cells"]
    return next(((r, row.index(symbol)) for r, row in enumerate(cells) if symbol in row), None)


def code_of(ack):
    return "ok" if ack["ok"] else ack["error"]["code"]


class Client:
    def __init__(self, transport="websocket"):
        self.transport = transport
        self.io = self.http = None
        self.view = self.code = self.token = self.id = None
        self.received = []
        self._faults = []

    async def connect(self, url, headers=None):
        await self.close()
        self.http = aiohttp.ClientSession()
        self.io = socketio.AsyncClient(
            reconnection=False, handle_sigint=False, http_session=self.http
        )
        self.io.on("*", self._receive)
        await self.io.connect(url, transports=[self.transport], headers=headers or {})
        return self

    async def close(self):
        if self.io:
            await self.io.eio.disconnect(abort=True)
            await self.http.close()
            self.io = None
        assert not self._faults

    def _receive(self, event, data):
        self.received.append((event, data))
        if event == "state:patch":
            try:
                apply_patch(self.view, data)
            except Exception as error:
                self._faults.append(error)

    def post(self, event, *arguments, adopt=True):
        """Sends now; the result is the ack. Views are adopted in the order that they arrive."""
        answered = asyncio.get_running_loop().create_future()

        def on_ack(ack):
            self.received.append(("ack", ack))
            if "token" in ack:
                self.code, self.token, self.id = ack["code"], ack["token"], ack["playerId"]
            if adopt and "view" in ack:
                self.view = deepcopy(ack["view"])
            if not answered.done():
                answered.set_result(ack)

        async def exchange():
            await self.io.emit(event, arguments, callback=on_ack)
            return await asyncio.wait_for(answered, 10)

        return asyncio.ensure_future(exchange())

    async def ask(self, event, **payload):
        return await self.post(event, payload)

    async def do(self, event, **payload):
        ack = await self.ask(event, **payload)
        assert ack["ok"], (event, ack)
        return ack

    async def move(self, event, **payload):
        """A game event in the current turn."""
        await self.sync()
        return await self.do(event, turn=self.view["turn"], **payload)

    async def sync(self):
        return (await self.do("state:sync"))["view"]

    async def rejoin(self, url):
        await self.connect(url)
        return await self.do("room:rejoin", code=self.code, token=self.token)

    async def answer(self, symbol, board=0):
        """Answers rightly."""
        await self.sync()
        if cell := find(self.view["you"]["boards"][board], symbol):
            return await self.move("game:select", row=cell[0], col=cell[1], board=board)
        return await self.move("game:pass", board=board)

    async def assert_patched_view_is_fresh(self):
        """Patches alone must lead to the server's view. The roster's come a moment late.

        So does a caller's count of answers, but asking for a view cancels that: wait for it first.
        """
        give_up = monotonic() + 5
        while True:
            fresh = (await self.post("state:sync", {}, adopt=False))["view"]
            if self.view == fresh or monotonic() >= give_up:
                break
            with suppress(TimeoutError):
                await until(lambda seq=fresh["seq"]: self.view["seq"] > seq, give_up - monotonic())
        assert self.view == fresh

    def events(self, name):
        return [data for event, data in self.received if event == name]
