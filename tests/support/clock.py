"""The clock of the rooms in this process, which a test can put forward."""

import time

from tests.support.client import until
from thaibingo.server.runtime.clock import call_at as real_call_at


class Clock:
    """It runs as the real one does, and also jumps."""

    def __init__(self):
        self._ahead = 0
        self._alarms = []

    def now(self):
        return time.time() + self._ahead

    def call_at(self, when, callback):
        alarm = _Alarm(when, callback)
        self._alarms = [*self._pending(), alarm]
        return alarm

    def advance(self, seconds):
        """The alarms that this makes due ring as soon as the test next waits."""
        self._ahead += seconds
        for alarm in self._pending():
            alarm.set_again()

    async def hurry_until(self, condition):
        """Waits with time running some ten times as fast."""
        await until(lambda: condition() or self.advance(0.1))

    @property
    def until_next_alarm(self):
        return min((alarm.when - self.now() for alarm in self._pending()), default=0)

    def _pending(self):
        return [alarm for alarm in self._alarms if alarm.is_pending]


class _Alarm:
    def __init__(self, when, callback):
        self.when, self._callback, self.is_pending = when, callback, True
        self._timer = real_call_at(when, self._ring)

    def set_again(self):
        self._timer.cancel()
        self._timer = real_call_at(self.when, self._ring)

    def cancel(self):
        self.is_pending = False
        self._timer.cancel()

    def _ring(self):
        self.is_pending = False
        self._callback()
