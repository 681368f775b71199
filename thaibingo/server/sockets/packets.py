"""Socket.IO packets. Whatever a client sends decodes, so that it can be refused with an ack."""

import re
from typing import Any, ClassVar

import orjson
from socketio import packet

from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.json_size import has_too_many_parts

# Every client event reaches the server under this name, with its own name as an argument.
# A client can therefore not pose as "connect" or "disconnect".
ANY_EVENT = "event"

_BINARY = Refusal(ErrorCode.BAD_PAYLOAD, "Binary data is not accepted.")
_HEADER = re.compile(r"([0-6])(?:[0-9]{1,9}-)?(?:(/[^,?]*)[^,]*,?)?([0-9]{1,15})?")


def event_frame(event: str, data: object) -> bytes:
    return b"2" + orjson.dumps((event, data))


def ack_frame(ack_id: int, ack: object) -> bytes:
    return b"3%d[%b]" % (ack_id, orjson.dumps(ack))


def patch_frame(seq: int, public: bytes, private: bytes) -> bytes:
    comma = b"," if public and private else b""
    return b'2["state:patch",{"seq":%d,"ops":[%b%b%b]}]' % (seq, public, comma, private)


class _Json:
    @staticmethod
    def dumps(value: object, **_options: object) -> str:
        return orjson.dumps(value).decode()


class GuardedPacket(packet.Packet):  # type: ignore[misc]
    uses_binary_events = False
    json = _Json
    max_bytes: ClassVar[int]
    max_depth: ClassVar[int]

    def decode(self, encoded_packet: object) -> int:
        text = encoded_packet if isinstance(encoded_packet, str) else ""
        header = _HEADER.match(text)
        kind = int(header[1]) if header else packet.ACK
        self.namespace = header and header[2]
        self.id = None
        self.data: list[Any] | None = None
        if header and kind in (packet.EVENT, packet.BINARY_EVENT):
            self.packet_type = packet.EVENT
            # The handler sends the ack, on the same wire as the patches and so in order with them.
            ack_id = int(header[3]) if header[3] else None
            event = self.read_event(text[header.end() :]) if kind == packet.EVENT else _BINARY
            self.data = [ANY_EVENT, ack_id, event]
        elif kind in (packet.CONNECT, packet.DISCONNECT):
            self.packet_type = kind
        else:
            # The server asks for no acks, so this is how a packet is ignored.
            self.packet_type = packet.ACK
        return 0

    @classmethod
    def read_event(cls, body: str) -> list[Any] | Refusal:
        data = body.encode(errors="replace")
        if len(data) > cls.max_bytes:
            return Refusal(ErrorCode.TOO_LARGE, f"The limit is {cls.max_bytes} bytes.")
        if has_too_many_parts(data):
            return Refusal(ErrorCode.TOO_LARGE, "It holds too many values.")
        try:
            event = orjson.loads(body)
        except orjson.JSONDecodeError as error:
            too_deep = "depth" in error.msg or "recursion" in error.msg
            return Refusal(ErrorCode.TOO_DEEP if too_deep else ErrorCode.BAD_PAYLOAD, "Bad JSON.")
        if body.count("[") + body.count("{") > cls.max_depth and _deeper(event, cls.max_depth):
            return Refusal(ErrorCode.TOO_DEEP, f"The limit is {cls.max_depth} levels.")
        if not (isinstance(event, list) and event and isinstance(event[0], str)):
            return Refusal(ErrorCode.UNKNOWN_EVENT)
        return event


def packet_class(max_bytes: int, max_depth: int) -> type[GuardedPacket]:
    return type("Packet", (GuardedPacket,), {"max_bytes": max_bytes, "max_depth": max_depth})


def _deeper(value: object, levels: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper(item, levels - 1) for item in items)
