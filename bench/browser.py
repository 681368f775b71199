"""The browser that the page is timed in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, Page, async_playwright

from bench.slow_link import DOWN_BYTES_A_SECOND, ROUND_TRIP_SECONDS, UP_BYTES_A_SECOND
from tools import programs

_LINK = {
    "offline": False,
    "latency": 1000 * ROUND_TRIP_SECONDS,
    "downloadThroughput": DOWN_BYTES_A_SECOND,
    "uploadThroughput": UP_BYTES_A_SECOND,
}
CPU_SLOWED = 4


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(
            executable_path=programs.find("chromium"),
            args=["--disable-background-networking", "--no-proxy-server"],
        ) as browser,
    ):
        yield browser


async def slow_down(page: Page, *, offline: bool = False) -> None:
    """To a cheap phone's link and CPU. Chromium leaves the page's workers at full speed."""
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", _LINK | {"offline": offline})
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED})
