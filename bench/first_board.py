"""The wait from a tap on Quick play to a board, in Chromium: online, and kept with no server."""

import statistics
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp.test_utils import TestServer
from playwright.async_api import Page, Playwright, async_playwright

from bench.servers import Lab
from thaibingo.server.app import create_app
from thaibingo.server.config import Config
from tools import programs

_ROUNDS = 7
# Seconds from opening Home to the tap. At 0 it comes as soon as the button is there.
_TAPS = {"Tapped 3 s after Home opened": 3, "Cold: tapped at once": 0}

# Timed inside the page, until the frame after the cells are there.
_TAP = """async (seconds) => {
  const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const button = () => document.querySelector("[data-testid=quick-play]");
  while (!button() || performance.now() < 1000 * seconds) await frame();
  const since = performance.now();
  button().dispatchEvent(new PointerEvent("pointerdown"));
  button().click();
  do await frame(); while (!document.querySelector("[role=gridcell]"));
  return performance.now() - since;
}"""


@asynccontextmanager
async def _visit(playwright: Playwright, profile: Path, url: str) -> AsyncIterator[Page]:
    """In a browser that has only just started, so that nothing is warm but the disk."""
    context = await playwright.chromium.launch_persistent_context(
        profile,
        executable_path=programs.find("chromium"),
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    )
    try:
        await context.pages[0].goto(url, wait_until="commit")
        yield context.pages[0]
    finally:
        await context.close()


async def _waits(playwright: Playwright, profile: Path, url: str) -> list[list[float]]:
    waits: list[list[float]] = [[] for _ in _TAPS]
    for _ in range(_ROUNDS):
        for times, seconds in zip(waits, _TAPS.values(), strict=True):
            async with _visit(playwright, profile, url) as page:
                times.append(await page.evaluate(_TAP, seconds))
    return waits


async def wait_for_a_board(_lab: Lab) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        app = await create_app(Config.model_validate({"data_dir": folder / "data"}))
        async with async_playwright() as playwright:
            async with TestServer(app) as server:
                url = str(server.make_url("/"))
                # Both profiles have been here before, so both have the page's files.
                async with _visit(playwright, folder / "online", url) as page:
                    await page.evaluate(_TAP, 0)
                async with _visit(playwright, folder / "kept", url) as page:
                    await page.get_by_test_id("keep-offline").click()
                    await page.get_by_test_id("offline-ready").wait_for(timeout=120_000)
                online = await _waits(playwright, folder / "online", url)
            kept = await _waits(playwright, folder / "kept", url)
    print(f"\nFrom a tap on Quick play to a board, in ms: median / slowest of {_ROUNDS}\n")
    print("| Case | Online | Kept, server gone | Ratio of medians |\n|---|---|---|---|")
    for case, *both in zip(_TAPS, online, kept, strict=True):
        medians = [statistics.median(times) for times in both]
        cells = (f"{mid:.0f} / {max(times):.0f}" for mid, times in zip(medians, both, strict=True))
        print(f"| {case} | {' | '.join(cells)} | {medians[1] / medians[0]:.1f} |")
