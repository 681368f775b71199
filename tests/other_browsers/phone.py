"""A phone-sized window, used as a player would: it waits for things, and really taps and types."""

import asyncio
import itertools
import json
import os
import time
from contextlib import suppress

from tests.browser.pages import PHONE
from tests.other_browsers.drivers import DriverError

_PATIENCE_S = 30
_POLL_S = 0.04
_PAINT_S = 0.5


def by_id(name):
    return f"[data-testid={name}]"


class Phone:
    def __init__(self, send, screenshots):
        self._driver = send
        self._screenshots = screenshots
        self._wobble = itertools.cycle((-5, 5))

    async def open(self, url, size=PHONE):
        width, height = size
        await self._send("SetWindowRect", width=width, height=height)
        await self._load(url)
        toolbar = await self.read("outerHeight - innerHeight")
        await self._send("SetWindowRect", width=width, height=height + toolbar)
        await self.until(f"innerWidth === {width} && innerHeight === {height}")

    async def reload(self):
        """Firefox's own Refresh is a forced one, which goes round the service worker."""
        await self._load(await self.read("location.href"))

    async def read(self, expression):
        # Firefox runs a driver's script apart from the page's globals, but for `window`'s.
        script = f"const {{ all, aim, isAwake, played }} = window; return {expression}"
        return await self._send("ExecuteScript", script=script, args=[])

    async def until(self, expression, seconds=_PATIENCE_S):
        give_up = time.monotonic() + seconds
        while not (value := await self.read(expression)):
            if time.monotonic() > give_up:
                await self.screenshot("failure")
                text, faults = await self.read("[document.body.innerText, sessionStorage.faults]")
                raise AssertionError(f"Never true: {expression}\n{faults}\n{text}")
            await asyncio.sleep(_POLL_S)
        return value

    async def sees(self, selector, pattern="", **options):
        await self.until(f"{_all(selector, pattern)}.length", **options)

    async def texts(self, selector):
        return await self.read(f"{_all(selector)}.map((each) => each.textContent)")

    async def tap(self, selector, pattern=""):
        x, y = await self.until(f"aim({_all(selector, pattern)}.pop())")
        # Two clicks on one pixel would be a double click, which the page counts once.
        x += next(self._wobble)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        await self._act("pointer", [move, *press])

    async def type(self, text):
        keys = text.replace("\n", "\ue007")
        presses = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        await self._act("key", presses)

    async def screenshot(self, name):
        if not os.environ.get("TEST_SCREENSHOTS"):
            return
        await self.read("""document.getAnimations().forEach((each) =>
          each.effect.getComputedTiming().endTime < Infinity && each.finish())""")
        await asyncio.sleep(_PAINT_S)
        picture = await self._send("TakeScreenshot")
        (self._screenshots / f"{name}.png").write_bytes(picture)

    async def _load(self, url):
        before = await self.read("performance.timeOrigin")
        await self._send("Navigate", url=url)
        is_new = f"Math.abs(performance.timeOrigin - {before}) > 5 && Boolean(all)"
        async with asyncio.timeout(_PATIENCE_S):
            while True:
                # A script that is sent while the old page unloads fails, or is never answered.
                with suppress(DriverError, TimeoutError):
                    if await asyncio.wait_for(self.read(is_new), 2):
                        return
                await asyncio.sleep(_POLL_S)

    async def _send(self, command, **parameters):
        return await asyncio.wait_for(self._driver(command, **parameters), _PATIENCE_S)

    async def _act(self, kind, actions):
        await self._send("PerformActions", actions=[{"type": kind, "id": kind, "actions": actions}])


def _all(selector, pattern=""):
    return f"all({json.dumps(selector)}, {json.dumps(pattern)})"
