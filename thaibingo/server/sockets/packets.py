"""python-socketio's packets, with limits on what is parsed, so that a bad event gets an ack."""

from typing import Any

import orjson
from socketio import packet

from thaibingo.shared.errors import ErrorCode, Refusal
from thaibingo.shared.json_size import has_too_many_parts

# Every client event reaches the server under this name, with its own name as an argument.
# A client can therefore not pose as "connect" or "disconnect".
ANY_EVENT = "event"

_BINARY = Refusal(ErrorCode.BAD_PAYLOAD, "Binary data is not accepted.")
_EMPTY = Refusal(ErrorCode.BAD_PAYLOAD, "Bad JSON.")


class _GuardedJson:
    def __init__(self, max_bytes: int, max_depth: int) -> None:
        self._max_bytes = max_bytes
        self._max_depth = max_depth

    @staticmethod
    def dumps(value: object, separators: object = None) -> str:
        return orjson.dumps(value).decode()

    def loads(self, text: str) -> list[Any] | Refusal:
        data = text.encode(errors="replace")
        if len(data) > self._max_bytes:
            return Refusal(ErrorCode.TOO_LARGE, f"The limit is {self._max_bytes} bytes.")
        if has_too_many_parts(data):
            return Refusal(ErrorCode.TOO_LARGE, "It holds too many values.")
        try:
            event = orjson.loads(text)
        except orjson.JSONDecodeError as error:
            too_deep = "depth" in error.msg or "recursion" in error.msg
            return Refusal(ErrorCode.TOO_DEEP if too_deep else ErrorCode.BAD_PAYLOAD, "Bad JSON.")
        depth = self._max_depth
        if text.count("[") + text.count("{") > depth and _deeper(event, depth):
            return Refusal(ErrorCode.TOO_DEEP, f"The limit is {depth} levels.")
        if not (isinstance(event, list) and event and isinstance(event[0], str)):
            return Refusal(ErrorCode.UNKNOWN_EVENT)
        return event


class _Packet(packet.Packet):  # type: ignore[misc]
    uses_binary_events = False
    packet_type: int
    data: Any

    def decode(self, encoded_packet: str) -> int:
        """Gives the number of binary attachments to wait for, which is always none."""
        super().decode(encoded_packet)
        if self.packet_type == packet.EVENT:
            self.data = [ANY_EVENT, self.data or _EMPTY]
        elif self.packet_type == packet.BINARY_EVENT:
            self.packet_type, self.data = packet.EVENT, [ANY_EVENT, _BINARY]
        elif self.packet_type == packet.BINARY_ACK:
            self.packet_type = packet.ACK
        return 0


def packet_class(max_bytes: int, max_depth: int) -> type[packet.Packet]:
    """For python-socketio's `serializer` option."""
    return type("Packet", (_Packet,), {"json": _GuardedJson(max_bytes, max_depth)})


def _deeper(value: object, levels: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper(item, levels - 1) for item in items)
