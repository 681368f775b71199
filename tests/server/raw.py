"""A client below Socket.IO, for frames that a library would never send."""

import asyncio
import json

import aiohttp


class RawSocket:
    def __init__(self, http, url):
        self._http = http
        self._url = f"{url}/socket.io/?EIO=4&transport=websocket"
        self._sent = 0
        self.events = []

    async def open(self, *, enter=True, **options):
        self.ws = await self._http.ws_connect(self._url, max_msg_size=0, **options)
        self.transport = self.ws._conn.transport
        self.sid = json.loads((await self.ws.receive_str()).removeprefix("0"))["sid"]
        if enter:
            await self.ws.send_str("40")
            assert (await self.ws.receive_str()).startswith("40")
        return self

    async def send(self, body):
        self._sent += 1
        await self.ws.send_str(f"42{self._sent}{body}")

    async def ack(self):
        async with asyncio.timeout(20):
            while not (frame := await self.ws.receive_str()).startswith("43"):
                if frame == "2":
                    await self.ws.send_str("3")
                elif frame.startswith("42"):
                    self.events.append(json.loads(frame[2:]))
        return json.loads(frame[frame.index("[") :])[0]

    async def exchange(self, body):
        await self.send(body)
        return await self.ack()

    async def send_event(self, event, **payload):
        await self.send(json.dumps([event, payload]))

    async def ask(self, event, **payload):
        await self.send_event(event, **payload)
        return await self.ack()

    async def frames_until_closed(self):
        async with asyncio.timeout(20):
            return [m.data async for m in self.ws if m.type is aiohttp.WSMsgType.TEXT]


class RawPolling:
    def __init__(self, http, url):
        self._http = http
        self.url = f"{url}/socket.io/?EIO=4&transport=polling"

    async def open(self):
        self.sid = json.loads((await self.poll())[0][1:])["sid"]
        self.url += f"&sid={self.sid}"
        await self.post("40")
        await self.poll()
        return self

    async def post(self, *packets):
        async with self._http.post(self.url, data="\x1e".join(packets)) as response:
            return response.status

    async def poll(self):
        async with self._http.get(self.url, raise_for_status=True) as response:
            return (await response.text()).split("\x1e")

    async def acks(self, count):
        found = []
        while len(found) < count:
            packets = await self.poll()
            found += [json.loads(p[p.index("[") :])[0] for p in packets if p.startswith("43")]
        return found
