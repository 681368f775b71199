"""How many of the server's rooms each address holds. No address is stored."""

from collections import Counter
from dataclasses import dataclass

from thaibingo.room.requests import Request

# However few rooms a server allows, a family may have these.
_LEAST_SHARE = 10


@dataclass(frozen=True, slots=True)
class Creation(Request):
    """A `room:create`, which counts against the address that it came from."""

    address: str = ""


class RoomShares:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._holders: dict[str, str] = {}
        # When each room left memory, the earliest first.
        self._unloaded: dict[str, float] = {}

    def take(self, code: str, address: str, free: int) -> bool:
        """An address gets half of what others leave. That suits a server with one school on it,
        and still leaves rooms for the next teacher after several greedy addresses."""
        if self._counts[address] >= max(_LEAST_SHARE, free):
            return False
        self.give_back(code)
        self._holders[code] = address
        self._counts[address] += 1
        return True

    def give_back(self, code: str) -> None:
        self._unloaded.pop(code, None)
        if (address := self._holders.pop(code, None)) is not None:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]

    def loaded(self, code: str) -> None:
        self._unloaded.pop(code, None)

    def unloaded(self, code: str, now: float) -> None:
        if code in self._holders:
            self._unloaded[code] = now

    def forget_unloaded_before(self, cutoff: float) -> None:
        """Another server of a cluster may have closed or deleted those, and tells nobody."""
        while self._unloaded and (earliest := next(iter(self._unloaded.items())))[1] < cutoff:
            self.give_back(earliest[0])
