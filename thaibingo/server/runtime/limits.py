"""Rates, as token buckets."""

from time import monotonic

from thaibingo.server.config import Config

# A burst may be five seconds' worth of a connection's rate, or five minutes' of an address's.
_SAVED_UP = 5


class Bucket:
    __slots__ = ("_capacity", "_filled_at", "_level", "_per_second")

    def __init__(self, per_second: float, capacity: float) -> None:
        self._per_second = per_second
        self._level = self._capacity = max(1, capacity)
        self._filled_at = monotonic()

    def level(self) -> float:
        now = monotonic()
        self._level = min(self._capacity, self._level + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._level

    def is_full(self) -> bool:
        return self.level() >= self._capacity

    def take(self) -> bool:
        if self.level() < 1:
            return False
        self._level -= 1
        return True


class AddressRate:
    def __init__(self, per_minute: float | None) -> None:
        self._per_minute = per_minute
        self._buckets: dict[str, Bucket] = {}

    def allows(self, address: str) -> bool:
        return address not in self._buckets or self._buckets[address].level() >= 1

    def take(self, address: str) -> bool:
        if self._per_minute is None:
            return True
        if address not in self._buckets:
            self._buckets[address] = Bucket(self._per_minute / 60, self._per_minute * _SAVED_UP)
        return self._buckets[address].take()

    def forget_the_rested(self) -> None:
        self._buckets = {key: b for key, b in self._buckets.items() if not b.is_full()}


class Limits:
    def __init__(self, config: Config) -> None:
        on = config.rate_limits
        self._events_per_second = config.events_per_second if on else None
        self.rooms = AddressRate(config.rooms_per_minute if on else None)
        self.wrong_codes = AddressRate(config.wrong_codes_per_minute if on else None)
        # Apart, so that opening dead links never keeps anybody out of a room.
        self.wrong_links = AddressRate(max(1, config.wrong_codes_per_minute / 10) if on else None)

    def for_connection(self) -> Bucket | None:
        rate = self._events_per_second
        return None if rate is None else Bucket(rate, rate * _SAVED_UP)

    def forget_the_rested(self) -> None:
        self.rooms.forget_the_rested()
        self.wrong_codes.forget_the_rested()
        self.wrong_links.forget_the_rested()
