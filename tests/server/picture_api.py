"""The routes for a teacher's own pictures, and files to send them."""

import struct
from hashlib import sha256


def jpeg(note, width=40, height=30, size=0):
    """The headers of one, which are all that a server reads."""
    comment = str(note).encode().ljust(size)
    frame = struct.pack(">HHBHHB3s", 0xFFC0, 11, 8, height, width, 1, b"\x01\x11\x00")
    return struct.pack(">HHH", 0xFFD8, 0xFFFE, len(comment) + 2) + comment + frame + b"\xff\xd9"


def id_of(data):
    return sha256(data).hexdigest()[:32]


class Pictures:
    """`owner` is rooms/CODE or homework/CODE."""

    def __init__(self, http, url, owner, token, headers=()):
        self.http, self.url, self.own = http, url, f"{url}/api/{owner}/pictures"
        self.headers = {"Authorization": f"Bearer {token}", **dict(headers)}

    @classmethod
    def of(cls, http, url, player, **options):
        return cls(http, url, f"rooms/{player.code}", player.token, **options)

    async def ask(self, method, path="", **options):
        request = self.http.request(method, self.own + path, headers=self.headers, **options)
        async with request as reply:
            answer = await reply.json()
        assert answer["ok"] == (reply.status == 200)
        return answer if answer["ok"] else answer["error"]["code"]

    async def put(self, data, picture_id=None):
        answer = await self.ask("PUT", f"/{picture_id or id_of(data)}", data=data)
        return "ok" if answer == {"ok": True} else answer

    async def keep_only(self, *pictures):
        answer = await self.ask("PUT", json={"ids": list(map(id_of, pictures))})
        return answer if isinstance(answer, str) else answer["missing"]

    async def status_of(self, data):
        async with self.http.get(f"{self.url}/api/pictures/{id_of(data)}") as reply:
            assert reply.status != 200 or await reply.read() == data
            return reply.status
