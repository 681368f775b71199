"""Real touches, through the browser's own gesture recognition."""

import time
from contextlib import asynccontextmanager

TAP_SECONDS = 0.05


async def centre(locator):
    await locator.scroll_into_view_if_needed()
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Each event carries its own time, so that a slow machine makes the same gesture."""

    @classmethod
    async def on(cls, page):
        self = cls()
        self._devtools = await page.context.new_cdp_session(page)
        self._down = {}
        self._clock = 0
        return self

    async def tap(self, *targets, after=None, seconds=TAP_SECONDS):
        """All at once, and `after` the last touch by so many seconds, or else unhurried."""
        points = [each if isinstance(each, tuple) else await centre(each) for each in targets]
        await self._lift(await self._press(points, after), seconds)

    async def double_tap(self, target, gap=0.15, once=None):
        """The second tap waits for `once`, so that it meets what the first one brought."""
        point = await centre(target)
        await self.tap(point)
        if once:
            await once()
        await self.tap(point, after=gap)

    async def double_click(self, target, gap=0.08):
        """With the mouse. Playwright's own would be as slow as the machine is."""
        x, y = target if isinstance(target, tuple) else await centre(target)
        self._clock = max(self._clock + 1, time.time())
        for count in (1, 2):
            for kind in ("mousePressed", "mouseReleased"):
                self._clock += gap
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                await self._devtools.send(
                    "Input.dispatchMouseEvent", {**event, "timestamp": self._clock}
                )

    async def swipe(self, target, across):
        x, y = await centre(target)
        (finger,) = await self._press([(x, y)])
        for part in (0.25, 0.5, 0.75, 1):
            self._down[finger] = (x + across * part, y)
            await self._send("touchMove", self._down, 0.02)
        await self._lift([finger], 0.02)

    @asynccontextmanager
    async def resting_on(self, target):
        fingers = await self._press([await centre(target)])
        yield
        await self._lift(fingers, TAP_SECONDS)

    async def _press(self, points, after=None):
        if after is None:
            self._clock, after = max(self._clock + 1, time.time()), 0
        fingers = list(range(len(self._down), len(self._down) + len(points)))
        self._down.update(zip(fingers, points, strict=True))
        await self._send("touchStart", self._down, after)
        return fingers

    async def _lift(self, fingers, after):
        lifted = {finger: self._down.pop(finger) for finger in fingers}
        await self._send("touchEnd", lifted if self._down else {}, after)

    async def _send(self, kind, points, after):
        self._clock += after
        touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in points.items()]
        event = {"type": kind, "touchPoints": touches, "timestamp": self._clock}
        await self._devtools.send("Input.dispatchTouchEvent", event)
