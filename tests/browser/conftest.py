import pytest
from playwright.async_api import async_playwright

from tests.browser.pages import Browser


@pytest.fixture
async def browser():
    """Fails the test if any page throws, or breaks the Content-Security-Policy."""
    async with async_playwright() as playwright:
        browser = await Browser.launch(playwright)
        yield browser
        await browser.chromium.close()
    assert not browser.errors
