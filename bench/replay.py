"""How soon the robot starts a word on a pupil's page: `python -m bench.replay`.

It needs the built page and Chromium. A word has started when the audio element reports `playing`.
"""

import argparse
import asyncio
import os
from collections import defaultdict
from collections.abc import AsyncIterator

import psutil
from aiohttp import ClientSession
from playwright.async_api import Browser, Page

from bench.browser import chromium
from bench.players import ThaiBingoPlayer
from bench.report import percentile, print_table, verdict
from bench.servers import Lab

_TARGET_MS = 200
_WORDS = ["แมว", "ไก่", "ผีเสื้อ", "ช้าง", "จักรยาน", "กระต่าย", "โรงพยาบาล"]
_FIRST, _NEW, _REPLAY = "The page's first call", "A later call, of a new word", "Replay"

# A call is timed from the arrival of its message, and Replay from its click.
_STOPWATCH = """
Object.defineProperty(window, "speechSynthesis", { value: undefined });
let began;
const begin = ({ timeStamp }) => (began = timeStamp);
addEventListener("click", begin, { capture: true });
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", (event) => /"phonemes"/.test(event.data) && begin(event));
  }
};
window.delays = [];
window.Audio = class extends Audio {
  constructor() {
    super();
    let delay;
    this.addEventListener("playing", () => (delay = performance.now() - began));
    this.addEventListener("ended", () => delays.push(delay));
  }
};
"""


async def _next_delay(page: Page) -> float:
    """Waits until the word has ended."""
    return float(await (await page.wait_for_function("() => delays.shift()")).json_value())


async def _lesson(
    browser: Browser, host: ThaiBingoPlayer, slowdown: float
) -> AsyncIterator[tuple[str, float]]:
    """A browser with an empty cache and no voice of its own hears each word, and replays it."""
    words = [{"word": word} for word in _WORDS]
    settings = {"calling": "host", "size": 3, "fit": True, "words": words}
    room = await host.do("room:create", {"name": "Host", "settings": settings})
    async with await browser.new_context(locale="en") as context:
        await context.add_init_script(_STOPWATCH)
        page = await context.new_page()
        await page.goto(f"http://127.0.0.1:{host.port}/r/{room['code']}")
        await page.locator("[name=name]").fill("Pupil")
        await page.keyboard.press("Enter")
        await page.locator(".voice-now", has_text="Robot voice").wait_for()
        await host.start()
        await page.get_by_role("grid").wait_for()
        tools = await context.new_cdp_session(page)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        for word in _WORDS:
            await host.do("game:call", {"turn": host.view["turn"], "symbol": word})
            yield _FIRST if word == _WORDS[0] else _NEW, await _next_delay(page)
            await page.get_by_test_id("replay").click()
            yield _REPLAY, await _next_delay(page)
            await host.do("game:reveal", {"turn": host.view["turn"]})
            await host.sees(lambda view: view["phase"] != "selecting")


async def _measure(pages: int, slowdown: float) -> dict[str, list[float]]:
    delays = defaultdict(list)
    async with ClientSession() as http, chromium() as browser:
        with Lab(http) as lab:
            server = await lab.thai_bingo()
            for _ in range(pages):
                host = await ThaiBingoPlayer(http, server.port).connect()
                async for kind, delay in _lesson(browser, host, slowdown):
                    delays[kind].append(delay)
                await host.close()
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.replay", description=__doc__)
    parser.add_argument("--pages", type=int, default=5, help="how many new browsers to time")
    parser.add_argument("--slowdown", type=float, default=1, help="4 imitates a cheap phone's CPU")
    arguments = parser.parse_args()
    psutil.cpu_percent()
    delays = asyncio.run(_measure(arguments.pages, arguments.slowdown))
    rows = [
        [kind, str(len(each)), *(f"{percentile(each, share):.0f} ms" for share in (0.5, 1))]
        for kind, each in delays.items()
    ]
    print_table(["Until the word starts", "Times", "Median", "Slowest"], *rows)
    print(f"\nEvery Replay within {_TARGET_MS} ms: {verdict(max(delays[_REPLAY]) < _TARGET_MS)}")
    print(f"{os.cpu_count()} cores, {psutil.cpu_percent():.0f}% busy, with this benchmark")


if __name__ == "__main__":
    main()
