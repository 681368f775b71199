"""The browser that the page is timed in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, async_playwright

from tools import programs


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
