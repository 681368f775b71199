"""The dictionary on the device: it works with no server, and is fetched only when needed."""

import json

from playwright.async_api import expect

from tests.browser.pages import PYTHON_STARTS_MS, in_game, keep_offline
from thaibingo.server.http.site import PAGE_DIR

PARTS = ("dictionary-", "meanings-", "known-words-", "abbreviations-")


def test_it_adds_little_to_keep_offline_and_ships_with_its_licence():
    files = json.loads((PAGE_DIR / "release.json").read_text())["files"]
    sizes = [size for name, size in files.items() if name.removeprefix("assets/").startswith(PARTS)]
    assert len(sizes) == len(PARTS)
    assert sum(sizes) < 1_500_000
    notices = (PAGE_DIR / "third-party-notices.txt").read_text("utf-8")
    assert "VOLUBILIS" in notices
    assert "Attribution-ShareAlike 4.0" in notices


async def test_with_the_server_gone_a_word_is_read_from_the_dictionary(browser, process):
    server = await process().start()
    page = await browser.open(server.url)
    await keep_offline(page)
    server.stop()
    await page.reload()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.get_by_test_id("quick-play").click()
    await in_game(page)
    assert [url for url in fetched if "rules-" in url]
    assert not [url for url in fetched if "dictionary-" in url]

    await page.goto("about:blank")
    await page.goto(f"{server.url}/#read=ผลกระทบ")
    await expect(page.get_by_text("krà").first).to_be_visible(timeout=PYTHON_STARTS_MS)
    assert [url for url in fetched if "dictionary-" in url]
